package java.lang;

/** Only the functions whose every bit the library can match. */
public final class StrictMath {
    public static final double E = Math.E;
    public static final double PI = Math.PI;
    public static final double TAU = Math.TAU;

    private StrictMath() {}

    public static native double log(double value);

    public static double sqrt(double value) { return Math.sqrt(value); }

    public static double ceil(double value) { return Math.ceil(value); }

    public static double floor(double value) { return Math.floor(value); }

    public static double rint(double value) { return Math.rint(value); }

    public static double toRadians(double value) { return Math.toRadians(value); }

    public static double toDegrees(double value) { return Math.toDegrees(value); }

    public static double random() { return Math.random(); }

    public static long round(double value) { return Math.round(value); }

    public static int round(float value) { return Math.round(value); }

    public static int abs(int value) { return Math.abs(value); }

    public static long abs(long value) { return Math.abs(value); }

    public static float abs(float value) { return Math.abs(value); }

    public static double abs(double value) { return Math.abs(value); }

    public static int max(int left, int right) { return Math.max(left, right); }

    public static long max(long left, long right) { return Math.max(left, right); }

    public static float max(float left, float right) { return Math.max(left, right); }

    public static double max(double left, double right) { return Math.max(left, right); }

    public static int min(int left, int right) { return Math.min(left, right); }

    public static long min(long left, long right) { return Math.min(left, right); }

    public static float min(float left, float right) { return Math.min(left, right); }

    public static double min(double left, double right) { return Math.min(left, right); }

    public static float signum(float value) { return Math.signum(value); }

    public static double signum(double value) { return Math.signum(value); }
}
