package java.util;

/** Argument checks that several collections share, with the JDK's messages. */
final class Checks {
    private Checks() {}

    static IndexOutOfBoundsException outOfBounds(int index, int length) {
        return new IndexOutOfBoundsException("Index " + index + " out of bounds for length " + length);
    }

    static IndexOutOfBoundsException outOfSize(int index, int size) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }

    /** A position lies before an element or after the last one. */
    static void position(int index, int size) {
        if (index < 0 || index > size) throw outOfSize(index, size);
    }

    static void listRange(int from, int to, int size) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > size) throw new IndexOutOfBoundsException("toIndex = " + to);
        ascending(from, to);
    }

    static void arrayRange(int from, int to, int length) {
        ascending(from, to);
        if (from < 0) throw new ArrayIndexOutOfBoundsException(from);
        if (to > length) throw new ArrayIndexOutOfBoundsException(to);
    }

    private static void ascending(int from, int to) {
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
    }

    static void notEmpty(Collection<?> collection) {
        if (collection.isEmpty()) throw new NoSuchElementException();
    }

    static int capacity(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        return capacity;
    }
}
