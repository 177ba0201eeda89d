public class Power {
    public static long power(long b, int e) {
        if (e % 2 == 1) return b * power(b * b, e / 2);
        return power(b * b, e / 2);
    }
}
