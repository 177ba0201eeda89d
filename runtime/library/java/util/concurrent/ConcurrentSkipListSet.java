package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.Comparator;
import java.util.NavigableSet;
import java.util.SortedSet;

public class ConcurrentSkipListSet<E>
        extends SkipListKeys<E> implements NavigableSet<E>, Cloneable, Serializable {
    public ConcurrentSkipListSet() { this((Comparator<E>) null); }

    public ConcurrentSkipListSet(Comparator<? super E> order) {
        super(new ConcurrentSkipListMap<E, Object>(order), true);
    }

    public ConcurrentSkipListSet(Collection<? extends E> other) {
        this();
        addAll(other);
    }

    public ConcurrentSkipListSet(SortedSet<E> other) {
        this(other.comparator());
        addAll(other);
    }

    public ConcurrentSkipListSet<E> clone() { return new ConcurrentSkipListSet<E>((SortedSet<E>) this); }
}
