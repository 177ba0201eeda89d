  $ cover() { cat > R.java; rm -f R.java.assay; assay verify --update --coverage R.java | sed '1d; $d'; }

Both outcomes of a decision can be met while one of a condition is not.

  $ cover <<'END'
  > // @Test(1, 1) @Test(0, 1)
  > static int f(int a, int b) {
  >     if (a > 0 && b > 0)
  >         return 1;
  >     if (a < 0) {
  >         a++;
  >         return b > 5 ? a : 2;
  >     }
  >     return 0;
  > }
  > END
  R.java: line 66.6% (4/6), decision 50% (3/6), condition 50% (4/8)
      line 3: `b > 0` is never false
      line 5: `a < 0` is never true
      line 6: `a++` never runs
      line 7: `return b > 5 ? a : 2;` never runs
  $ assay verify --minimum line=66,decision=50 R.java | tail -1
  1 of 1 reference passed
  $ assay verify --minimum line=67% --minimum condition=50 R.java | tail -2
  R.java: error: the line score is 4 of 6, which is below the minimum of 67%
  0 of 1 reference passed

What counts is the code that a tested method can reach, with its class's set-up. A demonstration, a fixture and other ways are no part of it, and nor is the failing of an assertion.

  $ cover <<'END'
  > class R {
  >     static int[] table = fill();
  >     static int[] fill() { return new int[] {1}; }
  >     // @Test(made())
  >     static int f(int n) {
  >         assert n > 0;
  >         return n > 9 ? helper(n) : table[0];
  >     }
  >     static int helper(int n) { return n; }
  >     public static void main(String[] words) { if (words.length > 0) System.out.println(f(1)); }
  >     // @Fixture
  >     static int made() { return 1; }
  >     // @Alternative(f)
  >     static int g(int n) { return n > 9 ? n : 1; }
  >     // @Incorrect(f)
  >     static int h(int n) { return n > 9 ? n : 0; }
  > }
  > END
  R.java: line 75% (3/4), decision 50% (1/2), condition 50% (1/2)
      line 7: `n > 9` is never true
      line 9: `return n;` never runs

For scenarios it is all that a caller could use, so a method that none calls is a gap.

  $ cover <<'END'
  > // @Scenario("adds") { made().total(); }
  > class Counter {
  >     int sum;
  >     int total() { return sum; }
  >     void clear() { sum = 0; }
  >     private void unused() { sum = 1; }
  >     // @Fixture
  >     static Counter made() { return new Counter(); }
  > }
  > // @Incorrect(Counter)
  > class Wrong { int total() { return 1; } }
  > END
  R.java: line 50% (1/2), decision 100% (0/0), condition 100% (0/0)
      line 5: `sum = 0` never runs

Each way of a switch or a for-each is an outcome. A switch over a whole enum has no other way, and a `finally` counts once.

  $ cover <<'END'
  > enum Side { LEFT, RIGHT }
  > // @Test(Side.LEFT) @Test(Side.RIGHT)
  > static int side(Side side) { return switch (side) { case LEFT -> 1; case RIGHT -> 2; }; }
  > END
  R.java: line 100% (1/1), decision 100% (2/2), condition 100% (2/2)
  $ cover <<'END'
  > // @Test("a") @Test("z")
  > static int word(String s) {
  >     switch (s) { case "a": return 1; case "b": default: return 2; }
  > }
  > // @Test({})
  > static int each(int[] all) {
  >     try {
  >         for (int x : all) return x;
  >     } finally {
  >         all = null;
  >     }
  >     return 0;
  > }
  > END
  R.java: line 100% (5/5), decision 66.6% (4/6), condition 66.6% (4/6)
      line 3: one of this switch's ways is never taken
      line 8: this loop's body never runs
      line 8: `return x;` never runs
