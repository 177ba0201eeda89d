package assay;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

public final class LongPipeline extends Pipeline<Long, LongStream> implements LongStream {
    public LongPipeline(Flow<Long> source) { super(source, null); }

    LongPipeline(Flow<Long> flow, Pipeline<?, ?> previous) { super(flow, previous); }

    LongStream then(Flow<Long> next) { return thenLongs(next); }

    public LongStream filter(LongPredicate predicate) { return then(take().filter(predicate::test)); }

    public LongStream takeWhile(LongPredicate predicate) { return then(take().takeWhile(predicate::test)); }

    public LongStream dropWhile(LongPredicate predicate) { return then(take().dropWhile(predicate::test)); }

    public LongStream peek(LongConsumer action) { return then(take().peek(action::accept)); }

    public void forEach(LongConsumer action) { take().forEach(action::accept); }

    public void forEachOrdered(LongConsumer action) { forEach(action); }

    public boolean anyMatch(LongPredicate predicate) { return take().anyMatch(predicate::test); }

    public boolean allMatch(LongPredicate predicate) { return !anyMatch(predicate.negate()); }

    public boolean noneMatch(LongPredicate predicate) { return !anyMatch(predicate); }

    public LongStream map(LongUnaryOperator mapper) { return then(take().map(mapper::applyAsLong)); }

    public <U> Stream<U> mapToObj(LongFunction<? extends U> mapper) {
        return thenObjects(take().map(mapper::apply));
    }

    public IntStream mapToInt(LongToIntFunction mapper) { return thenInts(take().map(mapper::applyAsInt)); }

    public DoubleStream mapToDouble(LongToDoubleFunction mapper) {
        return thenDoubles(take().map(mapper::applyAsDouble));
    }

    public DoubleStream asDoubleStream() { return thenDoubles(take().map(Long::doubleValue)); }

    public LongStream flatMap(LongFunction<? extends LongStream> mapper) {
        return then(take().flatMap(mapper::apply));
    }

    public Stream<Long> boxed() { return thenObjects(take()); }

    public long[] toArray() {
        List<Long> elements = take().toList();
        long[] array = new long[elements.size()];
        for (int i = 0; i < array.length; i++) array[i] = elements.get(i);
        return array;
    }

    public long reduce(long identity, LongBinaryOperator operator) {
        long result = identity;
        for (Flow<Long> flow = take(); flow.advance();) result = operator.applyAsLong(result, flow.current);
        return result;
    }

    public OptionalLong reduce(LongBinaryOperator operator) {
        return unboxed(take().reduce(operator::applyAsLong));
    }

    public <R> R collect(Supplier<R> supplier, ObjLongConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        return take().collect(supplier.get(), accumulator::accept);
    }

    public long sum() { return reduce(0, Long::sum); }

    public OptionalLong min() { return reduce(Math::min); }

    public OptionalLong max() { return reduce(Math::max); }

    public OptionalDouble average() {
        LongSummaryStatistics summary = summaryStatistics();
        return summary.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(summary.getAverage());
    }

    public LongSummaryStatistics summaryStatistics() {
        LongSummaryStatistics summary = new LongSummaryStatistics();
        take().forEach(summary::accept);
        return summary;
    }

    public OptionalLong findFirst() { return unboxed(take().first()); }

    public OptionalLong findAny() { return findFirst(); }

    public PrimitiveIterator.OfLong iterator() { return new Cursor(take()); }

    private static OptionalLong unboxed(Optional<Long> value) {
        return value.isEmpty() ? OptionalLong.empty() : OptionalLong.of(value.get());
    }

    private static final class Cursor extends FlowCursor<Long> implements PrimitiveIterator.OfLong {
        Cursor(Flow<Long> flow) { super(flow); }

        public long nextLong() { return next(); }
    }
}
