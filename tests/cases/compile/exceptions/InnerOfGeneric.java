class A<T> {
    class E extends Exception {}
}
