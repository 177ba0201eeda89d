package java.util;

import java.util.function.Supplier;

/** A map's keys, values or entries, together with the way to see them backwards. */
class SequencedView<E> extends AbstractCollection<E> implements SequencedCollection<E> {
    final Collection<E> base;
    private final Supplier<SequencedCollection<E>> reverse;

    SequencedView(Collection<E> base, Supplier<SequencedCollection<E>> reverse) {
        this.base = base;
        this.reverse = reverse;
    }

    public int size() { return base.size(); }

    public Iterator<E> iterator() { return base.iterator(); }

    public boolean contains(Object element) { return base.contains(element); }

    public boolean remove(Object element) { return base.remove(element); }

    public SequencedCollection<E> reversed() { return reverse.get(); }

    static final class OfSet<E> extends SequencedView<E> implements SequencedSet<E> {
        OfSet(Set<E> base, Supplier<SequencedCollection<E>> reverse) { super(base, reverse); }

        public SequencedSet<E> reversed() { return (SequencedSet<E>) super.reversed(); }

        public boolean equals(Object other) { return base.equals(other); }

        public int hashCode() { return base.hashCode(); }
    }
}
