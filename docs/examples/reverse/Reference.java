public class Reverse {
    /*
    Reverse an array in place, by swapping.

    @Test({1, 2, 3, 4})
    @Test({5, 6, 7, 8, 9})
    @Test({})
    @CountSwaps
    @CheckArrayAllocations
    @CountMemoryUsage(atMost)
    */
    static void reverse(int[] values) {
        for (int left = 0, right = values.length - 1; left < right; left++, right--) {
            int kept = values[left];
            values[left] = values[right];
            values[right] = kept;
        }
    }
}
