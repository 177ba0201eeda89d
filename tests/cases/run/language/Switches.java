import java.util.*;

public class Switches {
    sealed interface Term permits Value, Sum, Sign {}
    record Value(int value) implements Term {}
    record Sum(Term left, Term right) implements Term {}
    enum Sign implements Term { PLUS, MINUS }
    sealed interface Maybe<T> {}
    record Some<T>(T value) implements Maybe<T> {}
    record None<T>() implements Maybe<T> {}
    record Two<A, B>(A first, B second) {}
    record Lamp(Sign sign, boolean on) {}
    record Broken(int value) { public int value() { throw new IllegalStateException("accessor"); } }
    static sealed abstract class Animal {}
    static final class Cat extends Animal {}
    static non-sealed class Dog extends Animal {}

    static int evaluate(Term term) {
        return switch (term) {
            case Value(int value) when value < 0 -> 0;
            case Value value -> value.value();
            case Sum(Value(var a), Value(var b)) -> a + b + 100;
            case Sum(Term left, var right) -> evaluate(left) + evaluate(right);
            case Sign.PLUS -> 1;
            case Sign.MINUS -> -1;
        };
    }
    static int length(Maybe<String> maybe) { return switch (maybe) { case Some(var text) -> text.length(); case None<String> _ -> 0; }; }
    static String meet(Two<Animal, Animal> two) {
        return switch (two) { case Two(Cat _, Cat _), Two(Dog _, Dog _) -> "same"; case Two(Cat _, Dog _) -> "flee"; case Two(Dog _, _) -> "chase"; };
    }
    static String describe(Object object) {
        switch (object) {
            case null: return "null";
            case Integer n when n > 9: return "big";
            case Character _: case Long _: return "scalar";
            case int[] array: return "array" + array.length;
            case List<?> list when !list.isEmpty() && list.get(0) instanceof String s && s.isEmpty(): return "blank" + s;
            default: return "other";
        }
    }
    static int classic(String word) {
        int score = 0;
        switch (word) {
            case "Aa": int local = 1; score += local;
            default: local = 10; score += local;
            case "BB", "c" + "d": score += 100; break;
            case "": return -1;
        }
        return score;
    }
    static String flow(Object object) {
        if (!(object instanceof String text)) { switch (1) { default: return "no"; } }
        while (!(object instanceof Integer number)) object = text.length();
        return text + number;
    }
    public static void main(String[] arguments) {
        System.out.println(evaluate(new Sum(new Sum(new Value(1), new Value(2)), Sign.MINUS)) + " " + length(new Some<>("abc")) + length(new None<>()));
        System.out.println(meet(new Two<>(new Cat(), new Dog() {})) + meet(new Two<>(new Dog(), null)) + flow("ab") + flow(1));
        try { meet(new Two<>(null, null)); } catch (MatchException e) { System.out.println("no match"); }
        try { if ((Object) new Broken(1) instanceof Broken(int n)) System.out.println(n); } catch (RuntimeException e) { System.out.println(e); }
        for (Object each : Arrays.asList(null, 10, 1, 'c', new int[2], List.of(""))) System.out.println(describe(each));
        System.out.println(classic("Aa") + " " + classic("BB") + " " + classic("x") + classic("") + classic("cd"));
        Character letter = 'b';
        var mixed = switch (letter) { case 'a' -> 1; case 'b' -> 2.5f; default -> { try { yield 1 / 0; } finally { System.out.println(); } } };
        Integer boxed = 5;
        System.out.println(mixed + switch (boxed) { case 1, 2 -> "few"; case Integer n when n > 4 -> "many"; case null, default -> "some"; });
        outer:
        for (int row = 0; ; row++) {
            inner: do {
                switch (row) { case 0: continue outer; case 1: continue; case 2: break inner; case 3: break; default: break outer; }
                System.out.println("after " + row);
            } while (false);
            block: { if (row == 1) break block; System.out.println("row " + row); }
        }
        System.out.print("""
            one \
            line\s
              "quoted" \"""
            \ttab""");
    }
}
