class A {
    static void f(int n) {
        class L {
            int m = n;
        }
        record R() {
            Object g() {
                return new L();
            }
        }
    }
}
