package java.util;

public interface Set<E> extends Collection<E> {
    static <E> Set<E> copyOf(Collection<? extends E> other) {
        if (other instanceof ReadOnlySet<?> set && set.rejectsNull) return (Set<E>) other;
        return ReadOnlySet.holding(new LinkedHashSet<>(other).toArray());
    }

    static <E> Set<E> of() { return ReadOnlySet.holding(); }

    static <E> Set<E> of(E e1) { return ReadOnlySet.holding((Object) e1); }

    static <E> Set<E> of(E e1, E e2) { return ReadOnlySet.holding(e1, e2); }

    static <E> Set<E> of(E e1, E e2, E e3) { return ReadOnlySet.holding(e1, e2, e3); }

    static <E> Set<E> of(E e1, E e2, E e3, E e4) { return ReadOnlySet.holding(e1, e2, e3, e4); }

    static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5) { return ReadOnlySet.holding(e1, e2, e3, e4, e5); }

    static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6) {
        return ReadOnlySet.holding(e1, e2, e3, e4, e5, e6);
    }

    static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7) {
        return ReadOnlySet.holding(e1, e2, e3, e4, e5, e6, e7);
    }

    static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8) {
        return ReadOnlySet.holding(e1, e2, e3, e4, e5, e6, e7, e8);
    }

    static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9) {
        return ReadOnlySet.holding(e1, e2, e3, e4, e5, e6, e7, e8, e9);
    }

    static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10) {
        return ReadOnlySet.holding(e1, e2, e3, e4, e5, e6, e7, e8, e9, e10);
    }

    static <E> Set<E> of(E... elements) { return ReadOnlySet.holding((Object[]) elements); }
}
