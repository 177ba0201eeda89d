package java.util;

import assay.Machine;

/**
 * A stable sort. Below SHORT_RANGE elements it asks the comparator what the JDK asks, in the same order, so
 * that even an inconsistent comparator gives the JDK's result. On longer ranges such a comparator is refused.
 */
final class ObjectSorter {
    private static final int SHORT_RANGE = 32;

    private ObjectSorter() {}

    /** A null comparator means the natural order. */
    static <T> void sort(T[] items, int from, int to, Comparator<? super T> comparator) {
        if (to - from < 2) return;
        Comparator<? super T> order = Orders.orNatural(comparator);
        int sortedEnd = straightenFirstRun(items, from, to, order);
        if (sortedEnd == to) return;
        if (to - from < SHORT_RANGE) {
            insertFrom(items, from, sortedEnd, to, order);
            return;
        }
        mergeSort(items, from, to, (T[]) new Object[(to - from) / 2], order);
        checkConsistent(items, from, to, order);
    }

    /** Finds where the leading ascending or strictly descending run ends, and makes it ascend. */
    private static <T> int straightenFirstRun(T[] items, int from, int to, Comparator<? super T> order) {
        boolean descending = order.compare(items[from + 1], items[from]) < 0;
        int end = from + 2;
        while (end < to && (order.compare(items[end], items[end - 1]) < 0) == descending) end++;
        for (int low = from, high = end - 1; descending && low < high; low++, high--) {
            T item = items[low];
            items[low] = items[high];
            items[high] = item;
        }
        return end;
    }

    private static <T> void insertFrom(
            T[] items, int from, int sortedEnd, int to, Comparator<? super T> order) {
        for (int i = sortedEnd; i < to; i++) {
            T item = items[i];
            int place = from;
            for (int limit = i; place < limit;) {
                int middle = (place + limit) >>> 1;
                if (order.compare(item, items[middle]) < 0) {
                    limit = middle;
                } else {
                    place = middle + 1;
                }
            }
            if (place < i) System.arraycopy(items, place, items, place + 1, i - place);
            items[place] = item;
        }
    }

    private static <T> void mergeSort(T[] items, int from, int to, T[] spare, Comparator<? super T> order) {
        if (to - from < SHORT_RANGE) {
            insertFrom(items, from, straightenFirstRun(items, from, to, order), to, order);
            return;
        }
        int half = (to - from) / 2;
        int right = from + half;
        mergeSort(items, from, right, spare, order);
        mergeSort(items, right, to, spare, order);
        if (order.compare(items[right], items[right - 1]) >= 0) return;
        System.arraycopy(items, from, spare, 0, half);
        for (int left = 0, target = from; left < half; target++) {
            boolean rightFirst = right < to && order.compare(items[right], spare[left]) < 0;
            items[target] = rightFirst ? items[right++] : spare[left++];
        }
    }

    private static <T> void checkConsistent(T[] items, int from, int to, Comparator<? super T> order) {
        for (int i = from + 1; i < to; i++) {
            if (items[i - 1] != items[i]
                    && (order.compare(items[i - 1], items[i]) > 0
                            || order.compare(items[i], items[i - 1]) < 0)) {
                throw Machine.unsupported("sorting many elements with an inconsistent comparator");
            }
        }
    }
}
