record R(int n) {
    R(int n) throws Exception {
        this.n = n;
    }
}
