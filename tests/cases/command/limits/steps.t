A test gets 1,000 times the reference's steps, and at least 10 million.
Each submission here is wrong for 0, so that it gets no second chance.

  $ reference() { echo "/* @Test(0) @Test(1) */ static int f(int n) { for (int i = 0; i < $1; i++) {} return n; }" > Reference.java; }
  $ spin() { echo "static int f(int n) { for (int i = 0; i < $1 * n; i++) {} return 1; }" > $1.java; verdicts Reference.java $1.java; }
  $ reference 0; spin 9999990; spin 10000010
  9999990.java failed 1/2
  10000010.java failed 0/2
  $ reference 20000; spin 19990000; spin 20010000
  19990000.java failed 1/2
  20010000.java failed 0/2
