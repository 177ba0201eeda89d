class A<T> {
    int f(T a, T b) {
        return a.compareTo(b);
    }
}
