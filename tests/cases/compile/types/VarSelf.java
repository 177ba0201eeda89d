class A {
    int n;
    void f() {
        var n = n + 1;
    }
}
