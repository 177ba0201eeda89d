import java.util.Random;

/** Math.hypot gives the JVM's bits for large and small numbers, both close together and far apart. */
public class Hypotenuse {
    public static void main(String[] arguments) {
        Random random = new Random(7);
        for (int spread : new int[] {1, 3, 30, 70, 2100}) {
            long hash = 0;
            for (int round = 0; round < 20000; round++) {
                int size = random.nextInt(1925) - 900;
                double left = Math.scalb(random.nextDouble() - 0.5, size);
                double right = Math.scalb(random.nextDouble() - 0.5, size - random.nextInt(spread));
                hash = hash * 31 + Double.doubleToLongBits(Math.hypot(left, right));
                hash = hash * 31 + Double.doubleToLongBits(Math.hypot(right, left));
            }
            System.out.println(spread + " " + hash);
        }
        double[] edges = {0, -0.0, 3, -4, Double.MIN_VALUE, Double.MIN_NORMAL, Double.MAX_VALUE, Double.NaN,
                          Double.NEGATIVE_INFINITY};
        for (double left : edges) {
            for (double right : edges) System.out.print(" " + Math.hypot(left, right));
            System.out.println();
        }
    }
}
