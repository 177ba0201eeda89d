package java.util;

import java.util.function.UnaryOperator;

class ReadOnlyList<E> extends ReadOnlyCollection<E> implements List<E> {
    private final List<E> list;

    ReadOnlyList(List<? extends E> list, boolean rejectsNull) {
        super(list, rejectsNull);
        this.list = (List<E>) list;
    }

    static <E> List<E> viewOf(List<? extends E> list, boolean rejectsNull) {
        return list instanceof RandomAccess ? new Indexed<>(list, rejectsNull)
                                            : new ReadOnlyList<>(list, rejectsNull);
    }

    public E get(int index) { return list.get(index); }

    public int indexOf(Object element) { return list.indexOf(checked(element)); }

    public int lastIndexOf(Object element) { return list.lastIndexOf(checked(element)); }

    public ListIterator<E> listIterator() { return listIterator(0); }

    public ListIterator<E> listIterator(int index) { return new ListCursor<>(list.listIterator(index)); }

    public List<E> subList(int from, int to) { return viewOf(list.subList(from, to), rejectsNull); }

    public List<E> reversed() { return viewOf(list.reversed(), rejectsNull); }

    public boolean equals(Object other) { return other == this || list.equals(other); }

    public int hashCode() { return list.hashCode(); }

    public E set(int index, E element) { throw new UnsupportedOperationException(); }

    public void add(int index, E element) { throw new UnsupportedOperationException(); }

    public boolean addAll(int index, Collection<? extends E> other) {
        throw new UnsupportedOperationException();
    }

    public E remove(int index) { throw new UnsupportedOperationException(); }

    public void replaceAll(UnaryOperator<E> operator) { throw new UnsupportedOperationException(); }

    public void sort(Comparator<? super E> order) { throw new UnsupportedOperationException(); }

    static class Indexed<E> extends ReadOnlyList<E> implements RandomAccess {
        Indexed(List<? extends E> list, boolean rejectsNull) { super(list, rejectsNull); }
    }

    private static final class ListCursor<E> extends Cursor<E> implements ListIterator<E> {
        private final ListIterator<E> cursor;

        ListCursor(ListIterator<E> cursor) {
            super(cursor);
            this.cursor = cursor;
        }

        public boolean hasPrevious() { return cursor.hasPrevious(); }

        public E previous() { return cursor.previous(); }

        public int nextIndex() { return cursor.nextIndex(); }

        public int previousIndex() { return cursor.previousIndex(); }

        public void set(E element) { throw new UnsupportedOperationException(); }

        public void add(E element) { throw new UnsupportedOperationException(); }
    }
}
