class Counts {
    // @Test(new int[] {4, 3, 2, 1}) @CountLoopIterations @CountArrayReads @CountArrayWrites @CountSwaps
    // @CountComparisons @CountSteps
    static void sort(int[] a) {
        for (int end = a.length - 1; end > 0; end--)
            for (int i = 0; i < end; i++)
                if (a[i] > a[i + 1]) {
                    int larger = a[i];
                    a[i] = a[i + 1];
                    a[i + 1] = larger;
                }
    }

    // @Test(10) @CountRecursiveCalls @CountExpressions
    static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }

    // @Test(10) @CountMemoryUsage
    static int size(int n) { return new long[n].length; }
}
