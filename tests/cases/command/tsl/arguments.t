Arguments are Java expressions, typed by the parameters. Braces may stand for an array.

  $ cat > Reference.java <<'END'
  > // @Test({1, 2}) @Test(new int[] {1, 2}) @Test(new int[3]) @Test({}) @Test(null)
  > static int size(int[] a) { return a == null ? -1 : a.length; }
  > // @Test({{1}, {2, 3}}) @Test(new int[][] {{1}, {2, 3}})
  > static int corner(int[][] m) { return m[1][1]; }
  > // @Test(1, {3}) @Test(Integer.MAX_VALUE + 1, {'a'})
  > static long widen(long n, double[] a) { return n + (long) (a[0] / 2 * 2); }
  > // @Test("a, (b) @c", ')') @Test("ab".repeat(2), (char) 98)
  > static int find(String text, char letter) { return text.indexOf(letter); }
  > // @Test(List.of(4, 5), n -> n * n)
  > static int apply(java.util.List<Integer> list, java.util.function.IntUnaryOperator f) { return f.applyAsInt(list.get(1)); }
  > END
  $ assay check --format json Reference.java Reference.java | jq -c '.status, [.tests[].checks[0].found | rtrimstr("L") | tonumber]'
  "passed"
  [2,2,3,0,-1,3,3,4,-2147483551,5,1,25]

A lambda has no value to show, so the test's name gives it as it was written.

  $ assay check --format json Reference.java Reference.java | jq -r '.tests[-1].name'
  apply(List.of(4, 5), n -> n * n)
