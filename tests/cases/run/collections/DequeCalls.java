import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class DequeCalls {
    static final int CALLS = 28;
    static final Random random = new Random(7);

    public static void main(String[] args) {
        exercise("ArrayDeque", () -> new ArrayDeque<>());
        exercise("small ArrayDeque", () -> new ArrayDeque<>(List.of(1, 2)));
        exercise("LinkedList", () -> new LinkedList<>());
        exercise("reversed LinkedList", () -> new LinkedList<Integer>().reversed());
    }

    /** Prints the first outcome of each kind of call and a digest of all the others. */
    static void exercise(String label, Supplier<Deque<Integer>> maker) {
        String[] firsts = new String[CALLS];
        int digest = 0;
        for (int round = 0; round < 6; round++) {
            Deque<Integer> subject = maker.get();
            for (int step = 0; step < 250; step++) {
                int kind = random.nextInt(3) == 0 ? 0 : random.nextInt(CALLS);
                int index = random.nextInt(subject.size() + 3) - 1;
                Integer value = random.nextInt(40);
                String outcome = outcome(() -> call(subject, kind, index, value));
                digest = 31 * digest + (outcome + subject).hashCode();
                if (firsts[kind] == null) firsts[kind] = outcome.substring(outcome.lastIndexOf('.') + 1);
            }
        }
        System.out.println(label + " " + digest);
        for (String first : firsts) System.out.printf("  %.50s%n", first);
    }

    static Object call(Deque<Integer> subject, int kind, int index, Integer value) {
        switch (kind) {
            case 0: return subject.add(value);
            case 1: return subject.remove(value);
            case 2: return subject.contains(value);
            case 3: return subject.addAll(Arrays.asList(value, index, value + 16));
            case 4: return subject.removeAll(Arrays.asList(value, index));
            case 5: return subject.retainAll(IntStream.range(-3, 38).boxed().toList());
            case 6: return subject.removeIf(element -> element % 13 == index);
            case 7: return Arrays.toString(subject.toArray(new Integer[index + 1]));
            case 8: return prune(subject.iterator());
            case 9: return walk(subject.iterator(), index, () -> subject.remove(value));
            case 10: return walk(subject.iterator(), index, () -> subject.add(value));
            case 11: return run(() -> subject.iterator().remove());
            case 12: return subject.iterator().next();
            case 13: return index == 0 ? run(subject::clear) : subject.isEmpty();
            case 14: return subject.stream().map(element -> element + 1).toList();
            case 15: return run(() -> subject.push(value));
            case 16: return subject.offerFirst(value);
            case 17: return subject.pop();
            case 18: return subject.removeLast();
            case 19: return subject.poll() + " " + subject.pollLast();
            case 20: return subject.peek() + " " + subject.peekLast();
            case 21: return subject.element() + " " + subject.getLast();
            case 22: return subject.removeLastOccurrence(value);
            case 23: return prune(subject.descendingIterator());
            case 24: return subject.reversed();
            case 25: return walk(subject.iterator(), index, subject::poll);
            case 26: return walk(subject.iterator(), index, subject::pollLast);
            case 27: return walk(subject.iterator(), index, () -> subject.push(value));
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
