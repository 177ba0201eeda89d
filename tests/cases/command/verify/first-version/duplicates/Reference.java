import java.util.*;

public class Duplicates {
    /*
    Tell whether a value occurs twice, in n log n steps or fewer, and leave the array as it is.

    @Test({3, 1, 4, 1}) @Expect(true)
    @Test({9, 2, 9})
    @Test({2, 7, 1}) @Expect(false)
    @CheckComplexity(n -> distinct(n)) @Points(2) @Hint("Avoid searching all the earlier values for each new one.")
    @CheckSideEffects
    */
    static boolean hasDuplicate(int[] values) {
        int[] sorted = values.clone();
        Arrays.sort(sorted);
        for (int at = 1; at < sorted.length; at++) {
            if (sorted[at] == sorted[at - 1]) return true;
        }
        return false;
    }

    // The worst case: nothing lets a search end early, and the order is no help to a sort.
    // @Fixture
    static int[] distinct(int count) {
        return new Random(1).ints().distinct().limit(count).toArray();
    }
}
