package java.util.concurrent;

import java.util.AbstractCollection;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The live keys, values or entries of a concurrent map. */
class MapView<K, V, E> extends AbstractCollection<E> {
    final NullFreeMap<K, V> map;
    private final Function<Map.Entry<K, V>, E> part;

    MapView(NullFreeMap<K, V> map, Function<Map.Entry<K, V>, E> part) {
        this.map = map;
        this.part = part;
    }

    public int size() { return map.size(); }

    public boolean isEmpty() { return map.isEmpty(); }

    public void clear() { map.clear(); }

    public Iterator<E> iterator() { return new Cursor(map.entriesAhead()); }

    public void forEach(Consumer<? super E> action) {
        new Cursor(map.entriesOnDemand()).forEachRemaining(action);
    }

    public Stream<E> stream() { return Traversals.stream(new Cursor(map.entriesOnDemand())); }

    private final class Cursor implements Iterator<E> {
        private final Iterator<Map.Entry<K, V>> entries;
        private Map.Entry<K, V> returned;

        Cursor(Iterator<Map.Entry<K, V>> entries) { this.entries = entries; }

        public boolean hasNext() { return entries.hasNext(); }

        public E next() { return part.apply(returned = entries.next()); }

        public void remove() {
            if (returned == null) throw new IllegalStateException();
            map.remove(returned.getKey());
            returned = null;
        }
    }

    static class OfSet<K, V, E> extends MapView<K, V, E> implements Set<E> {
        OfSet(NullFreeMap<K, V> map, Function<Map.Entry<K, V>, E> part) { super(map, part); }

        public boolean equals(Object other) {
            return other == this || other instanceof Set<?> set && containsAll(set) && set.containsAll(this);
        }

        public int hashCode() {
            int sum = 0;
            for (E element : this) sum += element.hashCode();
            return sum;
        }
    }
}
