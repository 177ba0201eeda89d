class A {
    class B {
        static int n;
        static void f() {}
        record R() {}
        interface I {}
    }
    int m = B.n;
}
