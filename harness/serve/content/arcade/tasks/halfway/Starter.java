static int puzzle(int from, int to) {
    return (from + to) / 2;
}
