class A<T> {
    T t;
    <T> void f(T u) {
        t = u;
    }
}
