import java.util.*;
import java.util.function.*;

public class HashOrder {
    static void crowd(int way) {
        Map<Integer, Integer> map = new HashMap<>();
        for (int i = 0; i < 10; i++) {
            int key = 16 * i;
            if (way == 0) map.put(key, i);
            if (way == 1) map.merge(key, i, Integer::sum);
            if (way == 2) map.computeIfAbsent(key, absent -> 0);
            if (way == 3) map.compute(key, (absent, old) -> 0);
            System.out.println(map.keySet());
        }
    }

    static void copies(int size) {
        Map<Integer, Integer> source = new LinkedHashMap<>();
        for (int i = 0; i < size; i++) source.put(i * 37 % 101, i);
        Map<Integer, Integer> filled = new HashMap<>();
        filled.putAll(source);
        System.out.println(new HashMap<>(source).keySet() + " " + filled.keySet() + " "
                + new HashSet<>(source.keySet()));
    }

    public static void main(String[] args) {
        for (int way = 0; way < 4; way++) crowd(way);
        for (int size : new int[] {0, 3, 6, 11, 12, 13, 24, 25}) copies(size);
        Map<Integer, Integer> colliding = new HashMap<>();
        for (int i = 0; i < 40; i++) colliding.put(i << 10, i);
        show("colliding equality",
                ()
                        -> colliding.equals(((HashMap<Integer, Integer>) colliding).clone()) + " "
                        + colliding.hashCode());
        show("colliding lookups",
                ()
                        -> colliding.get(7 << 10) + " " + colliding.remove(9 << 10) + " "
                        + colliding.containsValue(9) + " " + colliding.size());
        Map<String, Integer> words = new HashMap<>();
        for (String word : "the quick brown fox jumps over the lazy dog Aa BB".split(" "))
            words.merge(word, 1, Integer::sum);
        words.put(null, null);
        show("words", () -> words);
        show("change in forEach", () -> run(() -> words.forEach((word, count) -> {
            System.out.print(word + " ");
            words.remove("dog");
        })));
        show("recursive compute", () -> words.computeIfAbsent("x", word -> words.put("y", 1)));
        show("negative capacity", () -> new HashMap<>(-1));
        show("bad load", () -> new HashSet<>(1, 0));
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
