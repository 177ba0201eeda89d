import java.awt.Point;
import java.awt.geom.Point2D;
import java.util.*;

public class Extras {
    public static void main(String[] args) {
        int[] numbers = {5, 3, 9, 1};
        String[] words = {"pear", "fig", "apple"};
        double[] halves = new double[4];
        Arrays.parallelSort(numbers);
        Arrays.parallelPrefix(numbers, 1, 4, Integer::sum);
        Arrays.parallelSort(words, Comparator.comparing(String::length));
        Arrays.parallelSetAll(halves, index -> index / 2.0);
        show(() -> Arrays.toString(numbers), () -> Arrays.toString(words), () -> Arrays.toString(halves));
        List<String> guarded = Collections.synchronizedList(new ArrayList<>());
        show(()
                        -> guarded.add("one"),
                ()
                        -> guarded,
                ()
                        -> Collections.synchronizedMap(new TreeMap<>(Map.of(1, 2))),
                ()
                        -> Collections.EMPTY_LIST == Collections.emptyList(),
                () -> Collections.EMPTY_MAP, () -> Collections.emptyEnumeration().hasMoreElements());
        BitSet bits = BitSet.valueOf(new byte[] {5, -128, 0});
        show(()
                        -> bits,
                bits::size,
                ()
                        -> Arrays.toString(bits.toByteArray()),
                () -> BitSet.valueOf(new long[] {1, Long.MIN_VALUE}));
        Set<Point2D> points = new HashSet<>();
        for (int i = -3; i < 9; i++)
            points.add(i % 2 == 0 ? new Point(i, i * i) : new Point2D.Double(i / 3.0, i));
        show(()
                        -> points,
                ()
                        -> points.contains(new Point2D.Double(2, 4)),
                () -> new Point(1, 2).distance(new Point()), points::hashCode);
    }

    interface Call {
        Object run() throws Exception;
    }

    static void show(Call... calls) {
        StringJoiner line = new StringJoiner(" | ");
        for (Call call : calls) {
            try {
                line.add(String.valueOf(call.run()));
            } catch (Exception failure) {
                line.add(failure.toString());
            }
        }
        System.out.println(line);
    }
}
