class A {
    final int n;
    A() {
        n = 1;
        n = 2;
    }
}
