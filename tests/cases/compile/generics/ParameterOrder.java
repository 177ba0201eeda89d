class A<T extends Comparable<T>> {
    boolean f(T a, T b) {
        return a < b;
    }
}
