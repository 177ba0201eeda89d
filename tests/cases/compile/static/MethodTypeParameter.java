class A {
    <T> void f() {
        record R(T t) {}
    }
}
