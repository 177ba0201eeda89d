package java.util;

import assay.RangeMessages;
import java.util.function.Supplier;

public final class Objects {
    private Objects() {}

    public static boolean equals(Object left, Object right) {
        return left == right || left != null && left.equals(right);
    }

    public static boolean deepEquals(Object left, Object right) {
        return Arrays.deepEquals(new Object[] {left}, new Object[] {right});
    }

    public static int hashCode(Object object) { return object == null ? 0 : object.hashCode(); }

    public static int hash(Object... values) { return Arrays.hashCode(values); }

    public static String toString(Object object) { return String.valueOf(object); }

    public static String toString(Object object, String ifNull) {
        return object == null ? ifNull : object.toString();
    }

    public static <T> int compare(T left, T right, Comparator<? super T> order) {
        return left == right ? 0 : order.compare(left, right);
    }

    public static boolean isNull(Object object) { return object == null; }

    public static boolean nonNull(Object object) { return object != null; }

    public static <T> T requireNonNull(T object) {
        if (object == null) throw new NullPointerException();
        return object;
    }

    public static <T> T requireNonNull(T object, String message) {
        if (object == null) throw new NullPointerException(message);
        return object;
    }

    public static <T> T requireNonNull(T object, Supplier<String> message) {
        if (object == null) throw new NullPointerException(message == null ? null : message.get());
        return object;
    }

    public static <T> T requireNonNullElse(T object, T fallback) {
        return object != null ? object : requireNonNull(fallback, "defaultObj");
    }

    public static <T> T requireNonNullElseGet(T object, Supplier<? extends T> fallback) {
        return object != null ? object
                              : requireNonNull(requireNonNull(fallback, "supplier").get(), "supplier.get()");
    }

    public static int checkIndex(int index, int length) {
        return (int) checkIndex((long) index, (long) length);
    }

    public static int checkFromToIndex(int start, int end, int length) {
        return (int) checkFromToIndex((long) start, (long) end, (long) length);
    }

    public static int checkFromIndexSize(int start, int size, int length) {
        return (int) checkFromIndexSize((long) start, (long) size, (long) length);
    }

    public static long checkIndex(long index, long length) {
        if (index >= 0 && index < length) return index;
        throw new IndexOutOfBoundsException(RangeMessages.index(index, length));
    }

    public static long checkFromToIndex(long start, long end, long length) {
        if (start >= 0 && start <= end && end <= length) return start;
        throw new IndexOutOfBoundsException(RangeMessages.startAndEnd(start, end, length));
    }

    public static long checkFromIndexSize(long start, long size, long length) {
        if (start >= 0 && size >= 0 && length >= 0 && size <= length - start) return start;
        throw new IndexOutOfBoundsException(RangeMessages.startAndSize(start, size, length));
    }
}
