// The year is from 1583 to 9999.
static boolean puzzle(int year) {
    return year % 4 == 0;
}
