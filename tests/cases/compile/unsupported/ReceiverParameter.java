class A {
    void f(A this, int n) {}
}
