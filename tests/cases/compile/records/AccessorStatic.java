record R(int n) {
    public static int n() {
        return 1;
    }
}
