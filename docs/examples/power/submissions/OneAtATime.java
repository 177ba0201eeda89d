public class Power {
    public static long power(long b, int e) {
        if (e == 0) return 1;
        return b * power(b, e - 1);
    }
}
