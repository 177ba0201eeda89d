package assay;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

public final class IntPipeline extends Pipeline<Integer, IntStream> implements IntStream {
    public IntPipeline(Flow<Integer> source) { super(source, null); }

    IntPipeline(Flow<Integer> flow, Pipeline<?, ?> previous) { super(flow, previous); }

    IntStream then(Flow<Integer> next) { return thenInts(next); }

    public IntStream filter(IntPredicate predicate) { return then(take().filter(predicate::test)); }

    public IntStream takeWhile(IntPredicate predicate) { return then(take().takeWhile(predicate::test)); }

    public IntStream dropWhile(IntPredicate predicate) { return then(take().dropWhile(predicate::test)); }

    public IntStream peek(IntConsumer action) { return then(take().peek(action::accept)); }

    public void forEach(IntConsumer action) { take().forEach(action::accept); }

    public void forEachOrdered(IntConsumer action) { forEach(action); }

    public boolean anyMatch(IntPredicate predicate) { return take().anyMatch(predicate::test); }

    public boolean allMatch(IntPredicate predicate) { return !anyMatch(predicate.negate()); }

    public boolean noneMatch(IntPredicate predicate) { return !anyMatch(predicate); }

    public IntStream map(IntUnaryOperator mapper) { return then(take().map(mapper::applyAsInt)); }

    public <U> Stream<U> mapToObj(IntFunction<? extends U> mapper) {
        return thenObjects(take().map(mapper::apply));
    }

    public LongStream mapToLong(IntToLongFunction mapper) {
        return thenLongs(take().map(mapper::applyAsLong));
    }

    public DoubleStream mapToDouble(IntToDoubleFunction mapper) {
        return thenDoubles(take().map(mapper::applyAsDouble));
    }

    public LongStream asLongStream() { return thenLongs(take().map(Integer::longValue)); }

    public DoubleStream asDoubleStream() { return thenDoubles(take().map(Integer::doubleValue)); }

    public IntStream flatMap(IntFunction<? extends IntStream> mapper) {
        return then(take().flatMap(mapper::apply));
    }

    public Stream<Integer> boxed() { return thenObjects(take()); }

    public int[] toArray() {
        List<Integer> elements = take().toList();
        int[] array = new int[elements.size()];
        for (int i = 0; i < array.length; i++) array[i] = elements.get(i);
        return array;
    }

    public int reduce(int identity, IntBinaryOperator operator) {
        int result = identity;
        for (Flow<Integer> flow = take(); flow.advance();) result = operator.applyAsInt(result, flow.current);
        return result;
    }

    public OptionalInt reduce(IntBinaryOperator operator) {
        return unboxed(take().reduce(operator::applyAsInt));
    }

    public <R> R collect(Supplier<R> supplier, ObjIntConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        return take().collect(supplier.get(), accumulator::accept);
    }

    public int sum() { return reduce(0, Integer::sum); }

    public OptionalInt min() { return reduce(Math::min); }

    public OptionalInt max() { return reduce(Math::max); }

    public OptionalDouble average() {
        IntSummaryStatistics summary = summaryStatistics();
        return summary.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(summary.getAverage());
    }

    public IntSummaryStatistics summaryStatistics() {
        IntSummaryStatistics summary = new IntSummaryStatistics();
        take().forEach(summary::accept);
        return summary;
    }

    public OptionalInt findFirst() { return unboxed(take().first()); }

    public OptionalInt findAny() { return findFirst(); }

    public PrimitiveIterator.OfInt iterator() { return new Cursor(take()); }

    private static OptionalInt unboxed(Optional<Integer> value) {
        return value.isEmpty() ? OptionalInt.empty() : OptionalInt.of(value.get());
    }

    private static final class Cursor extends FlowCursor<Integer> implements PrimitiveIterator.OfInt {
        Cursor(Flow<Integer> flow) { super(flow); }

        public int nextInt() { return next(); }
    }
}
