import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class ReadOnlyCollections {
    static void probe(List<Integer> list) {
        show("list", () -> list + " " + list.hashCode() + " " + list.reversed());
        show("get", () -> list.get(3));
        show("add", () -> list.add(3));
        show("set", () -> list.set(0, 2));
        show("remove absent", () -> list.remove((Integer) 9));
        show("remove present", () -> list.remove((Integer) 1));
        show("contains null", () -> list.contains(null));
        show("sort", () -> run(() -> list.sort(null)));
        show("clear", () -> run(list::clear));
        show("removeIf", () -> list.removeIf(element -> element > 0));
        show("exhausted", () -> {
            Iterator<Integer> cursor = list.iterator();
            while (true) cursor.next();
        });
    }

    static void probe(Map<String, Integer> map) {
        show("map", () -> map + " " + map.keySet() + map.values() + map.entrySet() + map.hashCode());
        show("put", () -> map.put("b", 2));
        show("remove", () -> map.remove("b"));
        show("merge", () -> map.merge("a", 1, Integer::sum));
        show("get null", () -> map.get(null));
        show("setValue", () -> map.entrySet().iterator().next().setValue(2));
    }

    public static void main(String[] args) {
        for (List<Integer> list : List.of(List.<Integer>of(), List.of(1), List.of(2, 1), List.of(3, 2, 1),
                     Arrays.asList(3, 1), Collections.<Integer>emptyList(), Collections.singletonList(1),
                     Collections.nCopies(2, 1), Collections.unmodifiableList(new ArrayList<>(List.of(2, 1))),
                     Stream.of(2, 1).toList()))
            probe(list);
        for (Map<String, Integer> map : List.of(Map.of("a", 1), Collections.<String, Integer>emptyMap(),
                     Collections.singletonMap("a", 1),
                     Collections.unmodifiableMap(new TreeMap<>(Map.of("a", 1)))))
            probe(map);
        show("duplicate element", () -> Set.of(1, 2, 1));
        show("duplicate key", () -> Map.of(1, 2, 1, 3));
        show("null element", () -> List.of(1, null));
        show("set equality", () -> Set.of(1, 2, 3).equals(new TreeSet<>(Set.copyOf(List.of(3, 2, 1, 1)))));
        show("entries", () -> new TreeMap<>(Map.ofEntries(Map.entry(2, "b"), Map.entry(1, "a"))));
        show("array element",
                () -> List.of(new int[] {1, 2}).size() + " " + List.of(new String[] {"a", "b"}));
        show("singleton", () -> Collections.singleton(1).remove(1));
        show("entry", () -> Map.entry(1, 2).setValue(3));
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
