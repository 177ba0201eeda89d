package java.util;

import assay.IteratorSpliterator;
import assay.Machine;

public final class Spliterators {
    private Spliterators() {}

    public static <T> Spliterator<T> spliteratorUnknownSize(
            Iterator<? extends T> cursor, int characteristics) {
        return new IteratorSpliterator<>(Objects.requireNonNull(cursor), Long.MAX_VALUE,
                characteristics & ~(Spliterator.SIZED | Spliterator.SUBSIZED));
    }

    public static <T> Spliterator<T> spliterator(
            Iterator<? extends T> cursor, long size, int characteristics) {
        return new IteratorSpliterator<>(Objects.requireNonNull(cursor), size, sized(characteristics));
    }

    public static <T> Spliterator<T> spliterator(Collection<? extends T> collection, int characteristics) {
        return new IteratorSpliterator<>(Objects.requireNonNull(collection), sized(characteristics));
    }

    public static <T> Spliterator<T> spliterator(Object[] array, int characteristics) {
        return spliterator(array, 0, array.length, characteristics);
    }

    public static <T> Spliterator<T> spliterator(Object[] array, int from, int to, int characteristics) {
        throw Machine.unsupported("a Spliterator of an array");
    }

    private static int sized(int characteristics) {
        return (characteristics & Spliterator.CONCURRENT) != 0
                ? characteristics
                : characteristics | Spliterator.SIZED | Spliterator.SUBSIZED;
    }

    public abstract static class AbstractSpliterator<T> implements Spliterator<T> {
        private final long size;
        private final int characteristics;

        protected AbstractSpliterator(long size, int characteristics) {
            this.size = size;
            this.characteristics =
                    (characteristics & SIZED) == 0 ? characteristics : characteristics | SUBSIZED;
        }

        public Spliterator<T> trySplit() { throw Machine.unsupported("splitting a Spliterator"); }

        public long estimateSize() { return size; }

        public int characteristics() { return characteristics; }
    }
}
