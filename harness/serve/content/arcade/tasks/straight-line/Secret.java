static int puzzle(int x) {
    return 3 * x + 7;
}
