import java.util.*;

public class FailureMessages {
    static class Node { Node next; int value; int[] cells; Integer boxed; Node self() { return next; } }
    enum Side { LEFT }
    static Node root;
    static Integer count;
    static String word;
    static Side side;
    static RuntimeException failure;
    static int[][] grid = new int[1][];
    static List<String> words;
    Node own;
    class Inner { int read() { return own.value; } }
    static void attempt(Runnable code) { try { code.run(); } catch (RuntimeException e) { System.out.println(e.getMessage()); } }
    public static void main(String[] arguments) {
        attempt(() -> root.value++);
        attempt(() -> root.next = null);
        root = new Node();
        attempt(() -> root.next.self());
        attempt(() -> root.self().value = 1);
        attempt(() -> root.cells[0] = 1);
        attempt(() -> grid[0][0]++);
        attempt(() -> root.value = root.boxed);
        attempt(() -> root.value = new HashMap<String, Integer>().get("a"));
        attempt(() -> count++);
        attempt(() -> words.add("a"));
        attempt(() -> { switch (side) { case LEFT: } });
        attempt(() -> { switch (root.boxed) { case 1: } });
        attempt(() -> { throw failure; });
        attempt(() -> { synchronized (word) {} });
        attempt(() -> new FailureMessages().new Inner().read());
        attempt(() -> Arrays.asList(word).forEach(String::length));
        attempt(() -> Arrays.asList(root.boxed).stream().mapToInt(Integer::intValue).sum());
        attempt(() -> new Node().next.toString());
        attempt(() -> word = (String) (Object) 1);
        attempt(() -> root.cells = (int[]) (Object) new long[0]);
        attempt(() -> { Object[] texts = new String[1]; texts[0] = 1; });
    }
}
