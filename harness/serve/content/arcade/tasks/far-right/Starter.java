// The column is from 1 to 20000.
static String puzzle(int column) {
    return "A";
}
