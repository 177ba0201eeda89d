import java.util.Locale;

public class FormatNumbers {
    public static void main(String[] args) {
        for (long number : new long[] {0, 42, -1234567, Long.MIN_VALUE}) {
            System.out.println(String.format("%d|%<6d|%<-6d|%<06d|%<,d|%<+d|%<(d|%<x|%<#o", number));
        }
        System.out.println(String.format("%x %X %#010x", (byte) -1, -1, 255));
        for (double number : new double[] {0, -0.001, 0.125, 1.005, 2.5, 999.9999, -1234567.891, 1e20,
                     Double.NaN, Double.NEGATIVE_INFINITY}) {
            System.out.println(
                    String.format("%f|%<.0f|%<.2f|%<,12.1f|%<+09.2f|%<(.1f|%<e|%<.2E|%<g", number));
        }
        System.out.println(String.format(Locale.US, "%.10f %.20f", 0.1f, 0.1));
    }
}
