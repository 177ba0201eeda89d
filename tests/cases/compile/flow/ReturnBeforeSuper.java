class A {
    A(int n) {
        if (n > 0) return;
        super();
    }
}
