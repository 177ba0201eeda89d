static int puzzle(int wanted) {
    return wanted;
}
