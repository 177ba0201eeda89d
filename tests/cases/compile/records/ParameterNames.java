record R(int n) {
    R(int m) {
        n = m;
    }
}
