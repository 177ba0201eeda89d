// The number is from 1 to 1000.
static String puzzle(int number) {
    return "" + number;
}
