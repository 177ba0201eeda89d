package java.util;

/** Walks a list by index and fails once the list has been changed in another way. */
class IndexCursor<E> implements ListIterator<E> {
    private final AbstractList<E> list;
    int position;
    int returned = -1;
    int expectedChanges;

    IndexCursor(AbstractList<E> list, int position) {
        this.list = list;
        this.position = position;
        expectedChanges = list.modCount;
    }

    public boolean hasNext() { return position != list.size(); }

    public boolean hasPrevious() { return position != 0; }

    public int nextIndex() { return position; }

    public int previousIndex() { return position - 1; }

    public E next() {
        E element = visit(position);
        position++;
        return element;
    }

    public E previous() {
        E element = visit(position - 1);
        position--;
        return element;
    }

    private E visit(int index) {
        checkUnchanged();
        try {
            E element = list.get(index);
            returned = index;
            return element;
        } catch (IndexOutOfBoundsException outside) {
            // Only the lists that inherit their iterator in the JDK give a cause.
            throw new NoSuchElementException(
                    list instanceof ArrayList || list instanceof Vector ? null : outside);
        }
    }

    public void remove() {
        checkReturned();
        list.remove(returned);
        moveAfterChange(returned);
    }

    public void set(E element) {
        checkReturned();
        list.set(returned, element);
        expectedChanges = list.modCount;
    }

    public void add(E element) {
        checkUnchanged();
        list.add(position, element);
        moveAfterChange(position + 1);
    }

    private void moveAfterChange(int index) {
        position = index;
        returned = -1;
        expectedChanges = list.modCount;
    }

    private void checkReturned() {
        if (returned < 0) throw new IllegalStateException();
        checkUnchanged();
    }

    void checkUnchanged() {
        if (list.modCount != expectedChanges) throw new ConcurrentModificationException();
    }
}
