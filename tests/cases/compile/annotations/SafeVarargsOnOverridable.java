class Shop {
    @SafeVarargs
    <T> void add(T... items) {}
}
