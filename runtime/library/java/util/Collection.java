package java.util;

import assay.Flow;
import assay.IteratorSpliterator;
import assay.ObjectPipeline;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

public interface Collection<E> extends Iterable<E> {
    int size();
    boolean isEmpty();
    boolean contains(Object element);
    Iterator<E> iterator();
    Object[] toArray();
    <T> T[] toArray(T[] target);
    boolean add(E element);
    boolean remove(Object element);
    boolean containsAll(Collection<?> other);
    boolean addAll(Collection<? extends E> other);
    boolean removeAll(Collection<?> other);
    boolean retainAll(Collection<?> other);
    void clear();
    boolean equals(Object other);
    int hashCode();

    default<T> T[] toArray(IntFunction<T[]> generator) { return toArray(generator.apply(0)); }

    default boolean removeIf(Predicate<? super E> filter) {
        return Elements.removeMatching(iterator(), Objects.requireNonNull(filter));
    }

    default Spliterator<E> spliterator() {
        return new IteratorSpliterator<>(this, IteratorSpliterator.UNKNOWN);
    }

    default Stream<E> stream() { return new ObjectPipeline<>(Flow.over(this)); }

    default Stream<E> parallelStream() { return stream().parallel(); }
}
