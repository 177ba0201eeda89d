import java.util.List;

public class OverridingAtRunTime {
    abstract static class Sink<T> {
        public void put(String text) { System.out.println("text " + text); }

        public abstract void put(T item);
    }

    static class TextSink extends Sink<String> {}

    interface Source<T> {
        T next(T last);
    }

    abstract static class Counter<T extends Number> implements Source<T> {
        public T next(T last) { return last; }
    }

    static class RawCounter extends Counter {}

    static class Doubler extends Counter {
        public Number next(Number last) { return 2 * last.intValue(); }
    }

    static class Box<T> {
        String add(T item) { return "box"; }
    }

    static class Words extends Box<List<String>> {
        String add(List<Integer> numbers) { return "words"; }
    }

    static <T> void fill(Sink<T> sink, T item) { sink.put(item); }

    public static void main(String[] args) {
        fill(new TextSink(), "a");
        Source<Integer> plain = new RawCounter(), doubled = new Doubler();
        System.out.println(plain.next(3) + " " + doubled.next(3));
        Box<List<String>> box = new Words();
        System.out.println(box.add(List.of("a")));
    }
}
