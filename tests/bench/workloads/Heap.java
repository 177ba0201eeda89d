class Heap {
    private int[] items = new int[1 << 10];
    private int count;

    /* @Test(1000) */
    static long run(int size) {
        Heap heap = new Heap();
        long total = 0;
        int seed = 7;
        for (int round = 0; round < size; round++) {
            for (int i = 0; i < 1000; i++) heap.add(seed = seed * 214013 + 2531011);
            while (!heap.isEmpty()) total = total * 3 + heap.remove();
        }
        return total;
    }

    boolean isEmpty() { return count == 0; }

    private static int parent(int index) { return (index - 1) / 2; }

    private boolean less(int first, int second) { return items[first] < items[second]; }

    private void swap(int first, int second) {
        int held = items[first];
        items[first] = items[second];
        items[second] = held;
    }

    void add(int item) {
        items[count] = item;
        for (int index = count++; index > 0 && less(index, parent(index)); index = parent(index))
            swap(index, parent(index));
    }

    int remove() {
        swap(0, --count);
        for (int index = 0, child; (child = 2 * index + 1) < count; index = child) {
            if (child + 1 < count && less(child + 1, child)) child++;
            if (!less(child, index)) break;
            swap(index, child);
        }
        return items[count];
    }
}
