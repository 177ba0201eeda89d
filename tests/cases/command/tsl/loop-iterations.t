An iteration is an entry into the body of any loop.

  $ cat > Reference.java <<'END'
  > // @Test(3) @CountLoopIterations
  > static void plain(int n) { while (n > 0) n--; for (int i = 0; i < 4; i++) {} }
  > // @Test(0) @CountLoopIterations
  > static void once(int n) { do n--; while (n > 0); while (n > 0) n--; }
  > // @Test({1, 2}) @CountLoopIterations
  > static void each(int[] a) { for (int x : a) for (int y : java.util.List.of(1, 2, 3)) continue; }
  > // @Test(2) @CountLoopIterations
  > static void leaves(int n) { for (int i = 0;; i++) if (i == n) break; }
  > END
  $ counts Reference.java Reference.java | grep loop_
  pass plain(3) loop_iterations: 7 | 7
  pass once(0) loop_iterations: 1 | 1
  pass each([1, 2]) loop_iterations: 8 | 8
  pass leaves(2) loop_iterations: 3 | 3
