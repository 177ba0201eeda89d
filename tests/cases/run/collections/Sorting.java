import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Sorting {
    public static void main(String[] args) {
        Random random = new Random(3);
        for (int length : new int[] {0, 1, 2, 3, 7, 20, 21, 22, 31, 32, 50, 333, 2000}) {
            int digest = 0;
            for (int shape = 0; shape < 6; shape++)
                digest = 31 * digest + sortAll(shaped(shape, length, random));
            System.out.println(length + " " + digest);
        }
        for (int length = 2; length < 32; length += 3) {
            List<Integer> list = new ArrayList<>();
            while (list.size() < length) list.add(random.nextInt(30));
            int[] calls = {0};
            list.sort((left, right) -> {
                calls[0]++;
                return left / 4 > right / 4 ? 1 : -1;
            });
            System.out.println(calls[0] + " " + list);
        }
        show("null element", () -> run(() -> Arrays.sort(new String[] {"a", null})));
    }

    static int[] shaped(int shape, int length, Random random) {
        int[] values = new int[length];
Arrays.setAll(values, index -> switch (shape) {
case 0 -> random.nextInt();
case 1 -> random.nextInt(3);
case 2 -> index;
case 3 -> -index;
case 4 -> Math.min(index, length - index);
default -> index % 5;
});
return values; }

static int sortAll(int[] values) {
long[] longs = Arrays.stream(values).asLongStream().toArray();
double[] reals = Arrays.stream(values).asDoubleStream().toArray();
Integer[] boxes = Arrays.stream(values).boxed().toArray(Integer[]::new);
char[] letters = new char[values.length];
for (int i = 0; i < values.length; i++) letters[i] = (char) values[i];
Arrays.sort(values); Arrays.sort(longs); Arrays.sort(reals); Arrays.sort(letters);
Arrays.sort(boxes, Comparator.comparingInt(value -> value % 10));
return Arrays.hashCode(new int[] {Arrays.hashCode(values), Arrays.hashCode(longs), Arrays.hashCode(reals), Arrays.hashCode(letters), Arrays.hashCode(boxes)}); }

static void show(String label, Supplier<Object> call) { System.out.println(label + ": " + outcome(call)); }

static Object run(Runnable action) { action.run(); return "done"; }

static String outcome(Supplier<Object> call) { try { return String.valueOf(call.get()); } catch (NullPointerException | ClassCastException failure) { return failure.getClass().getName(); } catch (RuntimeException failure) { return failure.toString(); } }
}
