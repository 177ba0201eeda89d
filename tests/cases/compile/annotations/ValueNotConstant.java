@interface Note { int value(); }
class Shop {
    static int size = 1;
    @Note(size) int count;
}
