package java.util.concurrent;

import java.util.AbstractSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The keys of a ConcurrentSkipListMap, and all that a ConcurrentSkipListSet does. */
class SkipListKeys<E> extends AbstractSet<E> implements NavigableSet<E> {
    private final ConcurrentSkipListMap<E, Object> map;
    private final Collection<E> keys;
    /** What add maps a key to, or null if it may not be called. */
    private final Object value;

    SkipListKeys(NavigableMap<E, ?> map, Object value) {
        this.map = (ConcurrentSkipListMap<E, Object>) map;
        this.value = value;
        keys = new MapView<E, Object, E>(this.map, Map.Entry::getKey);
    }

    public boolean add(E element) {
        if (value == null) throw new UnsupportedOperationException();
        return map.putIfAbsent(element, value) == null;
    }

    public boolean contains(Object element) { return map.containsKey(element); }

    public boolean remove(Object element) { return map.remove(element) != null; }

    public Comparator<? super E> comparator() { return map.comparator(); }

    public E first() { return map.firstKey(); }

    public E last() { return map.lastKey(); }

    public E pollFirst() { return isEmpty() ? null : map.pollFirstEntry().getKey(); }

    public E pollLast() { return isEmpty() ? null : map.pollLastEntry().getKey(); }

    public E lower(E element) { return map.lowerKey(element); }

    public E floor(E element) { return map.floorKey(element); }

    public E ceiling(E element) { return map.ceilingKey(element); }

    public E higher(E element) { return map.higherKey(element); }

    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
        return new SkipListKeys<>(map.subMap(from, fromInclusive, to, toInclusive), value);
    }

    public NavigableSet<E> headSet(E to, boolean inclusive) {
        return new SkipListKeys<>(map.headMap(to, inclusive), value);
    }

    public NavigableSet<E> tailSet(E from, boolean inclusive) {
        return new SkipListKeys<>(map.tailMap(from, inclusive), value);
    }

    public NavigableSet<E> subSet(E from, E to) { return new SkipListKeys<>(map.subMap(from, to), value); }

    public NavigableSet<E> headSet(E to) { return new SkipListKeys<>(map.headMap(to), value); }

    public NavigableSet<E> tailSet(E from) { return new SkipListKeys<>(map.tailMap(from), value); }

    public NavigableSet<E> descendingSet() { return new SkipListKeys<>(map.descendingMap(), value); }

    public Iterator<E> descendingIterator() { return descendingSet().iterator(); }

    public int size() { return keys.size(); }

    public boolean isEmpty() { return keys.isEmpty(); }

    public void clear() { keys.clear(); }

    public Iterator<E> iterator() { return keys.iterator(); }

    public void forEach(Consumer<? super E> action) { keys.forEach(action); }

    public Stream<E> stream() { return keys.stream(); }
}
