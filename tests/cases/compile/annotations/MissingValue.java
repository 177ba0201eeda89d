@interface Note { String text(); }
@Note
class Shop {}
