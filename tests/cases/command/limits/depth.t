Calls may go 50,000 deep. One more is a StackOverflowError, which can be caught.

  $ echo '/* @Test() */ static int f() { return 0; }' > Reference.java
  $ down='static int down(int n) { return n == 1 ? 0 : down(n - 1); }'
  $ echo "$down static int f() { return down(49999); }" > Within.java
  $ echo "$down static int f() { return down(50000); }" > Beyond.java
  $ echo "$down static int f() { try { return down(50000) + 1; } catch (StackOverflowError error) { return down(49999); } }" > Caught.java
  $ verdicts Reference.java Within.java Beyond.java Caught.java
  Within.java passed 1/1
  Beyond.java failed 0/1
  Caught.java passed 1/1
