package java.util.stream;

import assay.DoublePipeline;
import assay.Pipeline;
import assay.Flow;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;

public interface DoubleStream extends BaseStream<Double, DoubleStream> {
    DoubleStream filter(DoublePredicate predicate);
    DoubleStream takeWhile(DoublePredicate predicate);
    DoubleStream dropWhile(DoublePredicate predicate);
    DoubleStream peek(DoubleConsumer action);
    DoubleStream distinct();
    DoubleStream sorted();
    DoubleStream limit(long count);
    DoubleStream skip(long count);
    long count();
    void forEach(DoubleConsumer action);
    void forEachOrdered(DoubleConsumer action);
    boolean anyMatch(DoublePredicate predicate);
    boolean allMatch(DoublePredicate predicate);
    boolean noneMatch(DoublePredicate predicate);
    DoubleStream map(DoubleUnaryOperator mapper);
    <U> Stream<U> mapToObj(DoubleFunction<? extends U> mapper);
    IntStream mapToInt(DoubleToIntFunction mapper);
    LongStream mapToLong(DoubleToLongFunction mapper);
    DoubleStream flatMap(DoubleFunction<? extends DoubleStream> mapper);
    Stream<Double> boxed();
    double[] toArray();
    double reduce(double identity, DoubleBinaryOperator operator);
    OptionalDouble reduce(DoubleBinaryOperator operator);
    <R> R collect(Supplier<R> supplier, ObjDoubleConsumer<R> accumulator, BiConsumer<R, R> combiner);
    double sum();
    OptionalDouble min();
    OptionalDouble max();
    OptionalDouble average();
    DoubleSummaryStatistics summaryStatistics();
    OptionalDouble findFirst();
    OptionalDouble findAny();
    DoubleStream sequential();
    DoubleStream parallel();
    PrimitiveIterator.OfDouble iterator();

    static DoubleStream empty() { return of(new double[0]); }

    static DoubleStream of(double value) { return of(new double[] {value}); }

    static DoubleStream of(double... values) { return Arrays.stream(values); }

    static DoubleStream iterate(double seed, DoubleUnaryOperator next) {
        return iterate(seed, value -> true, next);
    }

    static DoubleStream iterate(double seed, DoublePredicate hasNext, DoubleUnaryOperator next) {
        return new DoublePipeline(Flow.<Double>iterate(seed, hasNext::test, next::applyAsDouble));
    }

    static DoubleStream generate(DoubleSupplier supplier) {
        return new DoublePipeline(Flow.generate(supplier::getAsDouble));
    }

    static DoubleStream concat(DoubleStream first, DoubleStream second) {
        return Pipeline.concat(first, second);
    }

    static Builder builder() {
        Stream.Builder<Double> boxes = Stream.builder();
        return new Builder() {
            public void accept(double value) { boxes.accept(value); }

            public DoubleStream build() { return boxes.build().mapToDouble(value -> value); }
        };
    }

    interface Builder extends DoubleConsumer {
        DoubleStream build();

        default Builder add(double value) {
            accept(value);
            return this;
        }
    }
}
