class A<T> {
    static class B {}
    A<String>.B b;
}
