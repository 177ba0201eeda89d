class A {
    void g() {}
    static void f() {
        g();
    }
}
