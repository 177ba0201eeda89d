@interface Note {}
class Shop {
    Object name = (@Note String) "a";
}
