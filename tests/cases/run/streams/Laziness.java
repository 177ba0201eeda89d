import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Laziness {
    static void trace(Object value) { System.out.print("<" + value + ">"); }

    static Stream<Integer> traced(Integer... values) { return Stream.of(values).peek(Laziness::trace); }

    public static void main(String[] args) {
        show("interleaved",
                () -> traced(1, 2, 3, 4).filter(value -> value % 2 == 0).peek(Laziness::trace).toList());
        show("limit", () -> traced(1, 2, 3, 4).skip(1).limit(2).toList());
        show("limit zero", () -> traced(1, 2).limit(0).toList());
        show("sorted", () -> traced(3, 1, 2).sorted().peek(Laziness::trace).findFirst());
        show("sized count", () -> traced(1, 2, 3).map(value -> value / 0).sorted().skip(1).count());
        show("filtered count", () -> traced(1, 2, 2).distinct().count());
        show("anyMatch", () -> traced(1, 2, 3).anyMatch(value -> value == 2));
        show("allMatch", () -> traced(1, 2, 3).allMatch(value -> value < 2));
        show("takeWhile", () -> traced(1, 2, 3, 1).takeWhile(value -> value < 3).toList());
        show("dropWhile", () -> traced(1, 2, 3, 1).dropWhile(value -> value < 3).toList());
        show("flatMap",
                () -> traced(1, 2, 3).flatMap(value -> traced(value * 10, value * 10 + 1)).limit(3).toList());
        show("endless inner",
                ()
                        -> Stream.of(1)
                                   .flatMap(value -> Stream.iterate(value, next -> next * 2))
                                   .limit(4)
                                   .toList());
        show("iterate", () -> Stream.iterate(1, value -> {
                                        trace(value);
                                        return value + 1;
                                    }).limit(3).toList());
        show("concat", () -> Stream.concat(traced(1, 2), traced(3, 4)).limit(3).toList());
        show("iterator", () -> traced(1, 2, 3).iterator().next());
        Stream<Integer> once = traced(1);
        once.map(value -> value);
        show("reuse", () -> once.count());
        show("negative limit", () -> traced(1).limit(-1));
        List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
        Stream<Integer> late = list.stream();
        list.add(4);
        show("late binding", () -> late.toList());
        show("interference", () -> run(() -> list.stream().peek(Laziness::trace).forEach(list::remove)));
        show("closing",
                ()
                        -> run(()
                                        -> Stream.of(1)
                                                   .onClose(() -> trace("a"))
                                                   .map(value -> value)
                                                   .onClose(() -> trace("b"))
                                                   .close()));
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
