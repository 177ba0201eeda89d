enum E {
    A {
        int f() {
            return g() + super.n;
        }
    };
    private int n;
    private static int g() {
        return 1;
    }
    abstract int f();
}
