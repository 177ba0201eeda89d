package java.util.stream;

import assay.Flow;
import assay.IntPipeline;
import assay.Pipeline;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

public interface IntStream extends BaseStream<Integer, IntStream> {
    IntStream filter(IntPredicate predicate);
    IntStream takeWhile(IntPredicate predicate);
    IntStream dropWhile(IntPredicate predicate);
    IntStream peek(IntConsumer action);
    IntStream distinct();
    IntStream sorted();
    IntStream limit(long count);
    IntStream skip(long count);
    long count();
    void forEach(IntConsumer action);
    void forEachOrdered(IntConsumer action);
    boolean anyMatch(IntPredicate predicate);
    boolean allMatch(IntPredicate predicate);
    boolean noneMatch(IntPredicate predicate);
    IntStream map(IntUnaryOperator mapper);
    <U> Stream<U> mapToObj(IntFunction<? extends U> mapper);
    LongStream mapToLong(IntToLongFunction mapper);
    DoubleStream mapToDouble(IntToDoubleFunction mapper);
    LongStream asLongStream();
    DoubleStream asDoubleStream();
    IntStream flatMap(IntFunction<? extends IntStream> mapper);
    Stream<Integer> boxed();
    int[] toArray();
    int reduce(int identity, IntBinaryOperator operator);
    OptionalInt reduce(IntBinaryOperator operator);
    <R> R collect(Supplier<R> supplier, ObjIntConsumer<R> accumulator, BiConsumer<R, R> combiner);
    int sum();
    OptionalInt min();
    OptionalInt max();
    OptionalDouble average();
    IntSummaryStatistics summaryStatistics();
    OptionalInt findFirst();
    OptionalInt findAny();
    IntStream sequential();
    IntStream parallel();
    PrimitiveIterator.OfInt iterator();

    static IntStream empty() { return of(new int[0]); }

    static IntStream of(int value) { return of(new int[] {value}); }

    static IntStream of(int... values) { return Arrays.stream(values); }

    static IntStream iterate(int seed, IntUnaryOperator next) { return iterate(seed, value -> true, next); }

    static IntStream iterate(int seed, IntPredicate hasNext, IntUnaryOperator next) {
        return new IntPipeline(Flow.<Integer>iterate(seed, hasNext::test, next::applyAsInt));
    }

    static IntStream generate(IntSupplier supplier) {
        return new IntPipeline(Flow.generate(supplier::getAsInt));
    }

    static IntStream concat(IntStream first, IntStream second) { return Pipeline.concat(first, second); }

    static IntStream range(int from, int to) {
        return new IntPipeline(Flow.indexed(from, to, false, index -> (int) index));
    }

    static IntStream rangeClosed(int from, int last) {
        return new IntPipeline(Flow.indexed(from, last + 1L, false, index -> (int) index));
    }

    static Builder builder() {
        Stream.Builder<Integer> boxes = Stream.builder();
        return new Builder() {
            public void accept(int value) { boxes.accept(value); }

            public IntStream build() { return boxes.build().mapToInt(value -> value); }
        };
    }

    interface Builder extends IntConsumer {
        IntStream build();

        default Builder add(int value) {
            accept(value);
            return this;
        }
    }
}
