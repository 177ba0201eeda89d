class Shop {
    static void open(Shop this) {}
}
