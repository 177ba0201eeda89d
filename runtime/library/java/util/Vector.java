package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

public class Vector<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private static final int FIRST_CAPACITY = 10;

    protected Object[] elementData;
    protected int elementCount;
    protected int capacityIncrement;

    public Vector() { this(FIRST_CAPACITY, 0); }

    public Vector(int capacity) { this(capacity, 0); }

    public Vector(int capacity, int increment) {
        elementData = new Object[Checks.capacity(capacity)];
        capacityIncrement = increment;
    }

    public Vector(Collection<? extends E> other) {
        this(other.size(), 0);
        insertAll(0, other.toArray());
    }

    public int size() { return elementCount; }

    public boolean isEmpty() { return elementCount == 0; }

    public int capacity() { return elementData.length; }

    public void ensureCapacity(int capacity) {
        if (capacity > 0) modCount++;
        reserve(capacity);
    }

    public void trimToSize() {
        elementData = Arrays.copyOf(elementData, elementCount);
        modCount++;
    }

    public void setSize(int size) {
        reserve(size);
        for (int i = size; i < elementCount; i++) elementData[i] = null;
        elementCount = size;
        modCount++;
    }

    public E get(int index) {
        if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index);
        return (E) elementData[index];
    }

    public E elementAt(int index) {
        checkElement(index);
        return (E) elementData[index];
    }

    public E firstElement() {
        Checks.notEmpty(this);
        return (E) elementData[0];
    }

    public E lastElement() {
        Checks.notEmpty(this);
        return (E) elementData[elementCount - 1];
    }

    public E set(int index, E element) {
        if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index);
        E old = (E) elementData[index];
        elementData[index] = element;
        return old;
    }

    public void setElementAt(E element, int index) {
        checkElement(index);
        elementData[index] = element;
    }

    public boolean add(E element) {
        append(element);
        return true;
    }

    public void addElement(E element) { append(element); }

    public void add(int index, E element) { insertElementAt(element, index); }

    public void insertElementAt(E element, int index) {
        if (index > elementCount) throw new ArrayIndexOutOfBoundsException(index + " > " + elementCount);
        insertAll(index, new Object[] {element});
    }

    public boolean addAll(Collection<? extends E> other) { return insertAll(elementCount, other.toArray()); }

    public boolean addAll(int index, Collection<? extends E> other) {
        if (index < 0 || index > elementCount) throw new ArrayIndexOutOfBoundsException(index);
        return insertAll(index, other.toArray());
    }

    public E remove(int index) {
        modCount++;
        if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index);
        E old = (E) elementData[index];
        closeGap(index, index + 1);
        return old;
    }

    public void removeElementAt(int index) {
        checkElement(index);
        if (index < 0) throw new ArrayIndexOutOfBoundsException(index);
        closeGap(index, index + 1);
    }

    public boolean remove(Object element) { return removeElement(element); }

    public boolean removeElement(Object element) {
        modCount++;
        int index = indexOf(element);
        if (index >= 0) removeElementAt(index);
        return index >= 0;
    }

    public void removeAllElements() { closeGap(0, elementCount); }

    public void clear() { removeAllElements(); }

    protected void removeRange(int from, int to) { closeGap(from, to); }

    public boolean removeAll(Collection<?> other) { return removeIf(other::contains); }

    public boolean retainAll(Collection<?> other) {
        Objects.requireNonNull(other);
        return removeIf(element -> !other.contains(element));
    }

    public boolean removeIf(Predicate<? super E> filter) {
        Object[] survivors = Elements.survivors(elementData, elementCount, filter);
        if (survivors.length == elementCount) return false;
        elementCount = Elements.keepOnly(survivors, elementData, elementCount);
        modCount++;
        return true;
    }

    public boolean contains(Object element) { return indexOf(element, 0) >= 0; }

    public int indexOf(Object element) { return indexOf(element, 0); }

    public int indexOf(Object element, int from) {
        return Elements.indexOf(element, elementData, from, elementCount);
    }

    public int lastIndexOf(Object element) { return lastIndexOf(element, elementCount - 1); }

    public int lastIndexOf(Object element, int last) {
        if (last >= elementCount) throw new IndexOutOfBoundsException(last + " >= " + elementCount);
        return Elements.lastIndexOf(element, elementData, last);
    }

    public void copyInto(Object[] target) { System.arraycopy(elementData, 0, target, 0, elementCount); }

    public Object[] toArray() { return Arrays.copyOf(elementData, elementCount); }

    public <T> T[] toArray(T[] target) { return Elements.copyInto(target, elementData, elementCount); }

    public ListIterator<E> listIterator(int index) {
        if (index < 0 || index > elementCount) throw new IndexOutOfBoundsException("Index: " + index);
        return new IndexCursor<>(this, index);
    }

    public void forEach(Consumer<? super E> action) {
        IndexCursor<E> cursor = new IndexCursor<>(this, 0);
        cursor.forEachRemaining(action);
        cursor.checkUnchanged();
    }

    public void replaceAll(UnaryOperator<E> operator) {
        super.replaceAll(operator);
        modCount++;
    }

    public void sort(Comparator<? super E> order) {
        ObjectSorter.sort((E[]) elementData, 0, elementCount, order);
        modCount++;
    }

    public Enumeration<E> elements() {
        return new Enumeration<E>() {
            private int index;

            public boolean hasMoreElements() { return index < elementCount; }

            public E nextElement() {
                if (index >= elementCount) throw new NoSuchElementException("Vector Enumeration");
                return (E) elementData[index++];
            }
        };
    }

    public Object clone() {
        try {
            Vector<E> copy = (Vector<E>) super.clone();
            copy.elementData = Arrays.copyOf(elementData, elementCount);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private void checkElement(int index) {
        if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index + " >= " + elementCount);
    }

    private void reserve(int needed) {
        int capacity = elementData.length;
        if (needed <= capacity) return;
        int grown = capacity + (capacityIncrement > 0 ? capacityIncrement : capacity);
        elementData = Arrays.copyOf(elementData, Math.max(needed, grown));
    }

    private void append(E element) {
        if (elementCount == elementData.length) reserve(elementCount + 1);
        elementData[elementCount++] = element;
        modCount++;
    }

    private boolean insertAll(int index, Object[] added) {
        modCount++;
        reserve(elementCount + added.length);
        System.arraycopy(elementData, index, elementData, index + added.length, elementCount - index);
        System.arraycopy(added, 0, elementData, index, added.length);
        elementCount += added.length;
        return added.length > 0;
    }

    private void closeGap(int from, int to) {
        if (to < elementCount) System.arraycopy(elementData, to, elementData, from, elementCount - to);
        for (int i = from; i < to; i++) elementData[--elementCount] = null;
        modCount++;
    }
}
