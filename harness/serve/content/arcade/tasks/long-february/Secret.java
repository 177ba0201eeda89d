// @Assume(year >= 1600 && year <= 2500)
static boolean puzzle(int year) {
    if (year % 400 == 0) return true;
    if (year % 100 == 0) return false;
    return year % 4 == 0;
}
