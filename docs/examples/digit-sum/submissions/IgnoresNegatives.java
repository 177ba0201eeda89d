public class Digits {
    public static int digitSum(int number) {
        int total = 0;
        do {
            total = total + number % 10;
            number = number / 10;
        } while (number > 0);
        return total;
    }
}
