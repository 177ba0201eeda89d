package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;

public class ArrayBlockingQueue<E> extends ChainQueue<E> implements BlockingQueue<E>, Serializable {
    public ArrayBlockingQueue(int capacity) { super(capacity); }

    public ArrayBlockingQueue(int capacity, boolean isFair) { this(capacity); }

    public ArrayBlockingQueue(int capacity, boolean isFair, Collection<? extends E> other) {
        this(capacity);
        for (E element : other) {
            if (!insertAfter(ends.previous, element)) throw new IllegalArgumentException();
        }
    }

    boolean iteratesOverAdditions() { return false; }
}
