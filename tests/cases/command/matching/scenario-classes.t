`static` need not match in a scenario. One object, made with no arguments, serves all of a test's calls.

  $ cat > Static.java <<'END'
  > // @Scenario("adds") { A.add(2); A.add(3); }
  > // @Scenario("afresh") { add(1); }
  > class A { static int total; static int add(int n) { return total += n; } }
  > END
  $ echo 'class A { int sum; int add(int n) { return sum += n; } }' > Right.java
  $ echo 'class A { int add(int n) { return n; } }' > Wrong.java
  $ echo 'class A { int sum; A(int start) { sum = start; } int add(int n) { return sum += n; } }' > Unmade.java
  $ verdicts Static.java Right.java Wrong.java Unmade.java
  Right.java passed 2/2
  Wrong.java failed 1/2
  Unmade.java unsupported null/2
  $ cat > Instance.java <<'END'
  > // @Scenario("twice") { A a = new A(); a.twice(2); }
  > class A { int twice(int n) { return 2 * n; } }
  > END
  $ echo 'static int twice(int n) { return n + n; }' > Bare.java
  $ verdicts Instance.java Bare.java
  Bare.java passed 1/1

A renamed exception class pairs up if it is the only one that extends the same class.

  $ cat > Pile.java <<'END'
  > class EmptyException extends RuntimeException {}
  > // @Scenario("empty") { Pile p = new Pile(); p.pop(); }
  > // @Scenario("caught") { try { new Pile().pop(); } catch (EmptyException e) { System.out.println("caught"); } }
  > class Pile { int pop() { throw new EmptyException(); } }
  > END
  $ pile='class Pile { int pop() { throw new Nothing(); } } class Nothing extends RuntimeException {}'
  $ echo "$pile class Helper {} class Full extends Exception {}" > Renamed.java
  $ echo "$pile class Full extends RuntimeException {}" > Tied.java
  $ echo "$pile class EmptyException extends RuntimeException {}" > Other.java
  $ verdicts Pile.java Renamed.java Tied.java Other.java
  Renamed.java passed 2/2
  Tied.java unsupported null/2
  Other.java failed 0/2
