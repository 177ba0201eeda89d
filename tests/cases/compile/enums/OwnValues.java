enum E {
    A;
    static int values() {
        return 1;
    }
}
