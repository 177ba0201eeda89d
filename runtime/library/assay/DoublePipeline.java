package assay;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

public final class DoublePipeline extends Pipeline<Double, DoubleStream> implements DoubleStream {
    public DoublePipeline(Flow<Double> source) { super(source, null); }

    DoublePipeline(Flow<Double> flow, Pipeline<?, ?> previous) { super(flow, previous); }

    DoubleStream then(Flow<Double> next) { return thenDoubles(next); }

    public DoubleStream filter(DoublePredicate predicate) { return then(take().filter(predicate::test)); }

    public DoubleStream takeWhile(DoublePredicate predicate) {
        return then(take().takeWhile(predicate::test));
    }

    public DoubleStream dropWhile(DoublePredicate predicate) {
        return then(take().dropWhile(predicate::test));
    }

    public DoubleStream peek(DoubleConsumer action) { return then(take().peek(action::accept)); }

    public void forEach(DoubleConsumer action) { take().forEach(action::accept); }

    public void forEachOrdered(DoubleConsumer action) { forEach(action); }

    public boolean anyMatch(DoublePredicate predicate) { return take().anyMatch(predicate::test); }

    public boolean allMatch(DoublePredicate predicate) { return !anyMatch(predicate.negate()); }

    public boolean noneMatch(DoublePredicate predicate) { return !anyMatch(predicate); }

    public DoubleStream map(DoubleUnaryOperator mapper) { return then(take().map(mapper::applyAsDouble)); }

    public <U> Stream<U> mapToObj(DoubleFunction<? extends U> mapper) {
        return thenObjects(take().map(mapper::apply));
    }

    public IntStream mapToInt(DoubleToIntFunction mapper) { return thenInts(take().map(mapper::applyAsInt)); }

    public LongStream mapToLong(DoubleToLongFunction mapper) {
        return thenLongs(take().map(mapper::applyAsLong));
    }

    public DoubleStream flatMap(DoubleFunction<? extends DoubleStream> mapper) {
        return then(take().flatMap(mapper::apply));
    }

    public Stream<Double> boxed() { return thenObjects(take()); }

    public double[] toArray() {
        List<Double> elements = take().toList();
        double[] array = new double[elements.size()];
        for (int i = 0; i < array.length; i++) array[i] = elements.get(i);
        return array;
    }

    public double reduce(double identity, DoubleBinaryOperator operator) {
        double result = identity;
        for (Flow<Double> flow = take(); flow.advance();)
            result = operator.applyAsDouble(result, flow.current);
        return result;
    }

    public OptionalDouble reduce(DoubleBinaryOperator operator) {
        return unboxed(take().reduce(operator::applyAsDouble));
    }

    public <R> R collect(Supplier<R> supplier, ObjDoubleConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        return take().collect(supplier.get(), accumulator::accept);
    }

    public double sum() { return summaryStatistics().getSum(); }

    public OptionalDouble min() { return reduce(Math::min); }

    public OptionalDouble max() { return reduce(Math::max); }

    public OptionalDouble average() {
        DoubleSummaryStatistics summary = summaryStatistics();
        return summary.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(summary.getAverage());
    }

    public DoubleSummaryStatistics summaryStatistics() {
        DoubleSummaryStatistics summary = new DoubleSummaryStatistics();
        take().forEach(summary::accept);
        return summary;
    }

    public OptionalDouble findFirst() { return unboxed(take().first()); }

    public OptionalDouble findAny() { return findFirst(); }

    public PrimitiveIterator.OfDouble iterator() { return new Cursor(take()); }

    private static OptionalDouble unboxed(Optional<Double> value) {
        return value.isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(value.get());
    }

    private static final class Cursor extends FlowCursor<Double> implements PrimitiveIterator.OfDouble {
        Cursor(Flow<Double> flow) { super(flow); }

        public double nextDouble() { return next(); }
    }
}
