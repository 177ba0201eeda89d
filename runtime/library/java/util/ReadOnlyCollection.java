package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** A view that refuses every change, even one that would change nothing. */
class ReadOnlyCollection<E> implements Collection<E>, Serializable {
    private final Collection<E> base;
    /** The collections of List.of and Set.of reject null even as a thing to look for. */
    final boolean rejectsNull;

    ReadOnlyCollection(Collection<? extends E> base, boolean rejectsNull) {
        this.base = (Collection<E>) Objects.requireNonNull(base);
        this.rejectsNull = rejectsNull;
    }

    final Object checked(Object wanted) { return rejectsNull ? Objects.requireNonNull(wanted) : wanted; }

    public int size() { return base.size(); }

    public boolean isEmpty() { return base.isEmpty(); }

    public boolean contains(Object element) { return base.contains(checked(element)); }

    public boolean containsAll(Collection<?> other) { return base.containsAll(other); }

    public Object[] toArray() { return base.toArray(); }

    public <T> T[] toArray(T[] target) { return base.toArray(target); }

    public Iterator<E> iterator() { return new Cursor<>(base.iterator()); }

    public String toString() { return base.toString(); }

    public boolean add(E element) { throw new UnsupportedOperationException(); }

    public boolean addAll(Collection<? extends E> other) { throw new UnsupportedOperationException(); }

    public boolean remove(Object element) { throw new UnsupportedOperationException(); }

    public boolean removeAll(Collection<?> other) { throw new UnsupportedOperationException(); }

    public boolean retainAll(Collection<?> other) { throw new UnsupportedOperationException(); }

    public boolean removeIf(Predicate<? super E> filter) { throw new UnsupportedOperationException(); }

    public void clear() { throw new UnsupportedOperationException(); }

    static class Cursor<E> implements Iterator<E> {
        private final Iterator<E> base;

        Cursor(Iterator<E> base) { this.base = base; }

        public boolean hasNext() { return base.hasNext(); }

        public E next() {
            // An IndexCursor would add a cause, and with it a message.
            if (base instanceof IndexCursor && !base.hasNext()) throw new NoSuchElementException();
            return base.next();
        }

        public void remove() { throw new UnsupportedOperationException(); }
    }
}
