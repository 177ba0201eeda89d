/** Each constant divisor against the same divisor in a variable, at the numbers where rounding could slip. */
public class ConstantDivisors {
    static int tried;

    static void same(long number, long divisor, long quotient, long remainder) {
        tried++;
        if (quotient != number / divisor || remainder != number % divisor)
            System.out.println(number + " by " + divisor + " gave " + quotient + " and " + remainder);
    }

    static void divide(int n) {
        same(n, 1, n / 1, n % 1);
        same(n, 2, n / 2, n % 2);
        same(n, 3, n / 3, n % 3);
        same(n, 5, n / 5, n % 5);
        same(n, 6, n / 6, n % 6);
        same(n, 7, n / 7, n % 7);
        same(n, 8, n / 8, n % 8);
        same(n, 10, n / 10, n % 10);
        same(n, 641, n / 641, n % 641);
        same(n, 1000, n / 1000, n % 1000);
        same(n, 65536, n / 65536, n % 65536);
        same(n, 1000000007, n / 1000000007, n % 1000000007);
        same(n, 1073741824, n / 1073741824, n % 1073741824);
        same(n, 1073741825, n / 1073741825, n % 1073741825);
        same(n, 2147483647, n / 2147483647, n % 2147483647);
        same(n, -2, n / -2, n % -2);
        same(n, -7, n / -7, n % -7);
        same(n, -2147483648, n / -2147483648, n % -2147483648);
        same((byte) n, 7, (byte) n / 7, (byte) n % 7);
        same((char) n, 'a', (char) n / 'a', (char) n % 'a');
    }

    static void divide(long n) {
        same(n, 2L, n / 2L, n % 2L);
        same(n, 8L, n / 8L, n % 8L);
        same(n, 10L, n / 10L, n % 10L);
        same(n, 2147483648L, n / 2147483648L, n % 2147483648L);
        same(n, 4294967296L, n / 4294967296L, n % 4294967296L);
        same(n, 4611686018427387904L, n / 4611686018427387904L, n % 4611686018427387904L);
    }

    public static void main(String[] arguments) {
        for (int offset = -1100; offset <= 1100; offset++) {
            for (int base : new int[] {0, 1000000007, -2000000014, 1 << 30, Integer.MIN_VALUE}) divide(base + offset);
            for (long base : new long[] {0, 1L << 31, -1L << 32, 1L << 62, Long.MIN_VALUE}) divide(base + offset);
        }
        System.out.println(tried + " divisions");
    }
}
