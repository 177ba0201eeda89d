import java.util.*;
import java.util.function.*;

/** Overloads that only a lambda's body or a method reference's types can tell apart (JLS 15.12.2). */
public class FunctionOverloads {
    interface Text<T> extends Supplier<T> {}
    static class Echo<T> {
        T back(T value) { return value; }
    }

    static String run(Runnable action) { return "Runnable"; }
    static String run(Supplier<String> source) { return "Supplier"; }

    static String number(IntSupplier source) { return "int"; }
    static String number(DoubleSupplier source) { return "double"; }
    static String number(Supplier<Integer> source) { return "Integer"; }

    static String phase(IntSupplier source, int value) { return "strict"; }
    static String phase(Supplier<String> source, Integer value) { return "loose"; }

    static String choice(Supplier<Integer> source) { return "Supplier"; }
    static String choice(Text<String> source) { return "Text"; }

    static String reference(Consumer<String> action) { return "Consumer"; }
    static String reference(ToIntFunction<String> function) { return "ToIntFunction"; }

    static String nested(Supplier<IntSupplier> source) { return "int"; }
    static String nested(Callable<Supplier<Integer>> source) { return "Integer"; }
    interface Callable<T> { T call(); }

    static String log(String format, Object... values) { return "format"; }
    static String log(String... lines) { return "lines"; }

    static String show(Object value) { return "Object"; }
    static String show(char[] value) { return "char[]"; }

    static <T> T get(Supplier<T> source) { return source.get(); }
    static <C extends Collection<?>> C make(Supplier<C> source) { return source.get(); }
    static <R> R apply(Function<String, R> function) { return function.apply("four"); }

    public static void main(String[] args) {
        boolean yes = args.length == 0;
        final boolean always = true;
        System.out.println(run(() -> System.out.println()) + " " + run(() -> "a".trim()) + " " + run(() -> "a".length()));
        System.out.println(run(() -> { while (true) { while (true) { break; } } }));
        System.out.println(run(() -> { while (always) {} }) + " " + run(() -> { while (yes) {} }));
        System.out.println(number(() -> 1) + " " + number(() -> 1.5) + " " + number(() -> Integer.valueOf(1)));
        System.out.println(number("a"::length) + " " + number(Math::random));
        System.out.println(phase(() -> "a", 1) + " " + phase(() -> 1, 1));
        System.out.println(choice(yes ? () -> 1 : () -> 2) + " " + choice(() -> "a"));
        System.out.println(reference(new Echo<String>()::back) + " " + reference(String::length));
        System.out.println(nested(() -> () -> 1) + " " + nested(() -> () -> null));
        System.out.println(log("hello") + " " + log("hello", 1));
        System.out.println(get(() -> "a"));
        System.out.println(String.valueOf(get(() -> 5)));
        System.out.println(Math.abs(get(() -> -2.5)) + " " + Math.max(get(() -> 3L), 1));
        System.out.println(show(make(LinkedList<Double>::new)));
        double widened = apply(text -> text.length());
        System.out.println(widened);
        Object kept = yes ? get(() -> 1) : 2.0;
        System.out.println(kept + " " + (yes ? get(() -> 1) : 2.0));
        IntSupplier chosen = switch (args.length) {
            default -> {
                int local = 7;
                yield () -> local;
            }
        };
        Object held = "held";
        Function<String, String> bound = held instanceof String text ? other -> text + other : other -> other;
        System.out.println(chosen.getAsInt() + " " + bound.apply("!"));
    }
}
