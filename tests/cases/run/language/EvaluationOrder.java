import java.util.*;
import java.util.function.*;

public class EvaluationOrder {
    static String log = "";
    static <T> T note(T value) { log += value + ";"; return value; }
    static class Loud { public String toString() { log += "text;"; return null; } }
    static class Cell { int value; static int shared; static Cell none() { log += "none;"; return null; } }
    class Inner { Inner(int ignored) {} }
    static int keptParameter(int n) { try { return n; } finally { n = 9; } }
    static int yielded(int n) { return n + switch (n) { default -> { try { yield n; } finally { n = 100; } } } + n; }
    static <T extends Object & Comparable<T>> int order(T a, T b) { Function<T, Integer> compare = a::compareTo; return compare.apply(b); }
    static <T extends Integer> long widen(T value) { return value; }

    public static void main(String[] arguments) {
        int[] cells = {0, 1, 2};
        int at = 0;
        cells[at++] = cells[at++] + at;
        cells[at] = at = 0;
        at += at++ + ++at;
        System.out.println(Arrays.toString(cells) + at + keptParameter(1) + yielded(1) + order("a", "b") + widen(3));
        try { Cell.none().value = note(1); } catch (NullPointerException e) { log += "assigned;"; }
        try { Cell.none().value += note(2); } catch (NullPointerException e) { log += "added;"; }
        try { cells[note(7)] = note(3); } catch (ArrayIndexOutOfBoundsException e) { log += "index;"; }
        try { int[][] grid = new int[note(-1)][note(4)]; } catch (NegativeArraySizeException e) { log += e.getMessage(); }
        try { ((EvaluationOrder) null).new Inner(note(5)); } catch (NullPointerException e) { log += "outer;"; }
        Cell.none().shared++;
        String text = new Loud() + "" + note(6) + new Loud();
        String pair = new Loud() + note("x");
        System.out.println(log + text + pair + Cell.shared);
        String word = "a";
        Supplier<String> bound = word::toUpperCase;
        word += word = "b";
        Cell first = new Cell(), second = first;
        first.value = (first = new Cell()).value + 1;
        System.out.println(bound.get() + word + first.value + second.value);
        byte small = (byte) 200;
        small >>>= 1;
        char letter = 'a';
        letter *= 1.01;
        long big = 1 << 33L;
        Object choice = at > 0 ? small : letter, boxed = at > 0 ? (Object) 1 : 2.0;
        System.out.println(small + " " + letter + big + choice + boxed + (at > 0 ? 1 : 'a') + (at > 0 ? 98 : letter));
        for (int each : cells) { cells = null; System.out.print(each); }
        List<Supplier<Integer>> later = new ArrayList<>();
        for (Object each : List.of(1, "a", 2)) if (each instanceof Integer n) later.add(() -> n * 2);
        for (long each : List.of(1, 2)) later.add(() -> (int) each);
        later.forEach(each -> System.out.print(each.get()));
        System.out.println();
    }
}
