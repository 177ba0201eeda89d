package java.util.concurrent;

import assay.Machine;
import java.util.Iterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * A concurrent collection may be changed while it is walked, and what forEach or a stream then sees differs
 * from class to class and from what the iterator sees. These walks refuse to go on after any change.
 */
final class Traversals {
    private Traversals() {}

    static <E> void forEach(Iterable<E> source, IntSupplier changes, Consumer<? super E> action) {
        unchanging(source, changes).forEachRemaining(action);
    }

    static <E> Stream<E> stream(Iterable<E> source, IntSupplier changes) {
        return stream(unchanging(source, changes));
    }

    static <E> Stream<E> stream(Iterator<E> cursor) {
        return StreamSupport.stream(
                Spliterators.spliteratorUnknownSize(cursor, Spliterator.CONCURRENT), false);
    }

    static <E> Iterator<E> unchanging(Iterable<E> source, IntSupplier changes) {
        Iterator<E> cursor = source.iterator();
        int expected = changes.getAsInt();
        return new Iterator<E>() {
            public boolean hasNext() {
                if (changes.getAsInt() != expected) throw refusal();
                return cursor.hasNext();
            }

            public E next() { return cursor.next(); }
        };
    }

    static Error refusal() {
        return Machine.unsupported("this change to a concurrent collection while it is walked");
    }
}
