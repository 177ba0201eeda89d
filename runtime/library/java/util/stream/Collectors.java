package java.util.stream;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

public final class Collectors {
    private Collectors() {}

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> factory) {
        return filling(factory, Collection::add);
    }

    public static <T> Collector<T, ?, List<T>> toList() { return toCollection(ArrayList::new); }

    public static <T> Collector<T, ?, Set<T>> toSet() { return toCollection(HashSet::new); }

    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return collectingAndThen(Collectors.<T>toList(), List::copyOf);
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return collectingAndThen(Collectors.<T>toList(), Set::copyOf);
    }

    public static Collector<CharSequence, ?, String> joining() { return joining(""); }

    public static Collector<CharSequence, ?, String> joining(CharSequence delimiter) {
        return joining(delimiter, "", "");
    }

    public static Collector<CharSequence, ?, String> joining(
            CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        return collector(
                () -> new StringJoiner(delimiter, prefix, suffix), StringJoiner::add, StringJoiner::toString);
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(
            Function<? super T, ? extends U> mapper, Collector<? super U, A, R> downstream) {
        BiConsumer<A, ? super U> step = downstream.accumulator();
        return feeding(downstream, (container, element) -> step.accept(container, mapper.apply(element)));
    }

    public static <T, U, A, R> Collector<T, ?, R> flatMapping(
            Function<? super T, ? extends Stream<? extends U>> mapper,
            Collector<? super U, A, R> downstream) {
        BiConsumer<A, ? super U> step = downstream.accumulator();
        return feeding(downstream,
                (container, element)
                        -> Stream.of(element).flatMap(mapper).forEach(part -> step.accept(container, part)));
    }

    public static <T, A, R> Collector<T, ?, R> filtering(
            Predicate<? super T> predicate, Collector<? super T, A, R> downstream) {
        BiConsumer<A, ? super T> step = downstream.accumulator();
        return feeding(downstream, (container, element) -> {
            if (predicate.test(element)) step.accept(container, element);
        });
    }

    public static <T, A, R, RR> Collector<T, A, RR> collectingAndThen(
            Collector<T, A, R> downstream, Function<R, RR> finisher) {
        return collector(
                downstream.supplier(), downstream.accumulator(), downstream.finisher().andThen(finisher));
    }

    public static <T> Collector<T, ?, Long> counting() { return summingLong(element -> 1); }

    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.<T>minBy(order));
    }

    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.<T>maxBy(order));
    }

    public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(ToIntFunction<? super T> mapper) {
        return filling(
                IntSummaryStatistics::new, (summary, element) -> summary.accept(mapper.applyAsInt(element)));
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingInt(mapper), summary -> {
            if (summary.getSum() != (int) summary.getSum()) assay.Inputs.noteOverflow();
            return (int) summary.getSum();
        });
    }

    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingInt(mapper), summary -> summary.getAverage());
    }

    public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(
            ToLongFunction<? super T> mapper) {
        return filling(LongSummaryStatistics::new,
                (summary, element) -> summary.accept(mapper.applyAsLong(element)));
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingLong(mapper), summary -> summary.getSum());
    }

    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingLong(mapper), summary -> summary.getAverage());
    }

    public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(
            ToDoubleFunction<? super T> mapper) {
        return filling(DoubleSummaryStatistics::new,
                (summary, element) -> summary.accept(mapper.applyAsDouble(element)));
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingDouble(mapper), summary -> summary.getSum());
    }

    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingDouble(mapper), summary -> summary.getAverage());
    }

    public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> operator) {
        return reducing(identity, element -> element, operator);
    }

    public static <T, U> Collector<T, ?, U> reducing(
            U identity, Function<? super T, ? extends U> mapper, BinaryOperator<U> operator) {
        return collector(()
                                 -> new Object[] {identity},
                (cell, element)
                        -> cell[0] = operator.apply((U) cell[0], mapper.apply(element)),
                cell -> (U) cell[0]);
    }

    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> operator) {
        BiConsumer<List<T>, T> step = (cell,
                element) -> cell.add(cell.isEmpty() ? element : operator.apply(cell.remove(0), element));
        return collector(
                ArrayList::new, step, cell -> Optional.ofNullable(cell.isEmpty() ? null : cell.get(0)));
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(
            Function<? super T, ? extends K> classifier) {
        return groupingBy(classifier, toList());
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(
            Function<? super T, ? extends K> classifier, Collector<? super T, A, D> downstream) {
        return groupingBy(classifier, HashMap::new, downstream);
    }

    /** The map holds each group's container until the end, when the finished value takes its place. */
    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
            Function<? super T, ? extends K> classifier, Supplier<M> factory,
            Collector<? super T, A, D> downstream) {
        Function<K, A> start = key -> downstream.supplier().get();
        BiConsumer<M, T> step = (groups, element) -> {
            K key = Objects.requireNonNull(
                    classifier.apply(element), "element cannot be mapped to a null key");
            downstream.accumulator().accept(((Map<K, A>) groups).computeIfAbsent(key, start), element);
        };
        return collector(factory, step, groups -> {
            groups.replaceAll((key, container) -> downstream.finisher().apply((A) container));
            return groups;
        });
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> predicate) {
        return partitioningBy(predicate, toList());
    }

    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(
            Predicate<? super T> predicate, Collector<? super T, A, D> downstream) {
        return collector(()
                                 -> new Object[] {downstream.supplier().get(), downstream.supplier().get()},
                (halves, element)
                        -> downstream.accumulator().accept(
                                (A) halves[predicate.test(element) ? 1 : 0], element),
                halves
                -> partition(downstream.finisher().apply((A) halves[0]),
                        downstream.finisher().apply((A) halves[1])));
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return filling(HashMap::new, (map, element) -> putNew(map, key.apply(element), value.apply(element)));
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value, BinaryOperator<U> merger) {
        return toMap(key, value, merger, HashMap::new);
    }

    public static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value,
            BinaryOperator<U> merger, Supplier<M> factory) {
        return filling(
                factory, (map, element) -> map.merge(key.apply(element), value.apply(element), merger));
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends U> value) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value), Map::copyOf);
    }

    public static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends U> value, BinaryOperator<U> merger) {
        return collectingAndThen(Collectors.<T, K, U>toMap(key, value, merger), Map::copyOf);
    }

    public static <T, R1, R2, R> Collector<T, ?, R> teeing(Collector<? super T, ?, R1> first,
            Collector<? super T, ?, R2> second, BiFunction<? super R1, ? super R2, R> merger) {
        Collector<T, Object, R1> left = (Collector<T, Object, R1>) first;
        Collector<T, Object, R2> right = (Collector<T, Object, R2>) second;
        BiConsumer<Object[], T> step = (pair, element) -> {
            left.accumulator().accept(pair[0], element);
            right.accumulator().accept(pair[1], element);
        };
        return collector(()
                                 -> new Object[] {left.supplier().get(), right.supplier().get()},
                step, pair -> merger.apply(left.finisher().apply(pair[0]), right.finisher().apply(pair[1])));
    }

    private static <T, A, R> Collector<T, A, R> collector(
            Supplier<A> start, BiConsumer<A, T> step, Function<A, R> finish) {
        return new CollectorParts<>(start, step, null, finish, Collections.emptySet());
    }

    private static <T, R> Collector<T, R, R> filling(Supplier<R> start, BiConsumer<R, T> step) {
        return collector(start, step, container -> container);
    }

    private static <T, A, R> Collector<T, A, R> feeding(
            Collector<?, A, R> downstream, BiConsumer<A, T> step) {
        return collector(downstream.supplier(), step, downstream.finisher());
    }

    private static <K, V> void putNew(Map<K, V> map, K key, V value) {
        V old = map.putIfAbsent(key, Objects.requireNonNull(value));
        if (old != null) {
            throw new IllegalStateException(
                    "Duplicate key " + key + " (attempted merging values " + old + " and " + value + ")");
        }
    }

    private static <D> Map<Boolean, D> partition(D failed, D passed) {
        Map<Boolean, D> halves = new LinkedHashMap<>();
        halves.put(false, failed);
        halves.put(true, passed);
        return Collections.unmodifiableMap(halves);
    }
}
