package java.util;

public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
    protected AbstractQueue() {}

    public boolean add(E element) {
        if (!offer(element)) throw new IllegalStateException("Queue full");
        return true;
    }

    public E remove() { return present(poll()); }

    public E element() { return present(peek()); }

    private E present(E head) {
        if (head == null) throw new NoSuchElementException();
        return head;
    }

    public void clear() {
        while (poll() != null) continue;
    }

    public boolean addAll(Collection<? extends E> other) {
        if (other == this) throw new IllegalArgumentException();
        return super.addAll(other);
    }
}
