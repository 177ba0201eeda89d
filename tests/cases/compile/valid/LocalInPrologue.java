class A {
    A(Object o) {}
    A(int n) {
        class L {
            int m = n;
        }
        this(new L());
        new L();
    }
}
