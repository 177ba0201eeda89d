record R(int n) {
    R {
        super();
    }
}
