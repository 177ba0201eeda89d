package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

public class ConcurrentLinkedDeque<E> extends AbstractCollection<E> implements Deque<E>, Serializable {
    private final Deque<E> chain = new LinkedBlockingDeque<>();

    public ConcurrentLinkedDeque() {}

    public ConcurrentLinkedDeque(Collection<? extends E> other) { chain.addAll(other); }

    public boolean addAll(Collection<? extends E> other) {
        return chain.addAll(other == this ? chain : other);
    }

    public boolean remove(Object element) { return removeFirstOccurrence(element); }

    public boolean removeFirstOccurrence(Object element) {
        return chain.remove(Objects.requireNonNull(element));
    }

    public boolean removeLastOccurrence(Object element) {
        return chain.removeLastOccurrence(Objects.requireNonNull(element));
    }

    public int size() { return chain.size(); }

    public boolean offer(E element) { return chain.offer(element); }

    public E poll() { return chain.poll(); }

    public E peek() { return chain.peek(); }

    public boolean contains(Object element) { return chain.contains(element); }

    public Iterator<E> iterator() { return chain.iterator(); }

    public void forEach(Consumer<? super E> action) { chain.forEach(action); }

    public Stream<E> stream() { return chain.stream(); }

    public boolean add(E element) { return chain.add(element); }

    public E remove() { return chain.remove(); }

    public E element() { return chain.element(); }

    public void push(E element) { chain.push(element); }

    public E pop() { return chain.pop(); }

    public Iterator<E> descendingIterator() { return chain.descendingIterator(); }

    public void addFirst(E element) { chain.addFirst(element); }

    public boolean offerFirst(E element) { return chain.offerFirst(element); }

    public E removeFirst() { return chain.removeFirst(); }

    public E pollFirst() { return chain.pollFirst(); }

    public E getFirst() { return chain.getFirst(); }

    public E peekFirst() { return chain.peekFirst(); }

    public void addLast(E element) { chain.addLast(element); }

    public boolean offerLast(E element) { return chain.offerLast(element); }

    public E removeLast() { return chain.removeLast(); }

    public E pollLast() { return chain.pollLast(); }

    public E getLast() { return chain.getLast(); }

    public E peekLast() { return chain.peekLast(); }
}
