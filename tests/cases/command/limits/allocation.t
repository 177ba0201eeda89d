One allocation may be 256 MB. More is an OutOfMemoryError, which can be caught.

  $ echo '/* @Test() */ int f() { return 0; }' > Reference.java
  $ echo 'int f() { return (new byte[(256 << 20) - 64])[0]; }' > Within.java
  $ echo 'int f() { return (new byte[(256 << 20) + 1])[0]; }' > Beyond.java
  $ echo 'int f() { try { return new int[65 << 20].length; } catch (OutOfMemoryError error) { return 0; } }' > Caught.java
  $ verdicts Reference.java Within.java Beyond.java Caught.java
  Within.java passed 1/1
  Beyond.java failed 0/1
  Caught.java passed 1/1
