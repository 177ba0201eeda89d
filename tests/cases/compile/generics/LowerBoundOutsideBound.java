class Cell<T extends Number> {
    Cell<? super String> other;
}
