package java.util;

/** The keys of a TreeMap or of one of its views. A cast to TreeSet must fail, so it is not one. */
final class TreeKeys<E, V> extends MapKeys<E, V> implements NavigableSet<E> {
    private final TreeRange<E, V> range;

    TreeKeys(TreeRange<E, V> range) {
        super(range);
        this.range = range;
    }

    public NavigableSet<E> descendingSet() { return new TreeKeys<>(range.descendingMap()); }

    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
        return new TreeKeys<>(range.subMap(from, fromInclusive, to, toInclusive));
    }

    public NavigableSet<E> headSet(E to, boolean inclusive) {
        return new TreeKeys<>(range.headMap(to, inclusive));
    }

    public NavigableSet<E> tailSet(E from, boolean inclusive) {
        return new TreeKeys<>(range.tailMap(from, inclusive));
    }

    public SortedSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }

    public SortedSet<E> headSet(E to) { return headSet(to, false); }

    public SortedSet<E> tailSet(E from) { return tailSet(from, true); }

    public Comparator<? super E> comparator() { return range.comparator(); }

    public Iterator<E> iterator() { return range.keyCursor(); }

    public Iterator<E> descendingIterator() { return range.descendingMap().keyCursor(); }

    public E first() { return range.firstKey(); }

    public E last() { return range.lastKey(); }

    public E pollFirst() { return TreeRange.keyOf(range.pollFirstEntry()); }

    public E pollLast() { return TreeRange.keyOf(range.pollLastEntry()); }

    public E lower(E element) { return range.lowerKey(element); }

    public E floor(E element) { return range.floorKey(element); }

    public E ceiling(E element) { return range.ceilingKey(element); }

    public E higher(E element) { return range.higherKey(element); }
}
