// @Assume(number >= 1 && number <= 3999)
static String puzzle(int number) {
    int[] values = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
    String[] signs = {"M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"};
    String carved = "";
    for (int index = 0; index < values.length; index++) {
        for (; number >= values[index]; number -= values[index]) carved += signs[index];
    }
    return carved;
}
