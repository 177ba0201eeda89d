class A<T> {
    T t;
    Object f() {
        class L<U> {
            T a = t;
            U b;
        }
        L<String> l = new L<>();
        return l.b.length();
    }
}
