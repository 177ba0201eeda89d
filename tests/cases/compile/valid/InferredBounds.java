import java.io.*;
import java.util.*;
import java.util.function.*;

class InferredBounds {
    abstract class Step<A, B> {
        abstract <C> Step<A, C> then(Step<B, C> next);
        <Z> Step<Z, B> after(Step<Z, A> first) { return first.then(this); }
    }

    Object captured(List<?> list) { return Optional.of(list.get(0)).orElse(new Object()); }

    <T> T meet(List<? super T> first, List<? super T> second) { return null; }
    String lowest(List<? super String> first, List<? super CharSequence> second) { return meet(first, second).trim(); }

    <T> List<T> flatten(List<? extends List<? extends T>> lists) { return null; }
    Iterator<Number> nested(List<? extends List<? extends Number>> lists) { return flatten(lists).iterator(); }

    class Animal {}
    class Cat extends Animal {}
    interface Vet<T> {}
    class CatVet implements Vet<Cat> {}
    class AnyVet implements Vet<Animal> {}
    <T> List<T> patients(List<? extends Vet<? super T>> vets) { return null; }
    List<Cat> cats() { return patients(List.of(new CatVet(), new AnyVet())); }

    <T> T either(T first, T second) { return first; }
    <N extends Number & Comparable<? extends Number>> void numbers(List<N> list) {}
    void resolvedEarly(List<Long> longs, List<Integer> integers) { numbers(either(longs, integers)); }
    Serializable arrays() {
        var common = either(new int[0], new long[0]);
        return common;
    }

    <T> T[] fill(UnaryOperator<T> step, T seed) { return null; }
    <T> T pick(Class<T> type, List<? super T> from) { return null; }
    String[] uncheckedArray(UnaryOperator raw) { return fill(raw, ""); }
    String unchecked() { return pick(String.class, new ArrayList()); }

    interface Reader<T> { void read(List<? extends T> list); }
    Reader<?> reader = (List<?> list) -> {};

    void take(IntSupplier source) {}
    void endless() { take(() -> { while (true) { while (true) { break; } } }); }
    void endlessImplicit(Optional<String> text) { text.map(each -> { while (true) { for (;;) { break; } } }); }
}
