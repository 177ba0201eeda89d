// The number is from 1 to 100.
static String puzzle(int number) {
    return "" + number;
}
