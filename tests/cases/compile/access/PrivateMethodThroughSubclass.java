class A {
    private void f() {}
    static class B extends A {}
    void g() {
        new B().f();
    }
}
