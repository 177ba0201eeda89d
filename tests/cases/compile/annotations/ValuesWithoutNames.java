class Shop {
    @SuppressWarnings("unused", "unchecked") int count;
}
