class Shop {
    @SuppressWarnings(1) int count;
}
