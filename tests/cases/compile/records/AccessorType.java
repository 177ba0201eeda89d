record R(int n) {
    public long n() {
        return n;
    }
}
