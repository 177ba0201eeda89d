import java.math.BigInteger;
import java.util.*;

/* Each kind of value that a record can hold. */
class Values {
    enum Side { LEFT, RIGHT }

    record Pair(int first, String second) {}

    static class Link {
        double weight;
        Link next;

        public String toString() { return "weighs " + weight; }
    }

    // @Test(2)
    static Object[] collections(int n) {
        return new Object[] {List.of(n, 1L, 'c'), Set.of("a", 0.5f), Map.of(n, new int[] {n}),
                             new PriorityQueue<>(List.of(n, 3)), Optional.of(Side.LEFT), BigInteger.TEN};
    }

    // @Test(1.5) @Tolerance(0.01)
    static Link ring(double weight) {
        Link link = new Link();
        link.weight = weight;
        return link.next = link;
    }

    // @Test({{1.5}, {}}, new ArrayList<>(List.of(new Pair(1, "a"))))
    static void change(double[][] rows, List<Pair> pairs) { pairs.add(new Pair((int) ++rows[0][0], "b")); }
}
