class A {
    void A(int n) {}
    A a = new A(1);
}
