package java.util;

import assay.Machine;
import java.util.function.Function;
import java.util.function.Predicate;

/** Steps that collections without a common superclass share. */
final class Elements {
    private Elements() {}

    static <E> E takeNext(Iterator<E> cursor) {
        E element = cursor.next();
        cursor.remove();
        return element;
    }

    static boolean removeFirstEqual(Iterator<?> cursor, Object element) {
        while (cursor.hasNext()) {
            if (same(element, cursor.next())) {
                cursor.remove();
                return true;
            }
        }
        return false;
    }

    static <E> boolean removeMatching(Iterator<E> cursor, Predicate<? super E> filter) {
        boolean changed = false;
        while (cursor.hasNext()) {
            if (filter.test(cursor.next())) {
                cursor.remove();
                changed = true;
            }
        }
        return changed;
    }

    /** Unlike Objects.equals, asks the program's equals even about the very same object. */
    static boolean same(Object wanted, Object element) {
        return wanted == null ? element == null : wanted.equals(element);
    }

    static int indexOf(Object wanted, Object[] elements, int from, int to) {
        for (int i = from; i < to; i++) {
            if (wanted == null ? elements[i] == null : wanted.equals(elements[i])) return i;
        }
        return -1;
    }

    static int lastIndexOf(Object wanted, Object[] elements, int last) {
        int index = last;
        while (index >= 0 && !same(wanted, elements[index])) index--;
        return Math.max(index, -1);
    }

    /** Asks about every element before any is removed, so a filter that throws changes nothing. */
    static <E> Object[] survivors(Object[] elements, int size, Predicate<? super E> filter) {
        Objects.requireNonNull(filter);
        Object[] kept = new Object[size];
        int count = 0;
        for (int i = 0; i < size; i++) {
            E element = (E) elements[i];
            if (!filter.test(element)) kept[count++] = element;
        }
        return Arrays.copyOf(kept, count);
    }

    /** Moves the survivors to the front and clears the rest. Returns how many there are. */
    static int keepOnly(Object[] survivors, Object[] elements, int size) {
        System.arraycopy(survivors, 0, elements, 0, survivors.length);
        Arrays.fill(elements, survivors.length, size, null);
        return survivors.length;
    }

    static <T> T[] copyInto(T[] target, Object[] elements, int size) {
        T[] result = target.length < size ? Machine.newArrayLike(target, size) : target;
        System.arraycopy(elements, 0, result, 0, size);
        if (result.length > size) result[size] = null;
        return result;
    }

    static <K, V> Map.Entry<K, V> snapshot(Map.Entry<K, V> entry) {
        return entry == null ? null : new AbstractMap.SimpleImmutableEntry<>(entry);
    }

    static boolean entryEquals(Object key, Object value, Object other) {
        return other instanceof Map.Entry<?, ?> entry && Objects.equals(key, entry.getKey())
                && Objects.equals(value, entry.getValue());
    }

    static int entryHash(Object key, Object value) { return Objects.hashCode(key) ^ Objects.hashCode(value); }

    /** Shows each element of {@code cursor} through {@code view}, and removes through it. */
    static <S, T> Iterator<T> mapped(Iterator<S> cursor, Function<S, T> view) {
        return new Iterator<T>() {
            public boolean hasNext() { return cursor.hasNext(); }

            public T next() { return view.apply(cursor.next()); }

            public void remove() { cursor.remove(); }
        };
    }
}
