package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;

public class LinkedBlockingQueue<E> extends ChainQueue<E> implements BlockingQueue<E>, Serializable {
    public LinkedBlockingQueue() { this(Integer.MAX_VALUE); }

    public LinkedBlockingQueue(int capacity) { super(capacity); }

    public LinkedBlockingQueue(Collection<? extends E> other) {
        this();
        addAll(other);
    }
}
