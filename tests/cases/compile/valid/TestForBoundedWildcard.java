class Cell<T extends Number> {
    boolean matches(Object other) { return other instanceof Cell<? extends Number> cell; }
}
