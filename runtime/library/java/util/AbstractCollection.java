package java.util;

import assay.Machine;

public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();
    public abstract int size();

    public boolean isEmpty() { return size() == 0; }

    public boolean contains(Object wanted) {
        for (E element : this) {
            if (Elements.same(wanted, element)) return true;
        }
        return false;
    }

    public Object[] toArray() {
        Object[] elements = new Object[size()];
        int count = 0;
        for (E element : this) {
            if (count == elements.length) elements = Arrays.copyOf(elements, 2 * count + 1);
            elements[count++] = element;
        }
        return count == elements.length ? elements : Arrays.copyOf(elements, count);
    }

    public <T> T[] toArray(T[] target) {
        int size = size();
        T[] result = target.length < size ? Machine.newArrayLike(target, size) : target;
        int count = 0;
        for (E element : this) {
            if (count == result.length) result = Arrays.copyOf(result, count + 1);
            result[count++] = (T) element;
        }
        if (count < result.length) result[count] = null;
        return result;
    }

    public boolean add(E element) { throw new UnsupportedOperationException(); }

    public boolean remove(Object element) { return Elements.removeFirstEqual(iterator(), element); }

    public boolean containsAll(Collection<?> other) {
        for (Object element : other) {
            if (!contains(element)) return false;
        }
        return true;
    }

    public boolean addAll(Collection<? extends E> other) {
        boolean changed = false;
        for (E element : other) changed |= add(element);
        return changed;
    }

    public boolean removeAll(Collection<?> other) {
        return Elements.removeMatching(iterator(), other::contains);
    }

    public boolean retainAll(Collection<?> other) {
        Objects.requireNonNull(other);
        return Elements.removeMatching(iterator(), element -> !other.contains(element));
    }

    public void clear() { Elements.removeMatching(iterator(), element -> true); }

    public String toString() {
        StringBuilder text = new StringBuilder("[");
        String separator = "";
        for (E element : this) {
            text.append(separator).append(element == this ? "(this Collection)" : element);
            separator = ", ";
        }
        return text.append(']').toString();
    }
}
