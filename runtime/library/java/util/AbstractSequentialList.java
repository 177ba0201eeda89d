package java.util;

public abstract class AbstractSequentialList<E> extends AbstractList<E> {
    protected AbstractSequentialList() {}

    public abstract ListIterator<E> listIterator(int index);

    public Iterator<E> iterator() { return listIterator(); }

    public E get(int index) { return before(index).next(); }

    public E set(int index, E element) {
        ListIterator<E> cursor = before(index);
        E old = cursor.next();
        cursor.set(element);
        return old;
    }

    public void add(int index, E element) { listIterator(index).add(element); }

    public E remove(int index) { return Elements.takeNext(before(index)); }

    public boolean addAll(int index, Collection<? extends E> other) {
        ListIterator<E> cursor = listIterator(index);
        for (E element : other) cursor.add(element);
        return !other.isEmpty();
    }

    private ListIterator<E> before(int index) {
        ListIterator<E> cursor = listIterator(index);
        if (!cursor.hasNext()) throw new IndexOutOfBoundsException("Index: " + index);
        return cursor;
    }
}
