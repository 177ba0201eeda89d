// The year is from 1600 to 2500.
static boolean puzzle(int year) {
    return year % 4 == 0;
}
