package assay;

import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.Consumer;

/**
 * Walks an iterator, or a collection from when it is first used. Each of the JDK's collections splits and
 * describes itself in a way of its own, so those questions are refused.
 */
public final class IteratorSpliterator<T> implements Spliterator<T> {
    /** In place of the characteristics of a collection's own spliterator. */
    public static final int UNKNOWN = -1;

    private final int characteristics;
    private Collection<? extends T> collection;
    private Iterator<? extends T> cursor;
    private long size;
    private boolean hasStarted;

    public IteratorSpliterator(Collection<? extends T> collection, int characteristics) {
        this.collection = collection;
        this.characteristics = characteristics;
    }

    public IteratorSpliterator(Iterator<? extends T> cursor, long size, int characteristics) {
        this.cursor = cursor;
        this.size = size;
        this.characteristics = characteristics;
    }

    /** The elements that any spliterator has left. */
    public static <T> Flow<T> flowOf(Spliterator<T> source) {
        if (source instanceof IteratorSpliterator<T> own && own.characteristics == UNKNOWN) {
            if (own.cursor != null) throw Machine.unsupported("a stream of a Spliterator that is in use");
            return (Flow<T>) Flow.over(own.collection);
        }
        // The JDK trusts these two, and skips the stages that they make needless.
        if ((source.characteristics() & (SORTED | DISTINCT)) != 0)
            throw Machine.unsupported("a stream of a SORTED or DISTINCT Spliterator");
        return new Flow<T>() {
            public long knownSize() { return source.getExactSizeIfKnown(); }

            public boolean advance() {
                if (!source.tryAdvance(element -> current = element)) return false;
                Machine.notePass(false);
                return true;
            }
        };
    }

    private Iterator<? extends T> cursor() {
        if (cursor == null) {
            cursor = collection.iterator();
            size = collection.size();
        }
        return cursor;
    }

    public boolean tryAdvance(Consumer<? super T> action) {
        Objects.requireNonNull(action);
        hasStarted = true;
        if (!cursor().hasNext()) return false;
        action.accept(cursor.next());
        return true;
    }

    public long estimateSize() {
        if (hasStarted && characteristics == UNKNOWN) throw refusal();
        cursor();
        return size;
    }

    public long getExactSizeIfKnown() {
        boolean isConcurrent = collection != null && collection.getClass().getName().contains(".concurrent.");
        if (characteristics == UNKNOWN && isConcurrent) throw refusal();
        return (characteristics & SIZED) == 0 ? -1 : estimateSize();
    }

    public int characteristics() {
        if (characteristics == UNKNOWN) throw refusal();
        return characteristics;
    }

    public Comparator<? super T> getComparator() {
        if (!hasCharacteristics(SORTED)) throw new IllegalStateException();
        return null;
    }

    public Spliterator<T> trySplit() { throw Machine.unsupported("splitting a Spliterator"); }

    private static Error refusal() {
        return Machine.unsupported("the characteristics of a collection's Spliterator");
    }
}
