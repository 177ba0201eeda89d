import java.util.*;

// What it keeps is reached only from a static field, a local variable and the library's own fields.
class Collector {
    record Node(int[] value, Node next) {}

    static Node first;

    static long sum(int count) {
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int[] garbage = new int[500];
            Arrays.fill(garbage, 0, 4, -1);
            first = new Node(new int[] {i}, first);
            texts.add("" + i + garbage[4]);
        }
        long sum = 0;
        for (Node node = first; node != null; node = node.next())
            if (texts.get(node.value()[0]).equals(node.value()[0] + "0")) sum += node.value()[0];
        return sum;
    }
}
