// @Assume(column >= 1 && column <= 20000)
static String puzzle(int column) {
    if (column <= 26) return "" + (char) ('A' + column - 1);
    return puzzle((column - 1) / 26) + (char) ('A' + (column - 1) % 26);
}
