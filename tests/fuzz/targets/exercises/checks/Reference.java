import java.nio.file.*;
import java.util.*;

/* Each kind of section that a record can hold. */
class Checks {
    // @Test({2, 1}) @CountLoopIterations(1) @CountArrayReads(10%) @CountArrayWrites(atMost) @CountSteps
    // @CountSwaps @CountComparisons @CountExpressions @CountMemoryUsage @CountRecursiveCalls
    // @CheckArrayAllocations @CheckObjectAllocations @TrackArgumentStates(values) @Forbid(Arrays.sort, recursion)
    static Object swap(int[] values) {
        int[] old = values.clone();
        for (int index = 0; index < 2; index++) values[index] = old[1 - index];
        return new ArrayList<>();
    }

    // @Test(0) @Test(1) @Hidden
    static int divide(int n) { return 1 / n; }

    // @Test() @Input("a") @File("in.txt", "b")
    public static void main(String[] arguments) throws Exception {
        System.out.println(new Scanner(System.in).next() + "\nend");
        Files.writeString(Path.of("out.txt"), Files.readString(Path.of("in.txt")));
    }
}
