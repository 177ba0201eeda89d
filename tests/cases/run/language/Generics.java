import java.util.*;
import java.util.function.*;

public class Generics {
    static <T extends Comparable<? super T>> T largest(Collection<? extends T> items) {
        Iterator<? extends T> walk = items.iterator();
        T best = walk.next();
        while (walk.hasNext()) { T next = walk.next(); if (next.compareTo(best) > 0) best = next; }
        return best;
    }
    static <T> void copy(List<? super T> to, List<? extends T> from) { for (T item : from) to.add(item); }
    static void swap(List<?> list) { swapCaptured(list); }
    static <T> void swapCaptured(List<T> list) { list.set(0, list.set(1, list.get(0))); }
    static <T extends Number & Comparable<T>> double gap(T a, T b) { return a.compareTo(b) * (a.doubleValue() - b.doubleValue()); }
    @SafeVarargs static <T> T[] all(T... items) { return items; }
    static <T> T either(boolean first, T a, T b) { return first ? a : b; }
    @SuppressWarnings("unchecked") static <T> T forced(Object value) { return (T) value; }
    static <E extends Enum<E>> E last(E[] values) { return values[values.length - 1]; }
    static <X extends Exception> void raise(X exception) throws X { throw exception; }
    static abstract class Builder<B extends Builder<B>> { String text = ""; abstract B self(); B add(String more) { text += more; return self(); } }
    static class Loud extends Builder<Loud> { Loud self() { return this; } Loud shout() { return add("!"); } }
    static class Stack<T extends Comparable<T>> {
        @SuppressWarnings("unchecked") T[] items = (T[]) new Comparable[4];
        <U extends T> Stack(U first) { items[0] = first; }
    }
    interface Visitor<R> { R leaf(int value); <S> S other(S value); }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] arguments) {
        List<Number> numbers = new ArrayList<>(List.of(1, 2.5));
        copy(numbers, Arrays.asList(3L));
        swap(numbers);
        System.out.println(numbers + largest(Set.of("a", "b")) + gap(1, 4) + last(Thread.class == null ? null : java.time.DayOfWeek.values()));
        System.out.println(all("a", "b").getClass().getSimpleName() + all(1, 2).length + either(true, 1, "s") + either(false, 1, 2.0).intValue());
        long widened = either(true, 1, 2);
        int sum = Generics.<Integer>forced(3) + largest(List.of(1, 2));
        double real = Math.max(either(true, 1, 2), 1.5);
        System.out.println(widened + " " + sum + real + new Loud().add("a").shout().add("b").text);
        List raw = new ArrayList<String>();
        raw.add(1);
        List<String> polluted = raw;
        Object fine = polluted.get(0);
        try { String text = polluted.get(0); } catch (ClassCastException e) { System.out.println(fine + e.getMessage()); }
        try { String[] texts = new Stack<String>("a").items; } catch (ClassCastException e) { System.out.println(e.getMessage()); }
        try { raise(new java.io.IOException("io")); } catch (java.io.IOException e) { System.out.println(e); }
        Map<String, List<? extends Number>> map = new TreeMap<>();
        map.put("a", List.of(1));
        map.put("b", Collections.emptyList());
        for (var entry : map.entrySet()) for (var number : entry.getValue()) System.out.println(number.intValue());
        List<List<Integer>> nested = new ArrayList<>(Collections.nCopies(2, new ArrayList<>()));
        nested.get(0).add(sum > 0 ? 1 : null);
        List<Integer>[] buckets = new List[2];
        buckets[0] = sum > 0 ? new ArrayList<>() : Collections.emptyList();
        Comparable<String> comparable = (Comparable<String> & CharSequence) "text";
        System.out.println(nested + "" + buckets[0] + comparable.compareTo("a"));
        List<? super Integer> sink = numbers;
        sink.add(4);
        Class<? extends Number> kind = numbers.get(0).getClass();
        Optional<? extends List<? extends Number>> maybe = Optional.of(List.of(1));
        System.out.println(kind.getName() + maybe.map(list -> list.get(0)).map(Number::intValue).orElse(0));
        char letter = either(true, 'a', 'b');
        System.out.println(letter + 1 + String.valueOf(either(true, 'a', 'b')) + Objects.requireNonNullElse(null, 3));
    }
}
