static int puzzle(int from, int to) {
    return (int) (((long) from + to) / 2);
}
