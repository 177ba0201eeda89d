record R(int n) {
    R {
        this.n = n;
    }
}
