A mistake in a suite is an error with a place, and nothing is graded.

  $ echo 'static int f(int n) { return n; }' > Submission.java
  $ try() { printf '/* %s */\nstatic int f(int n) { %s }\n' "$1" "${2:-return n;}" > Reference.java; assay check Reference.java Submission.java 2> errors; echo "$? $(grep -o '^Reference.java:[0-9]*' errors | head -n 1)"; }
  $ try '@Test(1) @CountLoopIteratoins'
  2 Reference.java:1
  $ grep -o 'did you mean .*' errors
  did you mean `@CountLoopIterations`?
  $ try '@test(1)'
  2 Reference.java:1
  $ try '@Test(1'
  2 Reference.java:1
  $ try '@Test("one")'
  2 Reference.java:1
  $ try '@Test(1, 2)'
  2 Reference.java:1
  $ try '@Test(1) @CountLoopIterations(-1)'
  2 Reference.java:1
  $ try '@Test(1) @CountLoopIterations @CountLoopIterations'
  2 Reference.java:1
  $ try '@Test(1) @CheckSideEffects(1)'
  2 Reference.java:1
  $ try '@Test(1) @TrackArgumentStates(m)'
  2 Reference.java:1
  $ try '@CountLoopIterations' | cut -d : -f 1
  2 Reference.java
  $ try '@Test(1)' 'return m;'
  2 Reference.java:2
  $ try '@Test(1)' '/* @Test(2) */ return n;'
  2 Reference.java:2

So is a reference with no test, or one that cannot finish its own.

  $ try 'Only prose.' | cut -c 1
  2
  $ try '@Test(1)' 'while (n > 0) {} return n;' | cut -c 1
  2
  $ try '@Test(1)' 'return f(n);' | cut -c 1
  2
  $ try '@Test(1 / 0)' | cut -c 1
  2
