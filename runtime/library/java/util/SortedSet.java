package java.util;

import assay.Machine;

public interface SortedSet<E> extends Set<E>, SequencedSet<E> {
    Comparator<? super E> comparator();
    SortedSet<E> subSet(E from, E to);
    SortedSet<E> headSet(E to);
    SortedSet<E> tailSet(E from);
    E first();
    E last();

    default E getFirst() { return first(); }

    default E getLast() { return last(); }

    default E removeFirst() {
        E first = first();
        remove(first);
        return first;
    }

    default E removeLast() {
        E last = last();
        remove(last);
        return last;
    }

    default SortedSet<E> reversed() {
        throw Machine.unsupported("reversed() of a SortedSet that is not navigable");
    }
}
