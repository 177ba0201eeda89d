A step that never ends is marked, and the next scenario still runs.

  $ cat > Reference.java <<'END'
  > /*
  > @Scenario("drain") { Counter counter = new Counter(3); while (!counter.isDone()) counter.tick(); }
  > @Scenario("reset") { Counter counter = new Counter(3); counter.tick(); counter.reset(); counter.isDone(); }
  > @Scenario("fresh") { new Counter(0).isDone(); }
  > @Limit(steps = 10000)
  > */
  > class Counter {
  >     private int left;
  >     Counter(int start) { left = start; }
  >     boolean isDone() { return left == 0; }
  >     void tick() { left--; }
  >     void reset() { while (left > 0) tick(); }
  > }
  > END
  $ sed 's/left--;//' Reference.java > Stuck.java
  $ outcomes Reference.java Stuck.java
  drain: FAIL result
  reset: FAIL result
  fresh: pass
  $ assay check Reference.java Stuck.java | grep '^ *>'
      > counter.isDone()
      > counter.reset()
  $ messages Reference.java Stuck.java
  In `counter.isDone()`, expected the result true, but found false.
  The call never ends: the loop at line 12 keeps coming back to the same state.

A step that recurses without end, one that exits, and one whose constructor throws.

  $ sed 's/while (left > 0) tick();/reset();/' Reference.java > Deep.java
  $ messages Reference.java Deep.java
  The call is too slow or endless: it was stopped at line 12 after 10001 steps, where the reference takes 9.
  $ sed 's/while (left > 0) tick();/System.exit(0);/' Reference.java > Exits.java
  $ messages Reference.java Exits.java
  The call ended the program with System.exit(0) at line 12.
  $ sed 's|left = start;|left = 9 / start;|' Reference.java > Divides.java
  $ messages Reference.java Divides.java
  `new Counter(0).isDone()` threw ArithmeticException at line 9: / by zero.

A declaration that throws is not blamed on the step after it.

  $ sed 's|left = start;|left = 9 / (start - 3);|' Reference.java > Divides.java
  $ assay check --format json Reference.java Divides.java | jq -c '.tests[1].checks[0] | [.message, .details]'
  ["A declaration or condition in the scenario threw ArithmeticException at line 9: / by zero.",null]
