package java.util;

public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    protected AbstractSet() {}

    public boolean equals(Object other) {
        if (other == this) return true;
        try {
            return other instanceof Set<?> set && set.size() == size() && containsAll(set);
        } catch (ClassCastException | NullPointerException foreignElement) {
            return false;
        }
    }

    public int hashCode() {
        int sum = 0;
        for (E element : this) sum += Objects.hashCode(element);
        return sum;
    }

    public boolean removeAll(Collection<?> other) {
        if (size() <= other.size()) return super.removeAll(other);
        boolean changed = false;
        for (Object element : other) changed |= remove(element);
        return changed;
    }
}
