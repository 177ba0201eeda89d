class A {
    int n;
    static int f() {
        return n;
    }
}
