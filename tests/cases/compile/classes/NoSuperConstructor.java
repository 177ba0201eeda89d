class A {
    A(int n) {}
}
class B extends A {
    B() {}
}
