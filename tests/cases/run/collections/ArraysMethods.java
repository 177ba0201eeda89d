import java.util.*;
import java.util.function.*;

public class ArraysMethods {
    public static void main(String[] args) {
        int[] numbers = {5, 3, 9, 1};
        double[] reals = {0.0, Double.NaN, -0.0, -1.5, Double.NEGATIVE_INFINITY, 2};
        Object[] nested = {numbers, new String[] {"a", null}, new char[][] {{'x'}}, 1.5, null};
        show("copyOf", () -> Arrays.toString(Arrays.copyOf(numbers, 6)));
        show("negative length", () -> Arrays.copyOf(numbers, -1));
        show("copyOfRange", () -> Arrays.toString(Arrays.copyOfRange(numbers, 2, 6)));
        show("reversed range", () -> Arrays.copyOfRange(numbers, 3, 2));
        show("range past the end", () -> Arrays.copyOfRange(numbers, 5, 6));
        show("negative range", () -> Arrays.copyOfRange(new String[2], -1, 1));
        show("fill range", () -> run(() -> Arrays.fill(numbers, 2, 5, 0)));
        show("sort range", () -> run(() -> Arrays.sort(numbers, 3, 2)));
        show("sort from", () -> run(() -> Arrays.sort(numbers, -1, 2)));
        show("stream range", () -> Arrays.stream(numbers, 3, 2).sum());
        show("stream end", () -> Arrays.stream(numbers, 3, 9).sum());
        Arrays.sort(numbers, 1, 4);
        Arrays.sort(reals);
        show("sorted", () -> Arrays.toString(numbers) + Arrays.toString(reals));
        show("search", () -> Arrays.binarySearch(reals, -0.0) + " " + Arrays.binarySearch(numbers, 4));
        show("hashes",
                ()
                        -> Arrays.hashCode(reals) + " " + Arrays.hashCode(new boolean[] {true}) + " "
                        + Arrays.deepHashCode(nested));
        show("equality",
                ()
                        -> Arrays.equals(reals, reals.clone()) + " " + Arrays.equals(numbers, null) + " "
                        + Arrays.equals(numbers, 0, 1, new int[] {5}, 0, 1));
        show("deep equality",
                ()
                        -> Arrays.deepEquals(new int[][] {{1}}, new int[][] {{1}}) + " "
                        + Arrays.equals(new int[][] {{1}}, new int[][] {{1}}));
        show("compare",
                ()
                        -> Arrays.compare(numbers, new int[] {5, 2}) + " "
                        + Arrays.compare(new char[] {'a'}, new char[] {'d'}) + " "
                        + Arrays.compare(new String[] {"a"}, new String[] {"a", "b", "c"}));
        show("mismatch",
                ()
                        -> Arrays.mismatch(numbers, new int[] {5, 1}) + " "
                        + Arrays.mismatch(reals, reals.clone()));
        nested[4] = nested;
        show("deepToString", () -> Arrays.deepToString(nested));
        show("class names",
                ()
                        -> Arrays.asList(1).getClass().getName() + " "
                        + new HashMap<>().keySet().getClass().getName());
        show("array class", () -> Arrays.copyOf(new String[1], 2).getClass().getSimpleName());
        show("not comparable", () -> run(() -> Arrays.sort(new Object[] {1, "a"})));
    }

    static void show(String label, Supplier<Object> call) {
        System.out.println(label + ": " + outcome(call));
    }

    static Object run(Runnable action) {
        action.run();
        return "done";
    }

    static String outcome(Supplier<Object> call) {
        try {
            return String.valueOf(call.get());
        } catch (NullPointerException | ClassCastException failure) {
            return failure.getClass().getName();
        } catch (RuntimeException failure) {
            return failure.toString();
        }
    }
}
