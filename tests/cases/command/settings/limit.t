Each of @Limit's three, from both sides.

  $ cat > Reference.java <<'END'
  > // @Test() @Limit(steps = 2000, depth = 100, output = 10)
  > static int work() { return 0; }
  > END
  $ does() { echo "static int down(int n) { return n == 0 ? 0 : down(n - 1); } static int work() { $1; return 0; }" > Work.java; messages Reference.java Work.java; }
  $ does 'for (int i = 0; i < 1990; i++) { }'
  $ does 'for (int i = 0; i < 2010; i++) { }'
  The call is too slow or endless: it was stopped at line 1 after 2001 steps, where the reference takes 1.
  $ does 'down(95)'
  $ does 'down(105)'
  The call threw StackOverflowError at line 1: its calls went 100 deep, so the recursion may never end.
  $ does 'System.out.print("0123456789")'
  $ does 'System.out.print("0123456789!")'
  The call printed more than 10 bytes at line 1.
