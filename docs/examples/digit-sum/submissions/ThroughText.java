public class Digits {
    public static int digitSum(int number) {
        int total = 0;
        for (char c : String.valueOf(number).toCharArray()) {
            if (c != '-') total += c - '0';
        }
        return total;
    }
}
