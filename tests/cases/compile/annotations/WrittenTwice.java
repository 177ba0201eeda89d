@interface Note {}
@Note
@Note
class Shop {}
