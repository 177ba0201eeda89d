package java.util.stream;

import assay.Flow;
import assay.ObjectPipeline;
import assay.Pipeline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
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
import java.util.function.UnaryOperator;

public interface Stream<T> extends BaseStream<T, Stream<T>> {
    Stream<T> filter(Predicate<? super T> predicate);
    Stream<T> takeWhile(Predicate<? super T> predicate);
    Stream<T> dropWhile(Predicate<? super T> predicate);
    Stream<T> peek(Consumer<? super T> action);
    Stream<T> distinct();
    Stream<T> sorted();
    Stream<T> limit(long count);
    Stream<T> skip(long count);
    long count();
    void forEach(Consumer<? super T> action);
    void forEachOrdered(Consumer<? super T> action);
    boolean anyMatch(Predicate<? super T> predicate);
    boolean allMatch(Predicate<? super T> predicate);
    boolean noneMatch(Predicate<? super T> predicate);
    Stream<T> sorted(Comparator<? super T> order);
    <R> Stream<R> map(Function<? super T, ? extends R> mapper);
    <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> mapper);
    IntStream mapToInt(ToIntFunction<? super T> mapper);
    IntStream flatMapToInt(Function<? super T, ? extends IntStream> mapper);
    LongStream mapToLong(ToLongFunction<? super T> mapper);
    LongStream flatMapToLong(Function<? super T, ? extends LongStream> mapper);
    DoubleStream mapToDouble(ToDoubleFunction<? super T> mapper);
    DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> mapper);
    Object[] toArray();
    <A> A[] toArray(IntFunction<A[]> generator);
    List<T> toList();
    T reduce(T identity, BinaryOperator<T> accumulator);
    Optional<T> reduce(BinaryOperator<T> accumulator);
    <U> U reduce(U identity, BiFunction<U, ? super T, U> accumulator, BinaryOperator<U> combiner);
    <R> R collect(Supplier<R> supplier, BiConsumer<R, ? super T> accumulator, BiConsumer<R, R> combiner);
    <R, A> R collect(Collector<? super T, A, R> collector);
    Optional<T> min(Comparator<? super T> order);
    Optional<T> max(Comparator<? super T> order);
    Optional<T> findFirst();
    Optional<T> findAny();

    default<R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> mapper) {
        return flatMap(element -> {
            Builder<R> results = builder();
            mapper.accept(element, results);
            return results.build();
        });
    }

    static <T> Stream<T> empty() { return Collections.<T>emptyList().stream(); }

    static <T> Stream<T> of(T element) {
        return new ObjectPipeline<>(Flow.indexed(0, 1, false, index -> element));
    }

    static <T> Stream<T> of(T... elements) { return Arrays.stream(elements); }

    static <T> Stream<T> ofNullable(T element) { return element == null ? empty() : of(element); }

    static <T> Stream<T> iterate(T seed, UnaryOperator<T> next) {
        return iterate(seed, element -> true, next);
    }

    static <T> Stream<T> iterate(T seed, Predicate<? super T> hasNext, UnaryOperator<T> next) {
        return new ObjectPipeline<>(Flow.iterate(seed, hasNext, next));
    }

    static <T> Stream<T> generate(Supplier<? extends T> supplier) {
        return new ObjectPipeline<>(Flow.generate(supplier));
    }

    static <T> Stream<T> concat(Stream<? extends T> first, Stream<? extends T> second) {
        return Pipeline.concat((Stream<T>) first, second);
    }

    static <T> Builder<T> builder() {
        return new Builder<T>() {
            private List<T> elements = new ArrayList<>();

            public void accept(T element) {
                if (elements == null) throw new IllegalStateException();
                elements.add(element);
            }

            public Stream<T> build() {
                if (elements == null) throw new IllegalStateException();
                Stream<T> stream = elements.stream();
                elements = null;
                return stream;
            }
        };
    }

    interface Builder<T> extends Consumer<T> {
        Stream<T> build();

        default Builder<T> add(T element) {
            accept(element);
            return this;
        }
    }
}
