package java.util;

import java.io.Serializable;

public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
    /** Every value is this string, so that null means a missing element. */
    static final String MEMBER = "";

    HashMap<E, Object> members;

    public HashSet() { members = new HashMap<>(); }

    public HashSet(int capacity) { members = new HashMap<>(capacity); }

    public HashSet(int capacity, float loadFactor) { members = new HashMap<>(capacity, loadFactor); }

    public HashSet(Collection<? extends E> other) {
        this(Math.max(HashMap.capacityFor(other.size(), "elements"), HashMap.FIRST_CAPACITY));
        addAll(other);
    }

    public static <T> HashSet<T> newHashSet(int elements) {
        return new HashSet<>(HashMap.capacityFor(elements, "elements"));
    }

    public int size() { return members.size; }

    public boolean isEmpty() { return members.size == 0; }

    public boolean contains(Object element) { return members.find(element) != null; }

    public boolean add(E element) { return members.store(element, MEMBER, false) == null; }

    public boolean remove(Object element) { return members.remove(element) != null; }

    public void clear() { members.clear(); }

    public Iterator<E> iterator() { return members.keySet().iterator(); }

    public Object clone() {
        try {
            HashSet<E> copy = (HashSet<E>) super.clone();
            copy.members = (HashMap<E, Object>) members.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
