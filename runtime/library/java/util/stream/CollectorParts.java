package java.util.stream;

import assay.Machine;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A collector made of its functions. Those of Collectors have no combiner, since no stream runs in parallel.
 */
final class CollectorParts<T, A, R> implements Collector<T, A, R> {
    private final Supplier<A> supplier;
    private final BiConsumer<A, T> accumulator;
    private final BinaryOperator<A> combiner;
    private final Function<A, R> finisher;
    private final Set<Characteristics> characteristics;

    CollectorParts(Supplier<A> supplier, BiConsumer<A, T> accumulator, BinaryOperator<A> combiner,
            Function<A, R> finisher, Set<Characteristics> characteristics) {
        this.supplier = supplier;
        this.accumulator = accumulator;
        this.combiner = combiner;
        this.finisher = finisher;
        this.characteristics = characteristics;
    }

    public Supplier<A> supplier() { return supplier; }

    public BiConsumer<A, T> accumulator() { return accumulator; }

    public BinaryOperator<A> combiner() {
        if (combiner == null) throw Machine.unsupported("the combiner of a standard collector");
        return combiner;
    }

    public Function<A, R> finisher() { return finisher; }

    public Set<Characteristics> characteristics() { return characteristics; }
}
