package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.Iterator;
import java.util.NoSuchElementException;

public class LinkedBlockingDeque<E> extends ChainQueue<E> implements BlockingDeque<E>, Serializable {
    public LinkedBlockingDeque() { this(Integer.MAX_VALUE); }

    public LinkedBlockingDeque(int capacity) { super(capacity); }

    public LinkedBlockingDeque(Collection<? extends E> other) {
        this();
        addAll(other);
    }

    public boolean offerFirst(E element) { return insertAfter(ends, element); }

    public boolean offerFirst(E element, long timeout, TimeUnit unit) throws InterruptedException {
        return await(offerFirst(element), timeout, unit);
    }

    public void putFirst(E element) throws InterruptedException { awaitForever(offerFirst(element)); }

    public void addFirst(E element) {
        if (!offerFirst(element)) throw new IllegalStateException("Deque full");
    }

    public E pollFirst() { return unlink(ends.next); }

    public E pollFirst(long timeout, TimeUnit unit) throws InterruptedException {
        return polled(pollFirst(), timeout, unit);
    }

    public E takeFirst() throws InterruptedException { return taken(pollFirst()); }

    public E removeFirst() { return existing(pollFirst()); }

    public E peekFirst() { return ends.next.element; }

    public E getFirst() { return existing(peekFirst()); }

    public boolean offerLast(E element) { return insertAfter(ends.previous, element); }

    public boolean offerLast(E element, long timeout, TimeUnit unit) throws InterruptedException {
        return await(offerLast(element), timeout, unit);
    }

    public void putLast(E element) throws InterruptedException { awaitForever(offerLast(element)); }

    public void addLast(E element) {
        if (!offerLast(element)) throw new IllegalStateException("Deque full");
    }

    public E pollLast() { return unlink(ends.previous); }

    public E pollLast(long timeout, TimeUnit unit) throws InterruptedException {
        return polled(pollLast(), timeout, unit);
    }

    public E takeLast() throws InterruptedException { return taken(pollLast()); }

    public E removeLast() { return existing(pollLast()); }

    public E peekLast() { return ends.previous.element; }

    public E getLast() { return existing(peekLast()); }

    public boolean add(E element) {
        addLast(element);
        return true;
    }

    public void push(E element) { addFirst(element); }

    public E pop() { return removeFirst(); }

    public boolean removeFirstOccurrence(Object element) { return remove(element); }

    public boolean removeLastOccurrence(Object element) {
        for (Node<E> node = ends.previous; element != null && node != ends; node = node.previous) {
            if (element.equals(node.element)) return unlink(node) != null;
        }
        return false;
    }

    public Iterator<E> descendingIterator() { return new Cursor(false); }

    private static <E> E existing(E element) {
        if (element == null) throw new NoSuchElementException();
        return element;
    }
}
