An array takes 16 bytes and its elements, rounded up to a multiple of 8.

  $ echo '/* @Test(10) @CountMemoryUsage */ static void use(int n) { int[] a = new int[n]; }' > Reference.java
  $ echo 'static void use(int n) { long[] a = new long[n]; byte[] b = new byte[1]; }' > Greedy.java
  $ counts Reference.java Greedy.java | grep memory
  FAIL use(10) memory_usage: 56 | 120
  $ echo 'static void use(int n) { long[] a = new long[n / 2]; }' > Same.java
  $ counts Reference.java Same.java | grep memory
  pass use(10) memory_usage: 56 | 56
