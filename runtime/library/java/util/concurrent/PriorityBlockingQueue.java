package java.util.concurrent;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

public class PriorityBlockingQueue<E> extends WaitingQueue<E> implements BlockingQueue<E>, Serializable {
    private final PriorityQueue<E> heap;

    public PriorityBlockingQueue() { heap = new PriorityQueue<>(); }

    public PriorityBlockingQueue(int capacity) { this(capacity, null); }

    public PriorityBlockingQueue(int capacity, Comparator<? super E> order) {
        heap = new PriorityQueue<>(capacity, order);
    }

    public PriorityBlockingQueue(Collection<? extends E> other) {
        // Unlike a PriorityQueue, it does not take over the comparator of one.
        heap = new PriorityQueue<E>(other instanceof PriorityBlockingQueue<? extends E> same ? same.heap
                        : other instanceof PriorityQueue ? new ArrayList<E>(other)
                                                         : other);
    }

    public void put(E element) { offer(element); }

    public boolean offer(E element, long timeout, TimeUnit unit) { return offer(element); }

    public int remainingCapacity() { return Integer.MAX_VALUE; }

    public boolean removeIf(Predicate<? super E> filter) { return heap.removeIf(filter); }

    /** Walks a copy. */
    public Iterator<E> iterator() {
        Iterator<E> copy = new ArrayList<>(heap).iterator();
        return new Iterator<E>() {
            private E returned;

            public boolean hasNext() { return copy.hasNext(); }

            public E next() { return returned = copy.next(); }

            public void remove() {
                if (returned == null) throw new IllegalStateException();
                for (Iterator<E> live = heap.iterator(); returned != null && live.hasNext();) {
                    if (live.next() != returned) continue;
                    live.remove();
                    returned = null;
                }
                returned = null;
            }
        };
    }

    public Stream<E> stream() { return new ArrayList<>(heap).stream(); }

    public int size() { return heap.size(); }

    public boolean offer(E element) { return heap.offer(element); }

    public E poll() { return heap.poll(); }

    public E peek() { return heap.peek(); }

    public boolean contains(Object element) { return heap.contains(element); }

    public boolean remove(Object element) { return heap.remove(element); }

    public void clear() { heap.clear(); }

    public boolean removeAll(Collection<?> other) { return heap.removeAll(other); }

    public boolean retainAll(Collection<?> other) { return heap.retainAll(other); }

    public Comparator<? super E> comparator() { return heap.comparator(); }

    public void forEach(Consumer<? super E> action) { Traversals.forEach(this, heap::size, action); }
}
