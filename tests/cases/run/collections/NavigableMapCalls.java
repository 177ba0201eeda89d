import java.util.*;
import java.util.function.*;

public class NavigableMapCalls {
    static final int CALLS = 20;
    static final Random random = new Random(7);

    public static void main(String[] args) {
        exercise("whole", () -> new TreeMap<>());
        exercise("reverse order", () -> new TreeMap<>(Comparator.reverseOrder()));
        exercise("range", () -> new TreeMap<>(sample(25)).subMap(5, false, 35, true));
        exercise("descending range", () -> new TreeMap<>(sample(25)).descendingMap().headMap(8, false));
    }

    /** Prints the first outcome of each kind of call and a digest of all the others. */
    static void exercise(String label, Supplier<NavigableMap<Integer, Integer>> maker) {
        String[] firsts = new String[CALLS];
        int digest = 0;
        for (int round = 0; round < 6; round++) {
            NavigableMap<Integer, Integer> subject = maker.get();
            for (int step = 0; step < 250; step++) {
                int kind = random.nextInt(3) == 0 ? 0 : random.nextInt(CALLS);
                int index = random.nextInt(40);
                Integer value = random.nextInt(40);
                String outcome = outcome(() -> call(subject, kind, index, value));
                digest = 31 * digest + (outcome + subject).hashCode();
                if (firsts[kind] == null) firsts[kind] = outcome.substring(outcome.lastIndexOf('.') + 1);
            }
        }
        System.out.println(label + " " + digest);
        for (String first : firsts) System.out.printf("  %.50s%n", first);
    }

    static Object call(NavigableMap<Integer, Integer> subject, int kind, int index, Integer value) {
        switch (kind) {
            case 0: return subject.put(value, index);
            case 1: return subject.remove(value);
            case 2: return subject.lowerEntry(value) + " " + subject.floorKey(value);
            case 3: return subject.higherKey(value) + " " + subject.ceilingEntry(value);
            case 4: return subject.firstKey() + " " + subject.lastKey();
            case 5: return subject.firstEntry() + " " + subject.lastEntry();
            case 6: return subject.pollFirstEntry();
            case 7: return subject.pollLastEntry();
            case 8: return subject.subMap(index, value);
            case 9: return subject.subMap(index, index % 2 == 0, value, value % 2 == 0).size();
            case 10: return subject.headMap(value) + " " + subject.tailMap(value);
            case 11: return subject.headMap(value, true).descendingMap().tailMap(index, false);
            case 12: return run(() -> subject.subMap(value, value + 2).clear());
            case 13: return subject.descendingKeySet().headSet(value);
            case 14: return subject.navigableKeySet().ceiling(value);
            case 15: return prune(subject.entrySet().iterator());
            case 16: return prune(subject.descendingKeySet().iterator());
            case 17: return prune(subject.headMap(value).values().iterator());
            case 18: return walk(subject.keySet().iterator(), index, () -> subject.remove(value));
            case 19: return subject.get(null);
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
