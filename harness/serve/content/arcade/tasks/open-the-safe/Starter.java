static String puzzle(int left, int middle, int right) {
    if (left < 0 || left > 99) return "no such number";
    if (middle != 2 * left + 1) return "locked";
    if (right != middle - 30) return "one click";
    if (left + middle + right != 157) return "two clicks";
    return "open!";
}
