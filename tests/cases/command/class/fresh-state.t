Each test starts with fresh static state, the library's included.

  $ cat > Reference.java <<'END'
  > // @Test(1) @Test(2) @Test(3)
  > static int next(int n) { return 12; }
  > END
  $ cat > Counter.java <<'END'
  > class Counter {
  >     static int calls;
  >     static int[] cells = {10};
  >     static java.util.List<Integer> seen = new java.util.ArrayList<>();
  >     static int next(int n) { seen.add(n); return calls++ + ++cells[0] + seen.size(); }
  > }
  > END
  $ verdicts --jobs 1 Reference.java Counter.java Counter.java
  Counter.java passed 3/3
  Counter.java passed 3/3
  $ echo 'int next(int n) { return (int) (Math.random() * 1e9) + new Object().hashCode() + (int) System.nanoTime(); }' > Random.java
  $ assay check --format json Reference.java Random.java | jq '[.tests[].checks[0].found] | unique | length'
  1
