// @Assume(number >= 1 && number <= 100)
static String puzzle(int number) {
    if (number % 4 == 0 && number % 7 == 0) return "TickTock";
    if (number % 4 == 0) return "Tick";
    if (number % 7 == 0) return "Tock";
    return "" + number;
}
