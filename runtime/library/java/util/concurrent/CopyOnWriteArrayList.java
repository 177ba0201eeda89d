package java.util.concurrent;

import assay.Machine;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Each change is made to a copy, so an iterator keeps the elements that there were when it was made. */
public class CopyOnWriteArrayList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private ArrayList<E> current;

    public CopyOnWriteArrayList() { current = new ArrayList<>(); }

    public CopyOnWriteArrayList(Collection<? extends E> other) { current = new ArrayList<>(other); }

    public CopyOnWriteArrayList(E[] elements) { this(Arrays.asList(elements)); }

    private ArrayList<E> copy() { return new ArrayList<>(current); }

    private ArrayList<E> writable() { return current = copy(); }

    /** For changes that run the program's code, which sees the list as it was and may throw. */
    private boolean change(Consumer<List<E>> action) {
        ArrayList<E> before = current, after = copy();
        action.accept(after);
        if (current != before) throw Traversals.refusal();
        current = after;
        return after.size() != before.size();
    }

    private int checked(int index) {
        if (index < 0 || index >= current.size())
            throw new ArrayIndexOutOfBoundsException(
                    "Index " + index + " out of bounds for length " + current.size());
        return index;
    }

    public E get(int index) { return current.get(checked(index)); }

    public E set(int index, E element) { return writable().set(checked(index), element); }

    public E remove(int index) { return writable().remove(checked(index)); }

    public int indexOf(E element, int from) {
        for (int index = from; index < size(); index++) {
            if (Objects.equals(element, get(index))) return index;
        }
        return -1;
    }

    public int lastIndexOf(E element, int from) {
        for (int index = from; index >= 0; index--) {
            if (Objects.equals(element, get(index))) return index;
        }
        return -1;
    }

    public boolean addIfAbsent(E element) { return !contains(element) && add(element); }

    public int addAllAbsent(Collection<? extends E> other) {
        int count = 0;
        for (E element : new ArrayList<E>(other)) count += addIfAbsent(element) ? 1 : 0;
        return count;
    }

    public boolean removeAll(Collection<?> other) { return change(list -> list.removeAll(other)); }

    public boolean retainAll(Collection<?> other) { return change(list -> list.retainAll(other)); }

    public boolean removeIf(Predicate<? super E> filter) { return change(list -> list.removeIf(filter)); }

    public void replaceAll(UnaryOperator<E> operator) { change(list -> list.replaceAll(operator)); }

    public void sort(Comparator<? super E> order) { change(list -> list.sort(order)); }

    public void clear() { current = new ArrayList<>(); }

    public Iterator<E> iterator() { return listIterator(0); }

    public ListIterator<E> listIterator() { return listIterator(0); }

    public ListIterator<E> listIterator(int index) {
        return Collections.unmodifiableList(current).listIterator(index);
    }

    public List<E> subList(int from, int to) {
        throw Machine.unsupported("a view of a CopyOnWriteArrayList");
    }

    public List<E> reversed() { throw Machine.unsupported("a view of a CopyOnWriteArrayList"); }

    public boolean equals(Object other) { return other == this || current.equals(other); }

    public Object clone() { return Machine.copyOf(this); }

    public boolean add(E element) { return writable().add(element); }

    public void add(int index, E element) { writable().add(index, element); }

    public boolean addAll(Collection<? extends E> other) { return writable().addAll(other); }

    public boolean addAll(int index, Collection<? extends E> other) {
        return writable().addAll(index, other);
    }

    public boolean remove(Object element) { return writable().remove(element); }

    public int size() { return current.size(); }

    public boolean isEmpty() { return current.isEmpty(); }

    public boolean contains(Object element) { return current.contains(element); }

    public boolean containsAll(Collection<?> other) { return current.containsAll(other); }

    public int indexOf(Object element) { return current.indexOf(element); }

    public int lastIndexOf(Object element) { return current.lastIndexOf(element); }

    public Object[] toArray() { return current.toArray(); }

    public <T> T[] toArray(T[] target) { return current.toArray(target); }

    public void forEach(Consumer<? super E> action) { current.forEach(action); }

    public Stream<E> stream() { return current.stream(); }

    public int hashCode() { return current.hashCode(); }

    public String toString() { return current.toString(); }
}
