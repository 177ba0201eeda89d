class A {
    private static class B {
        private B() {}
        private int n;
        private static int f() {
            return 1;
        }
    }
    static class C extends B {
        int g() {
            return ((B) this).n + super.n + B.f();
        }
    }
}
