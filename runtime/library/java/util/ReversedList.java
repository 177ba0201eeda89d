package java.util;

/** The view that List.reversed returns. */
final class ReversedList<E> extends AbstractList<E> {
    private final List<E> base;

    ReversedList(List<E> base) { this.base = base; }

    public int size() { return base.size(); }

    public E get(int index) { return base.get(mirror(index)); }

    public E set(int index, E element) { return base.set(mirror(index), element); }

    public E remove(int index) { return base.remove(mirror(index)); }

    public void add(int index, E element) {
        Checks.position(index, size());
        base.add(size() - index, element);
    }

    public List<E> reversed() { return base; }

    public Iterator<E> iterator() {
        ListIterator<E> cursor = base.listIterator(size());
        return new Iterator<E>() {
            public boolean hasNext() { return cursor.hasPrevious(); }

            public E next() { return cursor.previous(); }

            public void remove() { cursor.remove(); }
        };
    }

    private int mirror(int index) {
        int size = base.size();
        if (index < 0 || index >= size) throw Checks.outOfBounds(index, size);
        return size - 1 - index;
    }
}
