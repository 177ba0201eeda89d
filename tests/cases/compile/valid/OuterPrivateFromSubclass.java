class A {
    private int n;
    private static int s;
    private int f() {
        return 1;
    }
    class B extends A {
        int g() {
            return n + f() + s;
        }
    }
}
