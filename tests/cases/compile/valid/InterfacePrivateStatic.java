interface A {
    private static int f() {
        return 1;
    }
    static int g() {
        return f();
    }
    int hashCode();
    class B implements A {}
}
