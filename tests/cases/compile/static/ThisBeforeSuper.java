class A {
    int n;
    A(int m) {}
    A() {
        this(n);
    }
}
