`@Explore` never shows a hidden test's input. A submission that is wrong only there still fails.

  $ . "$ROOT/tests/cases/command/explore/exploring.sh"
  $ graded '// @Test(1) @Test(987654) @Hidden
  > // @Explore
  > static int f(int n) { return n == 987654 ? 424242 : n; }' 'static int f(int n) { return n; }' > /dev/null
  $ assay check --audience student Reference.java Submission.java
  [pass] f(1)
      Expected result: 1
  [fail] hidden test 1
  [fail] generated inputs for f(int)
      Expected result: as in the reference
      Found: a difference
      The input is not shown, since it would tell of a hidden test.
  
  1 of 3 tests passed
  [1]
  $ for format in json html junit; do assay grade --audience student --format $format Reference.java Submission.java | grep -cE '98765|424242'; done
  0
  0
  0
  [1]

Nor does the submission's own search, however the hidden test is spelt.

  $ graded '/* @Explore @Test(6 * 7) @Hidden */ static int f(int n) { return n; }' 'static int f(int n) { return n * 3L == 126 ? 0 : n; }'
  failed A call did not do as in the reference. The input is not shown, since it would tell of a hidden test.
  $ graded '/* @Explore @Test("sec" + "ret") @Hidden */ static int f(String s) { return 0; }' 'static int f(String s) { return s.contains("secret") ? 1 : 0; }'
  failed A call did not do as in the reference. The input is not shown, since it would tell of a hidden test.
  $ graded '/* @Explore @Test(-2.5) @Hidden */ static int f(double x) { return 0; }' 'static int f(double x) { return x == -2.5 ? 1 : 0; }'
  failed A call did not do as in the reference. The input is not shown, since it would tell of a hidden test.
  $ graded '/* @Explore @Test(true) @Hidden @Test(false) @Hidden */ static boolean f(boolean b) { return !b; }' 'static boolean f(boolean b) { return b; }'
  failed A call did not do as in the reference. The input is not shown, since it would tell of a hidden test.

A telling part of it is not shown either, even from a scenario or another method's test.

  $ graded '/* @Explore @Test({5, 987654}, 3) @Hidden */ static int f(int[] a, int k) { for (int x : a) if (x == 987654) return k; return 0; }' \
  >   'static int f(int[] a, int k) { return 0; }'
  failed A call did not do as in the reference. The input is not shown, since it would tell of a hidden test.
  $ graded '/* @Explore @Scenario("big") { Sum s = new Sum(); s.add(987654); } @Hidden */ class Sum { int add(int n) { return n == 987654 ? 1 : 0; } }' \
  >   'class Sum { int add(int n) { return 0; } }'
  failed A call did not do as in the reference. The input is not shown, since it would tell of a hidden test.
  $ graded '/* @Explore */ static int f(int n) { return g(n); } /* @Test(987654) @Hidden */ static int g(int n) { return n == 987654 ? 1 : 0; }' \
  >   'static int f(int n) { return 0; } static int g(int n) { return 0; }'
  failed A call did not do as in the reference. The input is not shown, since it would tell of a hidden test.

Where another input fails too, that one is shown, and none is made smaller into a hidden one.

  $ graded '/* @Explore @Test(0) @Hidden */ static int f(int n) { return 1; }' 'static int f(int n) { return 2; }'
  failed For f(1)
  $ graded '/* @Explore @Test(50001) @Hidden */ static int f(int n) { return 1; }' 'static int f(int n) { return n > 50000 && n < 50009 ? 2 : 1; }'
  failed For f(50004)
  $ graded '/* @Explore @Test(-7) @Hidden */ static int f(int n) { return 1; }' 'static int f(int n) { return n == -7 || n * 7L == 86415 ? 2 : 1; }'
  failed For f(12345)
