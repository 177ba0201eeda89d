A test may print 1 MB.

  $ echo '/* @Test() @Test() */ int f() { return 0; }' > Reference.java
  $ echo 'int f() { System.out.print("x".repeat(1 << 20)); return 0; }' > Within.java
  $ echo 'int f() { System.out.print("x".repeat((1 << 20) + 1)); return 0; }' > Beyond.java
  $ verdicts Reference.java Within.java Beyond.java
  Within.java passed 2/2
  Beyond.java failed 0/2

What a stopped test printed is not kept, so a runaway printer costs little however many tests there are.

  $ . "$ROOT/tests/cases/command/limits/capped.sh"
  $ echo "/* $(seq -f '@Test(%g)' 1100) */ int f(int n) { return n; }" > Reference.java
  $ echo 'int f(int n) { String line = "x".repeat(999); while (true) System.out.println(line); }' > Runaway.java
  $ verdicts Reference.java Runaway.java
  Runaway.java failed 0/1100
