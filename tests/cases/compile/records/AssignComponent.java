record R(int n) {
    void f() {
        n = 1;
    }
}
