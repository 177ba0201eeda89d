class A {
    final int n;
    {
        n = 1;
    }
    A() {
        n = 2;
        super();
    }
}
