package java.lang;

import java.util.Random;

public final class Math {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;
    public static final double TAU = 2 * PI;

    private static Random generator;

    private Math() {}

    public static native double sin(double value);

    public static native double cos(double value);

    public static native double tan(double value);

    public static native double asin(double value);

    public static native double acos(double value);

    public static native double atan(double value);

    public static native double sinh(double value);

    public static native double cosh(double value);

    public static native double tanh(double value);

    public static native double exp(double value);

    public static native double expm1(double value);

    public static native double log(double value);

    public static native double log10(double value);

    public static native double log1p(double value);

    public static native double sqrt(double value);

    public static native double cbrt(double value);

    public static native double ceil(double value);

    public static native double floor(double value);

    public static native double rint(double value);

    public static native double atan2(double y, double x);

    public static native double hypot(double x, double y);

    public static native double pow(double base, double exponent);

    public static native double IEEEremainder(double dividend, double divisor);

    public static native long multiplyHigh(long left, long right);

    public static double toRadians(double degrees) { return degrees * (PI / 180); }

    public static double toDegrees(double radians) { return radians * (180 / PI); }

    public static double random() {
        if (generator == null) generator = new Random();
        return generator.nextDouble();
    }

    public static long round(double value) {
        // Adding a half first would itself round: 0.49999999999999994 would become 1.
        double below = floor(value);
        return (long) (value - below >= 0.5 ? below + 1 : below);
    }

    public static int round(float value) {
        return clamp(round((double) value), Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public static int abs(int value) { return value < 0 ? -value : value; }

    public static long abs(long value) { return value < 0 ? -value : value; }

    public static float abs(float value) { return (float) abs((double) value); }

    public static double abs(double value) { return value == 0 ? 0 : value < 0 ? -value : value; }

    public static int max(int left, int right) { return left > right ? left : right; }

    public static long max(long left, long right) { return left > right ? left : right; }

    public static float max(float left, float right) { return (float) max((double) left, (double) right); }

    public static double max(double left, double right) {
        // A sum of zeros is negative only if both are.
        if (left == 0 && right == 0) return left + right;
        return left > right || left != left ? left : right;
    }

    public static int min(int left, int right) { return left < right ? left : right; }

    public static long min(long left, long right) { return left < right ? left : right; }

    public static float min(float left, float right) { return (float) min((double) left, (double) right); }

    public static double min(double left, double right) {
        if (left == 0 && right == 0) return -max(-left, -right);
        return left < right || left != left ? left : right;
    }

    public static int clamp(long value, int low, int high) {
        return (int) clamp(value, (long) low, (long) high);
    }

    public static long clamp(long value, long low, long high) {
        if (low > high) throw new IllegalArgumentException(low + " > " + high);
        return max(low, min(value, high));
    }

    public static float clamp(float value, float low, float high) {
        if (isEmptyRange(low, high)) throw new IllegalArgumentException(low + " > " + high);
        return max(low, min(value, high));
    }

    public static double clamp(double value, double low, double high) {
        if (isEmptyRange(low, high)) throw new IllegalArgumentException(low + " > " + high);
        return max(low, min(value, high));
    }

    private static boolean isEmptyRange(double low, double high) {
        if (low != low) throw new IllegalArgumentException("min is NaN");
        if (high != high) throw new IllegalArgumentException("max is NaN");
        return Double.compare(low, high) > 0;
    }

    public static int addExact(int left, int right) { return toIntExact((long) left + right); }

    public static int subtractExact(int left, int right) { return toIntExact((long) left - right); }

    public static int multiplyExact(int left, int right) { return toIntExact((long) left * right); }

    public static long addExact(long left, long right) {
        long sum = left + right;
        return checked(sum, sum < left != right < 0);
    }

    public static long subtractExact(long left, long right) {
        long difference = left - right;
        return checked(difference, difference > left != right < 0);
    }

    public static long multiplyExact(long left, int right) { return multiplyExact(left, (long) right); }

    public static long multiplyExact(long left, long right) {
        long product = left * right;
        return checked(product, multiplyHigh(left, right) != product >> Long.SIZE - 1);
    }

    public static int divideExact(int dividend, int divisor) { return toIntExact((long) dividend / divisor); }

    public static long divideExact(long dividend, long divisor) {
        return divisor == -1 ? negateExact(dividend) : dividend / divisor;
    }

    public static int incrementExact(int value) { return addExact(value, 1); }

    public static int decrementExact(int value) { return subtractExact(value, 1); }

    public static int negateExact(int value) { return subtractExact(0, value); }

    public static long incrementExact(long value) { return addExact(value, 1); }

    public static long decrementExact(long value) { return subtractExact(value, 1); }

    public static long negateExact(long value) { return subtractExact(0, value); }

    public static int absExact(int value) {
        if (value != Integer.MIN_VALUE) return abs(value);
        throw new ArithmeticException("Overflow to represent absolute value of Integer.MIN_VALUE");
    }

    public static long absExact(long value) {
        if (value != Long.MIN_VALUE) return abs(value);
        throw new ArithmeticException("Overflow to represent absolute value of Long.MIN_VALUE");
    }

    public static int toIntExact(long value) {
        if (value != (int) value) throw new ArithmeticException("integer overflow");
        return (int) value;
    }

    private static long checked(long result, boolean overflowed) {
        if (overflowed) throw new ArithmeticException("long overflow");
        return result;
    }

    public static long multiplyFull(int left, int right) { return (long) left * right; }

    public static int floorDiv(int dividend, int divisor) {
        return (int) floorDiv((long) dividend, (long) divisor);
    }

    public static long floorDiv(long dividend, int divisor) { return floorDiv(dividend, (long) divisor); }

    public static long floorDiv(long dividend, long divisor) {
        long truncated = dividend / divisor;
        return dividend % divisor != 0 && (dividend < 0) != (divisor < 0) ? truncated - 1 : truncated;
    }

    public static int floorMod(int dividend, int divisor) {
        return (int) floorMod((long) dividend, (long) divisor);
    }

    public static int floorMod(long dividend, int divisor) {
        return (int) floorMod(dividend, (long) divisor);
    }

    public static long floorMod(long dividend, long divisor) {
        return dividend - floorDiv(dividend, divisor) * divisor;
    }

    public static int ceilDiv(int dividend, int divisor) {
        return (int) ceilDiv((long) dividend, (long) divisor);
    }

    public static long ceilDiv(long dividend, int divisor) { return ceilDiv(dividend, (long) divisor); }

    public static long ceilDiv(long dividend, long divisor) {
        long truncated = dividend / divisor;
        return dividend % divisor != 0 && (dividend < 0) == (divisor < 0) ? truncated + 1 : truncated;
    }

    public static int ceilMod(int dividend, int divisor) {
        return (int) ceilMod((long) dividend, (long) divisor);
    }

    public static int ceilMod(long dividend, int divisor) { return (int) ceilMod(dividend, (long) divisor); }

    public static long ceilMod(long dividend, long divisor) {
        return dividend - ceilDiv(dividend, divisor) * divisor;
    }

    public static float signum(float value) { return (float) signum((double) value); }

    public static double signum(double value) { return value > 0 ? 1 : value < 0 ? -1 : value; }

    public static float copySign(float magnitude, float sign) {
        return (float) copySign((double) magnitude, (double) sign);
    }

    public static double copySign(double magnitude, double sign) {
        return Double.doubleToRawLongBits(sign) < 0 ? -abs(magnitude) : abs(magnitude);
    }

    public static int getExponent(float value) {
        return clamp(getExponent((double) value), Float.MIN_EXPONENT - 1, Float.MAX_EXPONENT + 1);
    }

    public static int getExponent(double value) {
        return (int) (Double.doubleToRawLongBits(value) << 1 >>> Double.PRECISION) - Double.MAX_EXPONENT;
    }

    public static float scalb(float value, int exponent) { return (float) timesPowerOfTwo(value, exponent); }

    public static double scalb(double value, int exponent) { return timesPowerOfTwo(value, exponent); }

    public static float ulp(float value) {
        if (!Float.isFinite(value)) return abs(value);
        return scalb(1.0f, max(getExponent(value), Float.MIN_EXPONENT) - (Float.PRECISION - 1));
    }

    public static float nextAfter(float start, double direction) { return nextFloat(start, direction); }

    public static float nextUp(float value) { return nextFloat(value, Double.POSITIVE_INFINITY); }

    public static float nextDown(float value) { return nextFloat(value, Double.NEGATIVE_INFINITY); }

    public static float fma(float left, float right, float addend) { return fusedFloat(left, right, addend); }

    private static native float nextFloat(float start, double direction);

    private static native float fusedFloat(float left, float right, float addend);

    public static double ulp(double value) {
        if (!Double.isFinite(value)) return abs(value);
        return scalb(1.0, max(getExponent(value), Double.MIN_EXPONENT) - (Double.PRECISION - 1));
    }

    public static double nextAfter(double start, double direction) { return nextDouble(start, direction); }

    public static double nextUp(double value) { return nextDouble(value, Double.POSITIVE_INFINITY); }

    public static double nextDown(double value) { return nextDouble(value, Double.NEGATIVE_INFINITY); }

    public static double fma(double left, double right, double addend) {
        return fusedDouble(left, right, addend);
    }

    private static native double nextDouble(double start, double direction);

    private static native double fusedDouble(double left, double right, double addend);

    private static native double timesPowerOfTwo(double value, int exponent);
}
