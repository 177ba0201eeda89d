public class FloatingNumbers {
    public static void main(String[] args) {
        double[] doubles = {0, -0.0, 100, 0.1 + 0.2, 1.0 / 3, 0.001, 0.00099, 9999999, 1e7, 2e23, 0x1p-44,
                Double.MIN_VALUE, Double.MAX_VALUE, Double.NaN, Double.NEGATIVE_INFINITY};
        for (double number : doubles) {
            System.out.println(number + " " + (float) number + " " + Double.toHexString(number));
        }
        System.out.println(Float.MIN_VALUE + " " + Float.MAX_VALUE + " " + 1.1f * 1.1f + " " + (double) 0.1f);
        for (String text : new String[] {" 1.5 ", "-.5e1", "3.f", "0x1.8p1", "1e999", "-Infinity", "NaN"}) {
            System.out.println(Double.parseDouble(text) + " " + Float.parseFloat(text));
        }
        System.out.println(Double.doubleToLongBits(1) + " " + Float.intBitsToFloat(0x40490fdb));
        for (String text : new String[] {"", "1,5", "1.2.3", "1e", "inf", " x "})
            printFailure(() -> Double.parseDouble(text));
        printFailure(() -> Float.parseFloat("0x10"));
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
