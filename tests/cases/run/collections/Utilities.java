import java.util.*;
import java.util.concurrent.atomic.*;
import java.util.function.*;

public class Utilities {
    public static void main(String[] args) {
        List<String> words = new ArrayList<>(Arrays.asList("pear", "fig", "plum", "apple", "fig"));
        show("extremes",
                ()
                        -> Collections.max(words) + Collections.min(words)
                        + Collections.max(words, Comparator.comparing(word -> word.charAt(0))));
        show("no extreme", () -> Collections.max(new ArrayList<Integer>()));
        show("search",
                ()
                        -> Collections.frequency(words, "fig") + " "
                        + Collections.disjoint(words, Set.of("fig"))
                        + Collections.lastIndexOfSubList(words, List.of("fig")));
        show("replace", () -> Collections.replaceAll(words, "fig", "kiwi") + " " + words);
        show("copy", () -> run(() -> Collections.copy(new ArrayList<String>(), words)));
        words.add(null);
        words.sort(Comparator.nullsFirst(
                Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.reverseOrder())));
        show("comparators", () -> words);
        List<String> slice = words.subList(1, 3);
        words.remove(0);
        show("stale slice", () -> slice.size());
        Stack<Integer> stack = new Stack<>();
        show("empty stack", () -> stack.pop());
        show("stack",
                ()
                        -> stack.push(1) + stack.push(2) + " " + stack.search(1) + stack.firstElement()
                        + stack.capacity() + Collections.list(stack.elements()));
        show("elementAt", () -> stack.elementAt(2));
        show("insertElementAt", () -> run(() -> stack.insertElementAt(1, 5)));
        show("capacity", () -> new ArrayList<>(-1));
        show("optional",
                ()
                        -> Optional.of("a").map(String::length).filter(length -> length > 0) + " "
                        + Optional.empty().or(() -> Optional.of(2)).orElse(3));
        show("absent", () -> Optional.empty().get());
        show("primitive optionals",
                ()
                        -> OptionalInt.of(0) + " " + OptionalLong.empty() + OptionalDouble.of(1)
                        + OptionalInt.of(0).equals(OptionalInt.empty()));
        show("functions",
                ()
                        -> Function.<Integer>identity()
                                   .andThen(value -> value + 1)
                                   .compose(String::length)
                                   .apply("abc")
                        + " " + Predicate.not(String::isEmpty).and(Predicate.isEqual("a")).test("a"));
        AtomicInteger counter = new AtomicInteger(4);
        show("atomics",
                ()
                        -> counter.getAndIncrement() + " " + counter.accumulateAndGet(3, Math::max)
                        + counter.compareAndSet(5, 9) + counter + new AtomicLong().addAndGet(2)
                        + new AtomicBoolean().getAndSet(true)
                        + new AtomicReference<>("a").updateAndGet(text -> text + "b"));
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
