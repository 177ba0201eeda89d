import java.util.*;
import java.util.function.*;

/** Where a value of the wrong class, let in by an unchecked cast, is found out. */
public class CastPlaces {
    static class Box<T> {
        T value;
        T[] values;
        T get() { return value; }
    }
    static class Pair<T extends CharSequence & Comparable<T>> {
        int compare(List<T> list) { return list.get(0).compareTo(null); }
    }
    @SuppressWarnings("unchecked")
    static <T> T any(Object value) { return (T) value; }
    static <U> void take(U value) {}
    static <U> void takeAll(U... values) {}
    static void object(Object value) {}
    static void objects(Object... values) {}
    static void sequence(CharSequence value) {}
    static Object returned(Box<String> box) { return box.get(); }

    static void attempt(String name, Runnable action) {
        try {
            action.run();
            System.out.println(name + ": nothing");
        } catch (RuntimeException e) {
            System.out.println(name + ": " + e.getClass().getSimpleName());
        }
    }

    @SuppressWarnings("unchecked")
    public static void main(String[] args) {
        Box<Object> real = new Box<>();
        real.value = new StringBuilder("x");
        real.values = new Object[] {1};
        Box<String> box = any(real);
        Box<Integer> numbers = any(real);
        List<String> list = any(new ArrayList<>(List.of(new StringBuilder())));
        boolean yes = args.length == 0;
        attempt("statement", () -> { box.get(); });
        attempt("to Object", () -> { Object o = box.get(); });
        attempt("to CharSequence", () -> { CharSequence o = box.get(); });
        attempt("var", () -> { var o = box.get(); });
        attempt("field to Object", () -> { Object o = box.value; });
        attempt("returned", () -> returned(box));
        attempt("Object argument", () -> object(box.get()));
        attempt("CharSequence argument", () -> sequence(box.get()));
        attempt("inferred argument", () -> take(box.get()));
        attempt("member argument", () -> new ArrayList<String>().add(box.get()));
        attempt("constructor argument", () -> new AbstractMap.SimpleEntry<String, String>(box.get(), ""));
        attempt("inferred varargs", () -> takeAll(box.get()));
        attempt("Object varargs", () -> objects(box.get()));
        attempt("cast to Object", () -> { Object o = (Object) box.get(); });
        attempt("cast to CharSequence", () -> { Object o = (CharSequence) box.get(); });
        attempt("receiver", () -> box.get().hashCode());
        attempt("getClass", () -> box.get().getClass());
        attempt("concatenation", () -> { String s = "" + box.get(); });
        attempt("concatenated number", () -> { String s = "" + numbers.get(); });
        attempt("concatenated thrice", () -> { String s = "" + yes + numbers.get(); });
        attempt("appended", () -> { String s = ""; s += box.get(); });
        attempt("appended number", () -> { String s = ""; s += numbers.get(); });
        attempt("null test", () -> { boolean b = box.get() == null; });
        attempt("comparison", () -> { boolean b = box.get() == "x"; });
        attempt("instanceof", () -> { boolean b = box.get() instanceof Comparable; });
        attempt("pattern", () -> { boolean b = box.get() instanceof Comparable<?> c; });
        attempt("conditional", () -> { Object o = yes ? box.get() : "x"; });
        attempt("conditional argument", () -> object(yes ? box.get() : "x"));
        attempt("conditional operand", () -> { boolean b = (yes ? box.get() : "x") == null; });
        attempt("switch value", () -> { Object o = switch (args.length) { default -> box.get(); }; });
        attempt("selector", () -> { switch (box.get()) { case CharSequence c -> {} } });
        attempt("parentheses", () -> { Object o = (box.get()); });
        attempt("synchronized", () -> { synchronized (box.get()) {} });
        attempt("stored in a field", () -> new Box<String>().value = box.get());
        attempt("length", () -> { int n = box.values.length; });
        attempt("element", () -> { Object o = box.values[0]; });
        attempt("array to Object", () -> { Object o = box.values; });
        attempt("loop over an array", () -> { for (Object o : box.values) {} });
        attempt("loop as Object", () -> { for (Object o : list) {} });
        attempt("loop as CharSequence", () -> { for (CharSequence o : list) {} });
        attempt("lambda parameter", () -> list.forEach(s -> {}));
        attempt("lambda result", () -> { Supplier<String> s = () -> box.get(); s.get(); });
        attempt("reference result", () -> { Supplier<String> s = box::get; s.get(); });
        attempt("reference parameter", () -> list.forEach(CastPlaces::object));
        attempt("reference receiver", () -> list.forEach(Object::hashCode));
        attempt("bound receiver", () -> { Runnable r = box.get()::hashCode; });
        attempt("second bound", () -> new Pair<String>().compare(any(List.of(java.util.List.of()))));
        String[] names = {"a"};
        Object[][] holder = new Object[1][];
        attempt("store through a cast", () -> ((Object[]) names)[0] = 1);
        attempt("store through an assignment", () -> (holder[0] = names)[0] = 1);
        attempt("store through a conditional", () -> (yes ? names : new Object[1])[0] = 1);
        attempt("store through a clone", () -> ((Object[]) names).clone()[0] = 1);
    }
}
