record R(int n) {
    R() {
        n = 1;
    }
}
