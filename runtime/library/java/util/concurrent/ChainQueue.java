package java.util.concurrent;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A bounded queue of linked nodes, for all the concurrent queues that keep their order. An iterator reads one
 * element ahead and returns it even if it is removed meanwhile, as the JDK's do. A removed node keeps its
 * links, so that an iterator can go on from it.
 */
abstract class ChainQueue<E> extends WaitingQueue<E> {
    /** Stands before the first node and after the last. */
    final Node<E> ends = new Node<>();
    private final int capacity;
    private int size, additions, removals;

    ChainQueue(int capacity) {
        if (capacity <= 0) throw new IllegalArgumentException();
        this.capacity = capacity;
        ends.next = ends.previous = ends;
    }

    public int size() { return size; }

    public int remainingCapacity() { return capacity - size; }

    public boolean offer(E element) { return insertAfter(ends.previous, element); }

    public E poll() { return unlink(ends.next); }

    public E peek() { return ends.next.element; }

    public boolean contains(Object element) { return element != null && super.contains(element); }

    public boolean remove(Object element) { return element != null && super.remove(element); }

    public Iterator<E> iterator() { return new Cursor(true); }

    public void forEach(Consumer<? super E> action) {
        Traversals.forEach(this, () -> additions + removals, action);
    }

    public Stream<E> stream() { return Traversals.stream(this, () -> additions + removals); }

    /** Whether an iterator goes on to the elements that are added ahead of it. */
    boolean iteratesOverAdditions() { return true; }

    final boolean insertAfter(Node<E> previous, E element) {
        Objects.requireNonNull(element);
        if (size == capacity) return false;
        Node<E> node = new Node<>();
        node.element = element;
        node.previous = previous;
        node.next = previous.next;
        previous.next = node.next.previous = node;
        size++;
        additions++;
        return true;
    }

    /** Returns null for the ends, and for a node that is gone already. */
    final E unlink(Node<E> node) {
        E element = node.element;
        if (element == null) return null;
        node.element = null;
        node.previous.next = node.next;
        node.next.previous = node.previous;
        size--;
        removals++;
        return element;
    }

    static final class Node<E> {
        E element;
        Node<E> previous, next;
    }

    final class Cursor implements Iterator<E> {
        private final boolean goesForward;
        private Node<E> upcoming = ends, returned;
        private E element;
        private int knownAdditions = additions;

        Cursor(boolean goesForward) {
            this.goesForward = goesForward;
            advance();
        }

        private void advance() {
            if (additions != knownAdditions && (upcoming.element == null || !iteratesOverAdditions()))
                throw Traversals.refusal();
            knownAdditions = additions;
            do {
                upcoming = goesForward ? upcoming.next : upcoming.previous;
            } while (upcoming != ends && upcoming.element == null);
            element = upcoming.element;
        }

        public boolean hasNext() { return element != null; }

        public E next() {
            E result = element;
            if (result == null) throw new NoSuchElementException();
            returned = upcoming;
            advance();
            return result;
        }

        public void remove() {
            if (returned == null) throw new IllegalStateException();
            unlink(returned);
            returned = null;
        }
    }
}
