package java.util;

/** Sorts primitives. Types other than int and long are sorted as int or long keys of the same order. */
final class NumberSorter {
    /** Ranges up to this length are sorted by insertion. */
    static final int SHORT_RANGE = 20;
    /** Lopsided partitions that quicksort accepts on one path before it gives way to merging. */
    static final int PATIENCE = 16;

    private NumberSorter() {}

    static void sort(int[] values, int from, int to, int patience) {
        int start = from;
        while (to - start > SHORT_RANGE) {
            if (patience == 0) {
                sortAsLongs(values, start, to);
                return;
            }
            int split = partition(values, start, to - 1);
            int eighth = (to - start) >> 3;
            if (split - start < eighth || to - split < eighth) patience--;
            sort(values, start, split, patience);
            start = split;
        }
        for (int i = start + 1; i < to; i++) {
            int value = values[i];
            int hole = i;
            int previous;
            while (hole > start && (previous = values[hole - 1]) > value) values[hole--] = previous;
            values[hole] = value;
        }
    }

    /** Returns an index inside the range with no greater value before it than from it on. */
    private static int partition(int[] values, int low, int high) {
        int first = values[low];
        int middle = values[(low + high) >>> 1];
        int last = values[high];
        int pivot = (first < middle) == (middle < last) ? middle
                : (middle < first) == (first < last)    ? first
                                                        : last;
        while (true) {
            while (values[low] < pivot) low++;
            while (values[high] > pivot) high--;
            if (low >= high) return low;
            int value = values[low];
            values[low++] = values[high];
            values[high--] = value;
        }
    }

    private static void sortAsLongs(int[] values, int from, int to) {
        long[] keys = new long[to - from];
        for (int i = from; i < to; i++) keys[i - from] = values[i];
        sort(keys, 0, keys.length);
        for (int i = from; i < to; i++) values[i] = (int) keys[i - from];
    }

    static void sort(long[] values, int from, int to) {
        mergeSort(values, from, to, new long[(to - from) / 2]);
    }

    private static void mergeSort(long[] values, int from, int to, long[] spare) {
        int half = (to - from) / 2;
        int right = from + half;
        if (half > 1) mergeSort(values, from, right, spare);
        if (to - right > 1) mergeSort(values, right, to, spare);
        if (half == 0 || values[right - 1] <= values[right]) return;
        System.arraycopy(values, from, spare, 0, half);
        for (int left = 0, target = from; left < half; target++) {
            values[target] = right < to && values[right] < spare[left] ? values[right++] : spare[left++];
        }
    }

    static void sort(short[] values, int from, int to) {
        int[] keys = new int[to - from];
        for (int i = from; i < to; i++) keys[i - from] = values[i];
        sort(keys, 0, keys.length, PATIENCE);
        for (int i = from; i < to; i++) values[i] = (short) keys[i - from];
    }

    static void sort(char[] values, int from, int to) {
        int[] keys = new int[to - from];
        for (int i = from; i < to; i++) keys[i - from] = values[i];
        sort(keys, 0, keys.length, PATIENCE);
        for (int i = from; i < to; i++) values[i] = (char) keys[i - from];
    }

    static void sort(byte[] values, int from, int to) {
        int[] keys = new int[to - from];
        for (int i = from; i < to; i++) keys[i - from] = values[i];
        sort(keys, 0, keys.length, PATIENCE);
        for (int i = from; i < to; i++) values[i] = (byte) keys[i - from];
    }

    static void sort(float[] values, int from, int to) {
        double[] keys = new double[to - from];
        for (int i = from; i < to; i++) keys[i - from] = values[i];
        sort(keys, 0, keys.length);
        for (int i = from; i < to; i++) values[i] = (float) keys[i - from];
    }

    static void sort(double[] values, int from, int to) {
        long[] keys = new long[to - from];
        for (int i = from; i < to; i++) keys[i - from] = mirrorNegative(Double.doubleToLongBits(values[i]));
        sort(keys, 0, keys.length);
        for (int i = from; i < to; i++) values[i] = Double.longBitsToDouble(mirrorNegative(keys[i - from]));
    }

    /** Turns the bits of a double into a long that is ordered as Double.compare orders, and back. */
    private static long mirrorNegative(long bits) { return bits < 0 ? bits ^ Long.MAX_VALUE : bits; }
}
