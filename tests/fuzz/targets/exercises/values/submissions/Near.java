import java.math.BigInteger;
import java.util.*;

class Values {
    enum Side { RIGHT, LEFT }

    record Pair(int first, String second) {}

    static class Link {
        double mass;
        Link after;

        public String toString() { return "weighs " + mass; }
    }

    static Object[] collections(int n) {
        return new Object[] {new LinkedList<>(List.of(n, 1L, 'c')), new LinkedHashSet<>(List.of(0.5f, "a")),
                             new HashMap<>(Map.of(n, new int[] {n})), new PriorityQueue<>(List.of(3, n)),
                             Optional.of(Side.LEFT), BigInteger.ONE};
    }

    static Link ring(double weight) {
        Link link = new Link();
        link.mass = weight;
        link.after = new Link();
        return link;
    }

    static void change(double[][] rows, List<Pair> pairs) { pairs.add(new Pair((int) rows[0][0]++, "b")); }
}
