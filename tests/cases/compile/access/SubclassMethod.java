class A {}
class B extends A {
    void f(A a) {
        a.f(a);
    }
}
