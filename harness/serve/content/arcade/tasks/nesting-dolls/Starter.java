static int puzzle(String text) {
    return 0;
}
