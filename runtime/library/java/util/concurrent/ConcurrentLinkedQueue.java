package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractQueue;
import java.util.Collection;
import java.util.Iterator;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.Stream;

public class ConcurrentLinkedQueue<E> extends AbstractQueue<E> implements Queue<E>, Serializable {
    private final Queue<E> chain = new LinkedBlockingQueue<>();

    public ConcurrentLinkedQueue() {}

    public ConcurrentLinkedQueue(Collection<? extends E> other) { chain.addAll(other); }

    public int size() { return chain.size(); }

    public boolean offer(E element) { return chain.offer(element); }

    public E poll() { return chain.poll(); }

    public E peek() { return chain.peek(); }

    public boolean contains(Object element) { return chain.contains(element); }

    public boolean remove(Object element) { return chain.remove(element); }

    public Iterator<E> iterator() { return chain.iterator(); }

    public void forEach(Consumer<? super E> action) { chain.forEach(action); }

    public Stream<E> stream() { return chain.stream(); }
}
