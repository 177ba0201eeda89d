class N<T> {
    N(T t, N<T> n) {}
    N<N<String>> a = new N<>(new N<>("a", null), null);
}
