A test may print 1 MB.

  $ echo '/* @Test() @Test() */ int f() { return 0; }' > Reference.java
  $ echo 'int f() { System.out.print("x".repeat(1 << 20)); return 0; }' > Within.java
  $ echo 'int f() { System.out.print("x".repeat((1 << 20) + 1)); return 0; }' > Beyond.java
  $ verdicts Reference.java Within.java Beyond.java
  Within.java passed 2/2
  Beyond.java failed 0/2
