Helpers and callbacks count. The library's code, the building of arguments and the class's initialisation do not.

  $ cat > Reference.java <<'END'
  > import java.util.*;
  > import java.util.stream.*;
  > class Scope {
  >     static int[] table = new int[50];
  >     static { for (int i = 0; i < table.length; i++) table[i] = i; }
  >     static void spin(int n) { while (n-- > 0) {} }
  >     // @Test() @CountLoopIterations
  >     static int helper() { spin(2); return table[7]; }
  >     // @Test() @CountLoopIterations
  >     static int callback() { List.of(1, 2, 3).forEach(n -> spin(n)); return 0; }
  >     // @Test({3, 1, 2}) @CountLoopIterations @CountArrayReads @CountArrayWrites
  >     static int library(int[] a) { Arrays.sort(a); return Arrays.stream(a).sum(); }
  >     // @Test(IntStream.range(0, 2).map(i -> (new int[] {7, 8})[i]).toArray()) @CountArrayReads
  >     static int built(int[] a) { return a[0]; }
  > }
  > END
  $ counts Reference.java Reference.java
  pass helper() loop_iterations: 2 | 2
  pass callback() loop_iterations: 6 | 6
  pass library([3, 1, 2]) loop_iterations: 0 | 0
  pass library([3, 1, 2]) array_reads: 0 | 0
  pass library([3, 1, 2]) array_writes: 0 | 0
  pass built([7, 8]) array_reads: 1 | 1
