class A {
    final int n;
    A() {
        n = 1;
        this(2);
    }
    A(int m) {
        n = m;
    }
}
