class A {
    static void f(int n) {
        class L {
            int m = n;
            static Object g() {
                return new L();
            }
        }
    }
}
