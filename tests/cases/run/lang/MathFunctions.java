public class MathFunctions {
    public static void main(String[] args) {
        System.out.println(Math.round(2.5) + " " + Math.round(-2.5) + " " + Math.round(0.49999999999999994)
                + " " + Math.round(1e30f) + " " + Math.round(Double.NaN));
        System.out.println(
                Math.rint(2.5) + " " + Math.ceil(-0.5) + " " + Math.floor(-0.5) + " " + Math.signum(-3.0));
        System.out.println(Math.abs(Integer.MIN_VALUE) + " " + Math.abs(-0.0) + " " + Math.min(0.0, -0.0)
                + " " + Math.max(0.0, -0.0) + " " + Math.max(1, Double.NaN));
        System.out.println(Math.pow(2, 10) + " " + Math.pow(1, Double.NaN) + " "
                + Math.pow(-1, Double.POSITIVE_INFINITY) + " " + Math.pow(Double.NaN, 0));
        System.out.println(Math.sqrt(2) + " " + Math.sqrt(-1) + " " + Math.cbrt(27) + " " + Math.hypot(3, 4)
                + " " + Math.log10(1000) + " " + Math.log(0));
        System.out.println((float) Math.sin(1) + " " + (float) Math.exp(1) + " " + (float) Math.atan2(1, -2)
                + " " + Math.toDegrees(Math.PI) + " " + Math.toRadians(60));
        System.out.println(Math.floorDiv(-7, 2) + " " + Math.floorMod(-7, 2) + " " + Math.floorMod(7, -2)
                + " " + Math.ceilDiv(7, 2) + " " + Math.clamp(15, 0, 10));
        System.out.println(Math.ulp(1.0) + " " + Math.nextUp(1f) + " " + Math.getExponent(0.1) + " "
                + Math.scalb(3.0, -2) + " " + StrictMath.log(10));
        double random = Math.random();
        System.out.println(random >= 0 && random < 1);
        printFailure(() -> Math.addExact(Integer.MAX_VALUE, 1));
        printFailure(() -> Math.multiplyExact(1L << 32, 1L << 31));
        printFailure(() -> Math.toIntExact(1L << 31));
        printFailure(() -> Math.floorMod(1, 0));
        printFailure(() -> Math.clamp(1, 3, 2));
    }

    static void printFailure(Runnable action) {
        try {
            action.run();
            System.out.println("no exception");
        } catch (RuntimeException failure) {
            System.out.println(failure);
        }
    }
}
