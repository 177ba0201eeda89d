interface A {
    void f() {}
}
