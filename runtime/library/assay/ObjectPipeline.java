package assay;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collector;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

public final class ObjectPipeline<T> extends Pipeline<T, Stream<T>> implements Stream<T> {
    public ObjectPipeline(Flow<T> source) { super(source, null); }

    ObjectPipeline(Flow<T> flow, Pipeline<?, ?> previous) { super(flow, previous); }

    Stream<T> then(Flow<T> next) { return thenObjects(next); }

    public Stream<T> filter(Predicate<? super T> predicate) { return then(take().filter(predicate)); }

    public Stream<T> takeWhile(Predicate<? super T> predicate) { return then(take().takeWhile(predicate)); }

    public Stream<T> dropWhile(Predicate<? super T> predicate) { return then(take().dropWhile(predicate)); }

    public Stream<T> peek(Consumer<? super T> action) { return then(take().peek(action)); }

    public void forEach(Consumer<? super T> action) { take().forEach(action); }

    public void forEachOrdered(Consumer<? super T> action) { forEach(action); }

    public boolean anyMatch(Predicate<? super T> predicate) { return take().anyMatch(predicate); }

    public boolean allMatch(Predicate<? super T> predicate) { return !anyMatch(predicate.negate()); }

    public boolean noneMatch(Predicate<? super T> predicate) { return !anyMatch(predicate); }

    public Stream<T> sorted(Comparator<? super T> order) {
        return then(take().sorted(Objects.requireNonNull(order)));
    }

    public <R> Stream<R> map(Function<? super T, ? extends R> mapper) {
        return thenObjects(take().map(mapper));
    }

    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> mapper) {
        return thenObjects(take().flatMap(mapper));
    }

    public IntStream mapToInt(ToIntFunction<? super T> mapper) {
        return thenInts(take().map(mapper::applyAsInt));
    }

    public IntStream flatMapToInt(Function<? super T, ? extends IntStream> mapper) {
        return thenInts(take().flatMap(mapper));
    }

    public LongStream mapToLong(ToLongFunction<? super T> mapper) {
        return thenLongs(take().map(mapper::applyAsLong));
    }

    public LongStream flatMapToLong(Function<? super T, ? extends LongStream> mapper) {
        return thenLongs(take().flatMap(mapper));
    }

    public DoubleStream mapToDouble(ToDoubleFunction<? super T> mapper) {
        return thenDoubles(take().map(mapper::applyAsDouble));
    }

    public DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> mapper) {
        return thenDoubles(take().flatMap(mapper));
    }

    public Object[] toArray() { return take().toList().toArray(); }

    public <A> A[] toArray(IntFunction<A[]> generator) {
        List<T> elements = take().toList();
        return elements.toArray(generator.apply(elements.size()));
    }

    public List<T> toList() { return Collections.unmodifiableList((List<T>) Arrays.asList(toArray())); }

    public T reduce(T identity, BinaryOperator<T> accumulator) { return take().fold(identity, accumulator); }

    public Optional<T> reduce(BinaryOperator<T> accumulator) { return take().reduce(accumulator); }

    public <U> U reduce(U identity, BiFunction<U, ? super T, U> accumulator, BinaryOperator<U> combiner) {
        return take().fold(identity, accumulator);
    }

    public <R> R collect(
            Supplier<R> supplier, BiConsumer<R, ? super T> accumulator, BiConsumer<R, R> combiner) {
        return take().collect(supplier.get(), accumulator);
    }

    public <R, A> R collect(Collector<? super T, A, R> collector) {
        A container = take().collect(collector.supplier().get(), collector.accumulator());
        boolean finished = collector.characteristics().contains(Collector.Characteristics.IDENTITY_FINISH);
        return finished ? (R) container : collector.finisher().apply(container);
    }

    public Optional<T> min(Comparator<? super T> order) { return reduce(BinaryOperator.minBy(order)); }

    public Optional<T> max(Comparator<? super T> order) { return reduce(BinaryOperator.maxBy(order)); }

    public Optional<T> findFirst() { return take().first(); }

    public Optional<T> findAny() { return findFirst(); }

    public Iterator<T> iterator() { return new FlowCursor<>(take()); }
}
