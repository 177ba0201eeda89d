class A {
    void f(int _) {}
}
