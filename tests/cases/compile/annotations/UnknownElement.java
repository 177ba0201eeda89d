@interface Note {}
@Note(text = "a")
class Shop {}
