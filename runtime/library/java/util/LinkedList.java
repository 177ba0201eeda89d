package java.util;

import java.io.Serializable;

public class LinkedList<E>
        extends AbstractSequentialList<E> implements List<E>, Deque<E>, Cloneable, Serializable {
    /** Closes the ring of links: the first element follows it and the last one precedes it. */
    private Link<E> anchor;
    /** Counts the elements and the changes: this list, or the one that it shows in reverse. */
    private LinkedList<E> owner;
    private int size;

    public LinkedList() { startEmpty(); }

    public LinkedList(Collection<? extends E> other) {
        startEmpty();
        addAll(other);
    }

    public int size() { return owner.size; }

    public boolean isEmpty() { return size() == 0; }

    public boolean add(E element) {
        insert(anchor, false, element);
        return true;
    }

    public void add(int index, E element) { insert(atPosition(index), false, element); }

    public void addFirst(E element) { insert(anchor, true, element); }

    public void addLast(E element) { insert(anchor, false, element); }

    public boolean offer(E element) { return add(element); }

    public boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    public boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    public void push(E element) { addFirst(element); }

    public boolean addAll(Collection<? extends E> other) { return addAll(owner.size, other); }

    public boolean addAll(int index, Collection<? extends E> other) {
        Link<E> following = atPosition(index);
        Object[] added = other.toArray();
        for (Object element : added) insert(following, false, (E) element);
        return added.length > 0;
    }

    public E get(int index) { return atIndex(index).element; }

    public E set(int index, E element) {
        Link<E> link = atIndex(index);
        E old = link.element;
        link.element = element;
        return old;
    }

    public E getFirst() { return existingEnd(true).element; }

    public E getLast() { return existingEnd(false).element; }

    public E element() { return getFirst(); }

    public E peek() { return beside(anchor, true).element; }

    public E peekFirst() { return beside(anchor, true).element; }

    public E peekLast() { return beside(anchor, false).element; }

    public E remove(int index) { return detach(atIndex(index)); }

    public E remove() { return removeFirst(); }

    public E pop() { return removeFirst(); }

    public E removeFirst() { return detach(existingEnd(true)); }

    public E removeLast() { return detach(existingEnd(false)); }

    public E poll() { return owner.size == 0 ? null : detach(beside(anchor, true)); }

    public E pollFirst() { return owner.size == 0 ? null : detach(beside(anchor, true)); }

    public E pollLast() { return owner.size == 0 ? null : detach(beside(anchor, false)); }

    public boolean removeFirstOccurrence(Object element) { return remove(element); }

    public boolean removeLastOccurrence(Object element) {
        return Elements.removeFirstEqual(descendingIterator(), element);
    }

    public void clear() {
        anchor.next = anchor;
        anchor.previous = anchor;
        owner.size = 0;
        owner.modCount++;
    }

    public ListIterator<E> listIterator(int index) { return new Cursor(atPosition(index), index); }

    public Iterator<E> iterator() { return owner == this ? listIterator() : owner.descendingIterator(); }

    public Iterator<E> descendingIterator() { return new ReversedList<>(this).iterator(); }

    public LinkedList<E> reversed() {
        if (owner != this) return owner;
        LinkedList<E> view = new LinkedList<>();
        view.anchor = anchor;
        view.owner = this;
        return view;
    }

    public Object clone() {
        try {
            LinkedList<E> copy = (LinkedList<E>) super.clone();
            copy.startEmpty();
            for (E element : this) copy.insert(copy.anchor, false, element);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private void startEmpty() {
        anchor = new Link<>();
        anchor.next = anchor;
        anchor.previous = anchor;
        owner = this;
        size = 0;
    }

    private Link<E> beside(Link<E> link, boolean after) {
        return after == (owner == this) ? link.next : link.previous;
    }

    private Link<E> existingEnd(boolean first) {
        if (owner.size == 0) throw new NoSuchElementException();
        return beside(anchor, first);
    }

    private Link<E> atIndex(int index) {
        if (index == owner.size) throw Checks.outOfSize(index, index);
        return atPosition(index);
    }

    private Link<E> atPosition(int index) {
        int count = owner.size;
        if (index < 0 || index > count) throw Checks.outOfSize(index, count);
        int ahead = owner == this ? index + 1 : count - index;
        Link<E> link = anchor;
        if (ahead <= count / 2) {
            for (int i = 0; i < ahead; i++) link = link.next;
        } else {
            for (int i = count; i >= ahead; i--) link = link.previous;
        }
        return link;
    }

    private void insert(Link<E> neighbour, boolean after, E element) {
        Link<E> link = new Link<>();
        link.element = element;
        link.previous = after == (owner == this) ? neighbour : neighbour.previous;
        link.next = link.previous.next;
        link.previous.next = link;
        link.next.previous = link;
        owner.size++;
        owner.modCount++;
    }

    private E detach(Link<E> link) {
        link.previous.next = link.next;
        link.next.previous = link.previous;
        owner.size--;
        owner.modCount++;
        return link.element;
    }

    private static final class Link<E> {
        E element;
        Link<E> previous;
        Link<E> next;
    }

    private final class Cursor implements ListIterator<E> {
        private Link<E> upcoming;
        private Link<E> returned;
        private int position;
        private int expectedChanges = owner.modCount;

        Cursor(Link<E> upcoming, int position) {
            this.upcoming = upcoming;
            this.position = position;
        }

        public boolean hasNext() { return position < owner.size; }

        public boolean hasPrevious() { return position > 0; }

        public int nextIndex() { return position; }

        public int previousIndex() { return position - 1; }

        public E next() {
            checkUnchanged();
            if (position >= owner.size) throw new NoSuchElementException();
            returned = upcoming;
            upcoming = beside(upcoming, true);
            position++;
            return returned.element;
        }

        public E previous() {
            checkUnchanged();
            if (position == 0) throw new NoSuchElementException();
            upcoming = beside(upcoming, false);
            returned = upcoming;
            position--;
            return returned.element;
        }

        public void remove() {
            checkUnchanged();
            if (returned == null) throw new IllegalStateException();
            if (returned == upcoming) {
                upcoming = beside(upcoming, true);
            } else {
                position--;
            }
            detach(returned);
            returned = null;
            expectedChanges++;
        }

        public void set(E element) {
            if (returned == null) throw new IllegalStateException();
            checkUnchanged();
            returned.element = element;
        }

        public void add(E element) {
            checkUnchanged();
            insert(upcoming, false, element);
            position++;
            returned = null;
            expectedChanges++;
        }

        private void checkUnchanged() {
            if (owner.modCount != expectedChanges) throw new ConcurrentModificationException();
        }
    }
}
