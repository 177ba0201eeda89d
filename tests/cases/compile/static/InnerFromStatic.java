class A {
    class B {}
    static Object f() {
        return new B();
    }
}
