The same exception class passes, or a subclass, whatever the message.

  $ cat > Reference.java <<'END'
  > // @Test(-1)
  > // @Test(1)
  > static int root(int n) { if (n < 0) throw new IllegalArgumentException("negative"); return n; }
  > END
  $ mkdir class
  $ for name in IllegalArgument NumberFormat Runtime IllegalState; do echo "int root(int n) { if (n < 0) throw new ${name}Exception(); return n; }" > class/$name.java; done
  $ echo 'int root(int n) { return n; }' > class/Returns.java
  $ verdicts Reference.java class
  class/IllegalArgument.java passed 2/2
  class/IllegalState.java failed 1/2
  class/NumberFormat.java passed 2/2
  class/Returns.java failed 1/2
  class/Runtime.java failed 1/2

A call that throws when the reference does not passes no other check, though its counts are right.

  $ echo '/* @Test(0) @CountLoopIterations @CheckSideEffects */ int f(int n) { return n; }' > Plain.java
  $ echo 'int f(int n) { return 1 / n; }' > Divides.java
  $ outcomes Plain.java Divides.java
  f(0): FAIL result side_effects loop_iterations
  $ messages Plain.java Divides.java | grep -o 'ArithmeticException at line 1'
  ArithmeticException at line 1
