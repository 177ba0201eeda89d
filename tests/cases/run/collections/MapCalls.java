import java.util.*;
import java.util.function.*;

public class MapCalls {
    static final int CALLS = 28;
    static final Random random = new Random(7);

    public static void main(String[] args) {
        exercise("HashMap", () -> new HashMap<>());
        exercise("small HashMap", () -> new HashMap<>(0));
        exercise("dense HashMap", () -> new HashMap<>(3, 1.3f));
        exercise("copied HashMap", () -> new HashMap<>(sample(12)));
        exercise("LinkedHashMap", () -> new LinkedHashMap<>());
        exercise("access order", () -> new LinkedHashMap<>(4, 0.75f, true));
        exercise("Hashtable", () -> new Hashtable<>());
        exercise("TreeMap", () -> new TreeMap<>());
    }

    /** Prints the first outcome of each kind of call and a digest of all the others. */
    static void exercise(String label, Supplier<Map<Integer, Integer>> maker) {
        String[] firsts = new String[CALLS];
        int digest = 0;
        for (int round = 0; round < 4; round++) {
            Map<Integer, Integer> subject = maker.get();
            for (int step = 0; step < 150; step++) {
                int kind = random.nextInt(3) == 0 ? 0 : random.nextInt(CALLS);
                int index = random.nextInt(subject.size() + 3) - 1;
                Integer value = random.nextInt(160) - 20;
                String outcome = outcome(() -> call(subject, kind, index, value));
                digest = 31 * digest + (outcome + subject).hashCode();
                if (firsts[kind] == null) firsts[kind] = outcome.substring(outcome.lastIndexOf('.') + 1);
            }
        }
        System.out.println(label + " " + digest);
        for (String first : firsts) System.out.printf("  %.50s%n", first);
    }

    static Object call(Map<Integer, Integer> subject, int kind, int index, Integer value) {
        switch (kind) {
            case 0: return subject.put(value, index);
            case 1: return subject.get(value);
            case 2: return subject.remove(value);
            case 3: return subject.getOrDefault(value, -1);
            case 4: return subject.putIfAbsent(value, index);
            case 5: return subject.merge(value, index, (old, added) -> old % 3 == 0 ? null : old + added);
            case 6: return subject.compute(value, (key, old) -> index % 4 == 0 ? null : index);
            case 7: return subject.computeIfAbsent(value, key -> index);
            case 8: return subject.computeIfPresent(value, (key, old) -> old % 2 == 0 ? null : old + 1);
            case 9: return subject.replace(value, index);
            case 10: return subject.replace(value, 1, index) + " " + subject.remove(value, 2);
            case 11: return subject.containsKey(value) + " " + subject.containsValue(index);
            case 12: return subject.keySet().remove(value);
            case 13: return subject.values().remove(index);
            case 14: return subject.entrySet().remove(Map.entry(value, 1));
            case 15: return prune(subject.entrySet().iterator());
            case 16: return walk(subject.keySet().iterator(), index, () -> subject.remove(value));
            case 17: return walk(subject.values().iterator(), index, () -> subject.put(value, 0));
            case 18: return run(() -> subject.replaceAll((key, old) -> (old + 1) % 4));
            case 19: return run(() -> subject.putAll(sample(index)));
            case 20: return new HashMap<>(subject);
            case 21: return subject.hashCode() + " " + subject.equals(new TreeMap<>(subject));
            case 22: return index == 0 ? run(subject::clear) : subject.size();
            case 23: return new Hashtable<>(subject).clone();
            case 24: return subject instanceof HashMap<Integer, Integer> map ? map.clone() : "";
            case 25:
                return subject instanceof SequencedMap<Integer, Integer> map
                        ? map.reversed() + " " + map.pollLastEntry()
                        : "";
            case 26:
                return subject instanceof SequencedMap<Integer, Integer> map ? map.putFirst(value, index)
                                                                             : "";
            case 27: return visit(subject);
            default: throw new AssertionError();
        }
    }

    static <T> String walk(Iterator<T> cursor, int turn, Runnable change) {
        StringBuilder seen = new StringBuilder();
        for (int i = 0; cursor.hasNext() && i < 99; i++) {
            seen.append(cursor.next()).append(' ');
            if (i == turn) change.run();
        }
        return seen.toString();
    }

    static <T> String prune(Iterator<T> cursor) {
        StringBuilder seen = new StringBuilder();
        while (cursor.hasNext()) {
            seen.append(cursor.next()).append(' ');
            if (random.nextInt(9) == 0) cursor.remove();
        }
        return seen.toString();
    }

    static Map<Integer, Integer> sample(int size) {
        Map<Integer, Integer> map = new TreeMap<>();
        for (int i = 0; i < size % 30; i++) map.put(random.nextInt(200), i);
        return map;
    }

    static String visit(Map<Integer, Integer> map) {
        StringBuilder seen = new StringBuilder();
        map.forEach((key, value) -> seen.append(key));
        return seen.toString();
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
