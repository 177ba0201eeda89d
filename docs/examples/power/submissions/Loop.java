public class Power {
    public static long power(long b, int e) {
        long result = 1;
        for (int i = 0; i < e; i++) result *= b;
        return result;
    }
}
