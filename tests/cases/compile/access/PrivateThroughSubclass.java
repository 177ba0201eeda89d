class A {
    private int n;
    static class B extends A {}
    int m = new B().n;
}
