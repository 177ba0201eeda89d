enum E {
    A;
    static int count;
    E() {
        count++;
    }
}
