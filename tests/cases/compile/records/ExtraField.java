record R(int n) {
    int m;
}
