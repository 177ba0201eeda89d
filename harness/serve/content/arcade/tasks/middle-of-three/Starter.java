static void puzzle(int a, int b, int c) {
    int[] sorted = {a, b, c};
    java.util.Arrays.sort(sorted);
    int found = middle(a, b, c);
    assert found == sorted[1] : "got " + found;
}

private static int middle(int a, int b, int c) {
    if (a < b) {
        if (b < c) return b;
        return a < c ? c : a;
    }
    if (a < c) return a;
    return b;
}
