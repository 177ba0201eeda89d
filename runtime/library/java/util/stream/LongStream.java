package java.util.stream;

import assay.Flow;
import assay.LongPipeline;
import assay.Pipeline;
import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;

public interface LongStream extends BaseStream<Long, LongStream> {
    LongStream filter(LongPredicate predicate);
    LongStream takeWhile(LongPredicate predicate);
    LongStream dropWhile(LongPredicate predicate);
    LongStream peek(LongConsumer action);
    LongStream distinct();
    LongStream sorted();
    LongStream limit(long count);
    LongStream skip(long count);
    long count();
    void forEach(LongConsumer action);
    void forEachOrdered(LongConsumer action);
    boolean anyMatch(LongPredicate predicate);
    boolean allMatch(LongPredicate predicate);
    boolean noneMatch(LongPredicate predicate);
    LongStream map(LongUnaryOperator mapper);
    <U> Stream<U> mapToObj(LongFunction<? extends U> mapper);
    IntStream mapToInt(LongToIntFunction mapper);
    DoubleStream mapToDouble(LongToDoubleFunction mapper);
    DoubleStream asDoubleStream();
    LongStream flatMap(LongFunction<? extends LongStream> mapper);
    Stream<Long> boxed();
    long[] toArray();
    long reduce(long identity, LongBinaryOperator operator);
    OptionalLong reduce(LongBinaryOperator operator);
    <R> R collect(Supplier<R> supplier, ObjLongConsumer<R> accumulator, BiConsumer<R, R> combiner);
    long sum();
    OptionalLong min();
    OptionalLong max();
    OptionalDouble average();
    LongSummaryStatistics summaryStatistics();
    OptionalLong findFirst();
    OptionalLong findAny();
    LongStream sequential();
    LongStream parallel();
    PrimitiveIterator.OfLong iterator();

    static LongStream empty() { return of(new long[0]); }

    static LongStream of(long value) { return of(new long[] {value}); }

    static LongStream of(long... values) { return Arrays.stream(values); }

    static LongStream iterate(long seed, LongUnaryOperator next) {
        return iterate(seed, value -> true, next);
    }

    static LongStream iterate(long seed, LongPredicate hasNext, LongUnaryOperator next) {
        return new LongPipeline(Flow.<Long>iterate(seed, hasNext::test, next::applyAsLong));
    }

    static LongStream generate(LongSupplier supplier) {
        return new LongPipeline(Flow.generate(supplier::getAsLong));
    }

    static LongStream concat(LongStream first, LongStream second) { return Pipeline.concat(first, second); }

    static LongStream range(long from, long to) {
        return new LongPipeline(Flow.indexed(from, to, false, index -> index));
    }

    static LongStream rangeClosed(long from, long last) {
        return last < Long.MAX_VALUE ? range(from, last + 1) : concat(range(from, last), of(last));
    }

    static Builder builder() {
        Stream.Builder<Long> boxes = Stream.builder();
        return new Builder() {
            public void accept(long value) { boxes.accept(value); }

            public LongStream build() { return boxes.build().mapToLong(value -> value); }
        };
    }

    interface Builder extends LongConsumer {
        LongStream build();

        default Builder add(long value) {
            accept(value);
            return this;
        }
    }
}
