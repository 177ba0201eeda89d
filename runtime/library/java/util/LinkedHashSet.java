package java.util;

import java.io.Serializable;

public class LinkedHashSet<E> extends HashSet<E> implements SequencedSet<E>, Cloneable, Serializable {
    public LinkedHashSet() { this(HashMap.FIRST_CAPACITY); }

    public LinkedHashSet(int capacity) { this(capacity, HashMap.USUAL_LOAD); }

    public LinkedHashSet(int capacity, float loadFactor) {
        members = new LinkedHashMap<>(capacity, loadFactor);
    }

    public LinkedHashSet(Collection<? extends E> other) {
        this();
        members.hasOwnTable = true;
        addAll(other);
    }

    public static <T> LinkedHashSet<T> newLinkedHashSet(int elements) {
        return new LinkedHashSet<>(HashMap.capacityFor(elements, "elements"));
    }

    public void addFirst(E element) { sequence().putFirst(element, MEMBER); }

    public void addLast(E element) { sequence().putLast(element, MEMBER); }

    public SequencedSet<E> reversed() { return new Reversed(); }

    private LinkedHashMap<E, Object> sequence() { return (LinkedHashMap<E, Object>) members; }

    private final class Reversed extends MapKeys<E, Object> implements SequencedSet<E> {
        Reversed() { super(sequence().reversed()); }

        public boolean add(E element) { return LinkedHashSet.this.add(element); }

        public void addFirst(E element) { LinkedHashSet.this.addLast(element); }

        public void addLast(E element) { LinkedHashSet.this.addFirst(element); }

        public SequencedSet<E> reversed() { return LinkedHashSet.this; }
    }
}
