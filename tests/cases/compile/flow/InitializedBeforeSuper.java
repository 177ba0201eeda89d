class A {
    int n = 1;
    A() {
        n = 2;
        super();
    }
}
