package java.util;

/** The view that Deque.reversed returns. */
final class ReversedDeque<E> extends AbstractCollection<E> implements Deque<E> {
    private final Deque<E> base;

    ReversedDeque(Deque<E> base) { this.base = base; }

    public int size() { return base.size(); }

    public Iterator<E> iterator() { return base.descendingIterator(); }

    public Iterator<E> descendingIterator() { return base.iterator(); }

    public Deque<E> reversed() { return base; }

    public boolean add(E element) {
        base.addFirst(element);
        return true;
    }

    public void addFirst(E element) { base.addLast(element); }

    public void addLast(E element) { base.addFirst(element); }

    public void push(E element) { base.addLast(element); }

    public boolean offer(E element) { return base.offerFirst(element); }

    public boolean offerFirst(E element) { return base.offerLast(element); }

    public boolean offerLast(E element) { return base.offerFirst(element); }

    public E remove() { return base.removeLast(); }

    public E removeFirst() { return base.removeLast(); }

    public E removeLast() { return base.removeFirst(); }

    public E pop() { return base.removeLast(); }

    public E poll() { return base.pollLast(); }

    public E pollFirst() { return base.pollLast(); }

    public E pollLast() { return base.pollFirst(); }

    public E element() { return base.getLast(); }

    public E getFirst() { return base.getLast(); }

    public E getLast() { return base.getFirst(); }

    public E peek() { return base.peekLast(); }

    public E peekFirst() { return base.peekLast(); }

    public E peekLast() { return base.peekFirst(); }

    public boolean removeFirstOccurrence(Object element) { return base.removeLastOccurrence(element); }

    public boolean removeLastOccurrence(Object element) { return base.removeFirstOccurrence(element); }
}
