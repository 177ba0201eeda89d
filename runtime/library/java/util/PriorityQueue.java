package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A binary heap. Programs see its array through toString and the iterator. */
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    private static final int FIRST_CAPACITY = 11;

    private final Comparator<? super E> order;
    private Object[] heap;
    private int size;
    private int changes;

    public PriorityQueue() { this(FIRST_CAPACITY, null); }

    public PriorityQueue(int capacity) { this(capacity, null); }

    public PriorityQueue(Comparator<? super E> order) { this(FIRST_CAPACITY, order); }

    public PriorityQueue(int capacity, Comparator<? super E> order) {
        if (capacity < 1) throw new IllegalArgumentException();
        heap = new Object[capacity];
        this.order = order;
    }

    public PriorityQueue(Collection<? extends E> other) {
        this(other.size() + 1, (Comparator<? super E>) orderOf(other));
        for (Object element : other.toArray()) heap[size++] = Objects.requireNonNull(element);
        if (!(other instanceof SortedSet || other instanceof PriorityQueue)) restoreHeap();
    }

    public PriorityQueue(PriorityQueue<? extends E> other) { this((Collection<? extends E>) other); }

    public PriorityQueue(SortedSet<? extends E> other) { this((Collection<? extends E>) other); }

    private static Comparator<?> orderOf(Collection<?> source) {
        if (source instanceof SortedSet<?> set) return set.comparator();
        return source instanceof PriorityQueue<?> queue ? queue.comparator() : null;
    }

    public Comparator<? super E> comparator() { return order; }

    public int size() { return size; }

    public E peek() { return (E) heap[0]; }

    public boolean add(E element) { return offer(element); }

    public boolean offer(E element) {
        if (element == null) throw new NullPointerException();
        if (size == heap.length) heap = Arrays.copyOf(heap, 2 * size);
        changes++;
        rise(size, element);
        size++;
        return true;
    }

    public E poll() {
        if (size == 0) return null;
        E least = (E) heap[0];
        Object last = heap[--size];
        heap[size] = null;
        changes++;
        if (size > 0) sink(0, last);
        return least;
    }

    public boolean contains(Object element) { return Elements.indexOf(element, heap, 0, size) >= 0; }

    public boolean remove(Object element) {
        int index = Elements.indexOf(element, heap, 0, size);
        if (index >= 0) removeIndex(index);
        return index >= 0;
    }

    public boolean removeAll(Collection<?> other) { return removeIf(other::contains); }

    public boolean retainAll(Collection<?> other) {
        Objects.requireNonNull(other);
        return removeIf(element -> !other.contains(element));
    }

    public boolean removeIf(Predicate<? super E> filter) {
        Object[] survivors = Elements.survivors(heap, size, filter);
        if (survivors.length == size) return false;
        size = Elements.keepOnly(survivors, heap, size);
        changes++;
        restoreHeap();
        return true;
    }

    public void clear() {
        while (size > 0) heap[--size] = null;
        changes++;
    }

    public Object[] toArray() { return Arrays.copyOf(heap, size); }

    public final Spliterator<E> spliterator() { return super.spliterator(); }

    public Iterator<E> iterator() { return new Cursor(); }

    public void forEach(Consumer<? super E> action) {
        int expected = changes;
        for (int i = 0, count = size; i < count; i++) action.accept((E) heap[i]);
        if (changes != expected) throw new ConcurrentModificationException();
    }

    private int compare(Object left, Object right) {
        return order == null ? ((Comparable<Object>) left).compareTo(right)
                             : order.compare((E) left, (E) right);
    }

    private void rise(int start, Object element) {
        // Even a first element must be comparable.
        Object rising = order == null ? (Comparable<?>) element : element;
        int hole = start;
        while (hole > 0 && compare(rising, heap[(hole - 1) >> 1]) < 0) {
            heap[hole] = heap[(hole - 1) >> 1];
            hole = (hole - 1) >> 1;
        }
        heap[hole] = rising;
    }

    private void sink(int start, Object element) {
        int hole = start;
        for (int child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
            if (child + 1 < size && compare(heap[child], heap[child + 1]) > 0) child++;
            if (compare(element, heap[child]) <= 0) break;
            heap[hole] = heap[child];
            hole = child;
        }
        heap[hole] = element;
    }

    private void restoreHeap() {
        for (int i = size / 2 - 1; i >= 0; i--) sink(i, heap[i]);
    }

    /** Fills the hole with the last element, and returns that one if it ends up before the hole. */
    private E removeIndex(int index) {
        E last = (E) heap[--size];
        heap[size] = null;
        changes++;
        if (index == size) return null;
        sink(index, last);
        if (heap[index] != last) return null;
        rise(index, last);
        return heap[index] == last ? null : last;
    }

    private final class Cursor implements Iterator<E> {
        /** Elements that a removal moved behind the cursor before it had returned them. */
        private final ArrayDeque<E> overtaken = new ArrayDeque<>(0);
        private int position;
        private E returned;
        private boolean returnedInPlace;
        private int expectedChanges = changes;

        public boolean hasNext() { return position < size || !overtaken.isEmpty(); }

        public E next() {
            checkUnchanged();
            returnedInPlace = position < size;
            returned = returnedInPlace ? (E) heap[position++] : overtaken.removeFirst();
            return returned;
        }

        public void remove() {
            checkUnchanged();
            if (returned == null) throw new IllegalStateException();
            if (returnedInPlace) {
                removeInPlace();
            } else {
                int index = 0;
                while (heap[index] != returned) index++;
                removeIndex(index);
            }
            returned = null;
            expectedChanges = changes;
        }

        private void removeInPlace() {
            E moved = removeIndex(position - 1);
            if (moved == null) {
                position--;
            } else {
                overtaken.addLast(moved);
            }
        }

        private void checkUnchanged() {
            if (changes != expectedChanges) throw new ConcurrentModificationException();
        }
    }
}
