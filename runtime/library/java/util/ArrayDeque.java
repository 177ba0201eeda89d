package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A ring that always has a free slot. Its cursors notice a change only when they meet an empty slot, so the
 * capacities and the side that moves on removal decide when programs see ConcurrentModificationException.
 */
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
    private static final int FIRST_CAPACITY = 16;
    private static final int DOUBLING_LIMIT = 64;

    private Object[] ring;
    private int head;
    private int size;

    public ArrayDeque() { this(FIRST_CAPACITY); }

    public ArrayDeque(int capacity) { ring = new Object[capacity < 1 ? 1 : capacity + 1]; }

    public ArrayDeque(Collection<? extends E> other) {
        this(other.size());
        other.forEach(this::addLast);
    }

    public int size() { return size; }

    public boolean isEmpty() { return size == 0; }

    public void addFirst(E element) {
        if (element == null) throw new NullPointerException();
        head = (head == 0 ? ring.length : head) - 1;
        ring[head] = element;
        if (++size == ring.length) enlarge(1);
    }

    public void addLast(E element) {
        if (element == null) throw new NullPointerException();
        ring[(head + size) % ring.length] = element;
        if (++size == ring.length) enlarge(1);
    }

    public boolean add(E element) {
        addLast(element);
        return true;
    }

    public boolean offer(E element) {
        addLast(element);
        return true;
    }

    public boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    public boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    public void push(E element) { addFirst(element); }

    public boolean addAll(Collection<? extends E> other) {
        int before = size;
        int missing = size + other.size() + 1 - ring.length;
        if (missing > 0) enlarge(missing);
        other.forEach(this::addLast);
        return size > before;
    }

    public E pollFirst() {
        if (size == 0) return null;
        E first = (E) ring[head];
        ring[head] = null;
        if (++head == ring.length) head = 0;
        size--;
        return first;
    }

    public E pollLast() {
        if (size == 0) return null;
        int slot = slot(--size);
        E last = (E) ring[slot];
        ring[slot] = null;
        return last;
    }

    public E poll() { return pollFirst(); }

    public E removeFirst() {
        if (size == 0) throw new NoSuchElementException();
        return pollFirst();
    }

    public E removeLast() {
        if (size == 0) throw new NoSuchElementException();
        return pollLast();
    }

    public E remove() { return removeFirst(); }

    public E pop() { return removeFirst(); }

    public E peekFirst() { return (E) ring[head]; }

    public E peekLast() { return size == 0 ? null : (E) ring[slot(size - 1)]; }

    public E peek() { return (E) ring[head]; }

    public E getFirst() {
        Checks.notEmpty(this);
        return peekFirst();
    }

    public E getLast() {
        Checks.notEmpty(this);
        return peekLast();
    }

    public E element() { return getFirst(); }

    public boolean removeFirstOccurrence(Object element) { return remove(element); }

    public boolean removeLastOccurrence(Object element) {
        return Elements.removeFirstEqual(descendingIterator(), element);
    }

    public boolean removeAll(Collection<?> other) { return removeIf(other::contains); }

    public boolean retainAll(Collection<?> other) {
        Objects.requireNonNull(other);
        return removeIf(element -> !other.contains(element));
    }

    public boolean removeIf(Predicate<? super E> filter) {
        int before = size;
        Object[] survivors = Elements.survivors(toArray(), size, filter);
        for (int i = 0; i < before; i++) ring[slot(i)] = i < survivors.length ? survivors[i] : null;
        size = survivors.length;
        return size < before;
    }

    public void clear() {
        while (size > 0) ring[slot(--size)] = null;
        head = 0;
    }

    public Iterator<E> iterator() { return new Cursor(head, 1); }

    public Iterator<E> descendingIterator() { return new Cursor(slot(size - 1), -1); }

    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        Object[] slots = ring;
        int end = slot(size);
        for (int i = head; i != end; i = (i + 1) % slots.length) action.accept((E) slots[i]);
        if (slot(size) != end) throw new ConcurrentModificationException();
    }

    public ArrayDeque<E> clone() {
        try {
            ArrayDeque<E> copy = (ArrayDeque<E>) super.clone();
            copy.ring = ring.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private int slot(int index) { return (head + index + ring.length) % ring.length; }

    private void enlarge(int missing) {
        int capacity = ring.length;
        int extra = Math.max(missing, capacity < DOUBLING_LIMIT ? capacity + 2 : capacity / 2);
        ring = Arrays.copyOf(ring, capacity + extra);
        if (head + size < capacity) return;
        System.arraycopy(ring, head, ring, head + extra, capacity - head);
        Arrays.fill(ring, head, head + extra, null);
        head += extra;
    }

    /** Closes the gap from the shorter side, and tells whether that was the back. */
    private boolean removeSlot(int removed) {
        int index = (removed - head + ring.length) % ring.length;
        boolean fromBack = index >= size - 1 - index;
        if (fromBack) {
            for (int i = index; i < size - 1; i++) ring[slot(i)] = ring[slot(i + 1)];
            ring[slot(size - 1)] = null;
        } else {
            for (int i = index; i > 0; i--) ring[slot(i)] = ring[slot(i - 1)];
            ring[head] = null;
            head = slot(1);
        }
        size--;
        return fromBack;
    }

    private final class Cursor implements Iterator<E> {
        private final int step;
        private int upcoming;
        private int returned = -1;
        private int remaining = size;

        Cursor(int start, int step) {
            upcoming = start;
            this.step = step;
        }

        public boolean hasNext() { return remaining > 0; }

        public E next() {
            if (remaining == 0) throw new NoSuchElementException();
            if (ring[upcoming] == null) throw new ConcurrentModificationException();
            returned = upcoming;
            upcoming = (upcoming + step + ring.length) % ring.length;
            remaining--;
            return (E) ring[returned];
        }

        public void remove() {
            if (returned < 0) throw new IllegalStateException();
            if (removeSlot(returned) == (step > 0)) upcoming = returned;
            returned = -1;
        }
    }
}
