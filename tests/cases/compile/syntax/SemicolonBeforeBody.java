class A {
    void f();
    {}
}
