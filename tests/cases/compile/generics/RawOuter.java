class A<T> {
    class B<U> {}
    A.B<String> b;
}
