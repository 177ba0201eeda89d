/** Calls with more arguments than there are registers for, of which the last is a condition. */
public class StackArguments {
    static String whole(int a, int b, int c, int d, int e, int f, int g, int h, int i, boolean last) {
        return "" + a + b + c + d + e + f + g + h + i + last;
    }

    static String seven(int a, int b, int c, int d, int e, int f, int g, boolean last) {
        return "" + a + b + c + d + e + f + g + last;
    }

    static String real(double a, double b, double c, double d, double e, double f, double g, double h, double i,
                       float j, boolean last) {
        return "" + a + b + c + d + e + f + g + h + i + j + last;
    }

    String narrow(byte a, short b, char c, long d, byte e, short f, char g, long h, boolean i, boolean last) {
        return "" + a + b + c + d + e + f + g + h + i + last;
    }

    public static void main(String[] arguments) {
        Object[] things = {"text", 1, null};
        for (int n = 0; n < 3; n++) {
            double x = n;
            Object thing = things[n];
            System.out.println(whole(n, n + 1, 2, n * 3, 4, n, 6, n + 7, n - 8, n < 1));
            System.out.println(whole(n, n, n, n, n, n, n, n, n, !(n < 1)));
            System.out.println(whole(1, 2, 3, 4, 5, 6, 7, 8, 9, thing instanceof String));
            System.out.println(whole(1, 2, 3, 4, 5, 6, 7, 8, 9, thing == null));
            System.out.println(seven(n, 1, n + 2, 3, n, 5, n - 6, n != 1));
            System.out.println(real(x, x + 1, 2, x, 4, x * 5, 6, x, x - 8, (float) x, x >= 1));
            System.out.println(new StackArguments().narrow((byte) (n + 127), (short) -n, (char) ('a' + n), n,
                                                           (byte) -n, (short) (n << 15), 'z', -n, n > 0, n > 1));
        }
    }
}
