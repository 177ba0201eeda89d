import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class ListCalls {
    static final int CALLS = 44;
    static final Random random = new Random(7);

    public static void main(String[] args) {
        exercise("ArrayList", () -> new ArrayList<>());
        exercise("LinkedList", () -> new LinkedList<>());
        exercise("Vector", () -> new Vector<>());
        exercise("Stack", () -> new Stack<>());
    }

    /** Prints the first outcome of each kind of call and a digest of all the others. */
    static void exercise(String label, Supplier<List<Integer>> maker) {
        String[] firsts = new String[CALLS];
        int digest = 0;
        for (int round = 0; round < 6; round++) {
            List<Integer> subject = maker.get();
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

    static Object call(List<Integer> subject, int kind, int index, Integer value) {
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
            case 15: return subject.get(index);
            case 16: return subject.set(index, value);
            case 17: return run(() -> subject.add(index, value));
            case 18: return subject.remove(index);
            case 19: return subject.addAll(index, List.of(value, 3));
            case 20: return subject.indexOf(value) + " " + subject.lastIndexOf(value);
            case 21: return subject.subList(index, value / 2);
            case 22: return run(() -> subject.subList(index, index + 2).clear());
            case 23: return subject.subList(1, subject.size()).subList(0, index).add(value);
            case 24: return run(() -> subject.subList(0, index).sort(null));
            case 25: return subject.subList(1, 4).get(index);
            case 26: return prune(subject.subList(0, index).iterator());
            case 27: return run(() -> subject.sort(Comparator.comparing(element -> element % 5)));
            case 28: return run(() -> subject.replaceAll(element -> (element * 7 + 1) % 40));
            case 29: return subject.hashCode() + " " + subject.equals(new LinkedList<>(subject));
            case 30: return subject.getFirst() + " " + subject.getLast();
            case 31: return subject.removeFirst() + " " + subject.removeLast();
            case 32: return run(() -> subject.addFirst(value));
            case 33: return subject.reversed();
            case 34: return run(() -> subject.reversed().addFirst(value));
            case 35: return subject.reversed().indexOf(value);
            case 36: return edit(subject.listIterator(index));
            case 37: return run(() -> Collections.shuffle(subject, random));
            case 38: return run(() -> Collections.rotate(subject, value - 20));
            case 39: return run(() -> Collections.reverse(subject));
            case 40: return run(() -> Collections.swap(subject, index, value / 4));
            case 41: return Collections.binarySearch(subject, value);
            case 42:
                return run(() -> subject.forEach(element -> {
                    if (element.equals(value)) subject.remove(value);
                }));
            case 43: return walk(subject.iterator(), index, () -> Collections.sort(subject));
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

    static String edit(ListIterator<Integer> cursor) {
        StringBuilder seen = new StringBuilder();
        for (int i = 0; i < 6; i++) {
            int choice = random.nextInt(7); seen.append(outcome(() -> switch (choice) {
case 0, 1 -> cursor.next();
case 2, 3 -> cursor.previous();
case 4 -> run(cursor::remove);
case 5 -> run(() -> cursor.set(5));
default -> run(() -> cursor.add(6));
})).append(cursor.nextIndex()); }
return seen.toString(); }

static Object run(Runnable action) { action.run(); return "done"; }

static String outcome(Supplier<Object> call) { try { return String.valueOf(call.get()); } catch (NullPointerException | ClassCastException failure) { return failure.getClass().getName(); } catch (RuntimeException failure) { return failure.toString(); } }
}
