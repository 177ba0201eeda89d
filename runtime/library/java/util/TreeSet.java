package java.util;

import java.io.Serializable;

public class TreeSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable, Serializable {
    TreeRange<E, Object> range;

    public TreeSet() { range = new TreeRange<>(null); }

    public TreeSet(Comparator<? super E> order) { range = new TreeRange<>(order); }

    public TreeSet(Collection<? extends E> other) {
        this();
        addAll(other);
    }

    public TreeSet(SortedSet<E> other) {
        this(other.comparator());
        addAll(other);
    }

    private TreeSet(TreeRange<E, Object> range) { this.range = range; }

    public int size() { return range.size(); }

    public boolean isEmpty() { return range.isEmpty(); }

    public boolean contains(Object element) { return range.containsKey(element); }

    public boolean add(E element) { return range.put(element, HashSet.MEMBER) == null; }

    public boolean addAll(Collection<? extends E> other) {
        boolean presorted = range.isWhole() && range.tree.size == 0 && other instanceof SortedSet<?> sorted
                && Objects.equals(sorted.comparator(), comparator());
        if (!presorted) return super.addAll(other);
        appendAll(other);
        return !isEmpty();
    }

    public boolean remove(Object element) { return range.remove(element) != null; }

    public void clear() { range.clear(); }

    public NavigableSet<E> descendingSet() { return new TreeSet<>(range.descendingMap()); }

    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
        return new TreeSet<>(range.subMap(from, fromInclusive, to, toInclusive));
    }

    public NavigableSet<E> headSet(E to, boolean inclusive) {
        return new TreeSet<>(range.headMap(to, inclusive));
    }

    public NavigableSet<E> tailSet(E from, boolean inclusive) {
        return new TreeSet<>(range.tailMap(from, inclusive));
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

    public Object clone() {
        try {
            TreeSet<E> copy = (TreeSet<E>) super.clone();
            copy.range = new TreeRange<>(comparator());
            copy.appendAll(this);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private void appendAll(Collection<? extends E> sorted) {
        for (E element : sorted) range.tree.append(element, HashSet.MEMBER);
    }
}
