class A {
    f() {
        return 1;
    }
    int n = f();
}
