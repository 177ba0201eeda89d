Wrong answers that a careless grader passes. A sort that does nothing:

  $ echo '/* @Test({2, 1}) */ static void sort(int[] a) { java.util.Arrays.sort(a); }' > Sort.java
  $ echo 'static void sort(int[] a) {}' > Idle.java
  $ outcomes Sort.java Idle.java
  sort([2, 1]): FAIL side_effects

A returned array that is cut short, or too long, and a submission that crashes:

  $ echo '/* @Test(3) @CheckArrayAllocations */ static int[] zeros(int n) { return new int[n]; }' > Zeros.java
  $ echo 'static int[] zeros(int n) { return new int[n - 1]; }' > Shorter.java
  $ outcomes Zeros.java Shorter.java
  zeros(3): FAIL result array_allocations
  $ echo 'static int[] zeros(int n) { return new int[n + 1]; }' > Longer.java
  $ outcomes Zeros.java Longer.java
  zeros(3): FAIL result array_allocations
  $ echo 'static int[] zeros(int n) { int[] a = new int[n]; a[n] = 0; return a; }' > Crash.java
  $ outcomes Zeros.java Crash.java
  zeros(3): FAIL result array_allocations

The right result from an array of the wrong length:

  $ echo 'static int[] zeros(int n) { int[][] a = {new int[n]}; return a[0]; }' > Extra.java
  $ outcomes Zeros.java Extra.java
  zeros(3): FAIL array_allocations
  $ echo '/* @Test(3) @CheckArrayAllocations */ static int first(int n) { return (new int[n])[0]; }' > First.java
  $ echo 'static int first(int n) { return (new int[100])[0]; }' > Roomy.java
  $ outcomes First.java Roomy.java
  first(3): FAIL array_allocations

An `int` wraps around; it does not saturate.

  $ echo '/* @Test(2147483647) */ static int next(int n) { return n + 1; }' > Next.java
  $ echo 'static int next(int n) { return (int) (n + 1.0); }' > Saturating.java
  $ checks Next.java Saturating.java
  FAIL next(2147483647) result: -2147483648 | 2147483647

A misspelt annotation is not dropped.

  $ echo '/* @Test(1) @CountLoopIteration */ static int next(int n) { return n + 1; }' > Misspelt.java
  $ status assay check Misspelt.java Next.java
  2
