package java.util;

import java.util.function.Consumer;

public interface Spliterator<T> {
    int DISTINCT = 0x1, SORTED = 0x4, ORDERED = 0x10, SIZED = 0x40, NONNULL = 0x100, IMMUTABLE = 0x400,
        CONCURRENT = 0x1000, SUBSIZED = 0x4000;

    boolean tryAdvance(Consumer<? super T> action);
    Spliterator<T> trySplit();
    long estimateSize();
    int characteristics();

    default void forEachRemaining(Consumer<? super T> action) {
        while (tryAdvance(action)) continue;
    }

    default long getExactSizeIfKnown() { return (characteristics() & SIZED) == 0 ? -1 : estimateSize(); }

    default boolean hasCharacteristics(int wanted) { return (characteristics() & wanted) == wanted; }

    default Comparator<? super T> getComparator() { throw new IllegalStateException(); }
}
