Reads and writes are element loads and stores.

  $ cat > Reference.java <<'END'
  > // @Test({{1, 2}, {3, 4}}) @CountArrayReads @CountArrayWrites
  > static int grid(int[][] m) { m[0][0] = 5; return m[1][1]; }
  > // @Test({1, 2, 3}) @CountArrayReads @CountArrayWrites
  > static int each(int[] a) { int sum = a.length; for (int x : a) sum += x; return sum; }
  > // @Test({1, 2}) @CountArrayReads @CountArrayWrites
  > static int update(int[] a) { a[0] += 2; a[1]++; return 0; }
  > // @Test() @CountArrayReads @CountArrayWrites
  > static int[] initialise() { return new int[] {1, 2, 3}; }
  > END
  $ counts Reference.java Reference.java
  pass grid([[1, 2], [3, 4]]) array_reads: 3 | 3
  pass grid([[1, 2], [3, 4]]) array_writes: 1 | 1
  pass each([1, 2, 3]) array_reads: 3 | 3
  pass each([1, 2, 3]) array_writes: 0 | 0
  pass update([1, 2]) array_reads: 2 | 2
  pass update([1, 2]) array_writes: 2 | 2
  pass initialise() array_reads: 0 | 0
  pass initialise() array_writes: 0 | 0
