// The number is from 1 to 3999.
static String puzzle(int number) {
    return "I".repeat(number);
}
