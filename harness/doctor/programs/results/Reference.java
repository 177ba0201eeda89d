import java.math.BigInteger;
import java.util.*;

class Results {
    // @Test(-7)
    static String whole(int n) {
        return Integer.MIN_VALUE / (n + 6) + " " + n % 4 + " " + (n >>> 28) + " " + (1L << n) + " " + (byte) (n * 40);
    }

    // @Test(0.1)
    static String real(double x) {
        return x + 0.2 + " " + (x * 10 - 1) + " " + (int) (x * 1e12) + " " + (long) (x * 0 / 0) + " " + (float) Math.sqrt(x);
    }

    // @Test("pear fig apple fig")
    static String words(String text) {
        Map<String, Integer> counts = new HashMap<>();
        for (String word : text.split("\\s+")) counts.merge(word, 1, Integer::sum);
        return String.format("%s %.2f %s", counts, 2.675, BigInteger.TWO.pow(70));
    }

    // @Test(3)
    static String thrown(int index) {
        try {
            return "" + (new int[3])[index];
        } catch (ArrayIndexOutOfBoundsException exception) {
            return exception.getMessage();
        }
    }
}
