`@Accept` decides which answers are right. It sees the parameters as they were before the call, and one that throws does not hold.

  $ cat > Reference.java <<'END'
  > // @Test({5, 1, 5}) @Test({1, 9}) @Explore @Assume(values.length > 0)
  > // @Accept(values[result] == values[expected])
  > static int largest(int[] values) { int at = 0; for (int i = 0; i < values.length; i++) if (values[i] > values[at]) at = i; return at; }
  > END
  $ sed 's/] > values/] >= values/' Reference.java > Last.java
  $ echo 'static long largest(int[] v) { int at = 0; for (int i = 0; i < v.length; i++) if (v[i] >= v[at]) at = i; return at; }' > Wide.java
  $ echo 'static int largest(int[] values) { values[1] = 9; return 1; }' > Changes.java
  $ echo 'static int largest(int[] values) { return -1; }' > Outside.java
  $ echo 'static int largest(int[] v) { int at = 0; for (int i = 0; i < v.length; i++) if (v[i] >= v[at] && v[i] != 73) at = i; return at; }' > Rare.java
  $ verdicts Reference.java Last.java Wide.java Changes.java Outside.java Rare.java
  Last.java passed 3/3
  Wide.java passed 3/3
  Changes.java failed 1/3
  Outside.java failed 0/3
  Rare.java failed 2/3
  $ messages Reference.java Changes.java | head -1
  Expected any right answer, such as 0, but found 1.
  $ assay duel Reference.java Last.java | tail -1 | cut -d. -f1
  No difference for any input with lengths up to 4, whole numbers from -5 to 5 and no null argument
  $ status assay duel Reference.java Outside.java
  1

Collections and objects of the program's classes are made anew for it. An object with other fields goes to a person.

  $ cat > Reference.java <<'END'
  > import java.util.*;
  > class Split {
  >     record Pair(int first, int second) {}
  >     enum Side { LEFT, RIGHT }
  >     // @Test(12) @Accept(result.size() == 1 && result.get("n").stream().allMatch(p -> p.first() * p.second() == n && isProper(p)))
  >     static Map<String, List<Pair>> factors(int n) { return Map.of("n", List.of(new Pair(2, n / 2))); }
  >     // @Fixture
  >     static boolean isProper(Pair pair) { return pair.first() > 1 && pair.second() > 1; }
  >     // @Test(List.of("b", "a")) @Accept(result.length == items.size() && result[0] != result[1])
  >     static <T extends Comparable<T>> Side[] sides(List<T> items) { return new Side[] {Side.LEFT, Side.RIGHT}; }
  > }
  > END
  $ sed 's/new Pair(2, n . 2)/new Pair(3, n \/ 3)/; s/Side.LEFT, Side.RIGHT/Side.RIGHT, Side.LEFT/' Reference.java > Other.java
  $ sed 's/new Pair(2, n . 2)/new Pair(1, n)/; s/Side.LEFT, Side.RIGHT/Side.LEFT, Side.LEFT/' Reference.java > Wrong.java
  $ sed 's/first/small/g' Other.java > Renamed.java
  $ verdicts Reference.java Other.java Wrong.java Renamed.java
  Other.java passed 2/2
  Wrong.java failed 0/2
  Renamed.java unsupported null/2
  $ messages Reference.java Renamed.java | head -1
  the suite's condition cannot be given this answer, as it would need an object of Pair with other fields than the reference's

It can judge output.

  $ cat > Reference.java <<'END'
  > // @Test() @Input("Ada\n") @Accept(output.contains("Ada") && output.lines().count() == expectedOutput.lines().count())
  > void main() { IO.println("Hello, " + IO.readln()); }
  > END
  $ echo 'void main() { IO.println("Welcome " + IO.readln() + "!"); }' > Right.java
  $ echo 'void main() { IO.println("Hello, you"); }' > Wrong.java
  $ verdicts Reference.java Right.java
  Right.java passed 1/1
  $ assay check Reference.java Wrong.java
  [fail] main() with input "Ada\n"
      Expected result: any right answer, such as the output "Hello, Ada"
      Found: the output "Hello, you"
  
  0 of 1 test passed
  [1]

Code that uses chance must meet it on every draw, and so must the reference.

  $ cat > Reference.java <<'END'
  > // @Test(20) @Accept(result >= 1 && result <= sides)
  > static int roll(int sides) { return (int) (Math.random() * sides) + 1; }
  > END
  $ echo 'static int roll(int sides) { return new Random().nextInt(sides) + 1; }' > Right.java
  $ echo 'static int roll(int sides) { return new Random().nextInt(sides + 1); }' > Wrong.java
  $ verdicts Reference.java Right.java Wrong.java
  Right.java passed 1/1
  Wrong.java failed 0/1
  $ sed 's/result <= sides/result < sides/' Reference.java > Strict.java; assay check Strict.java Right.java 2>&1 | head -1
  Strict.java:1:4: error: the reference misses its own `@Accept` with other random numbers: it then gives 20

Each mistake in it stops the job.

  $ try() { printf '// @Test(2) %s\nstatic %s f(int %s) { IO.println(1); return%s; }\n' "$@" > Reference.java; assay check Reference.java Right.java 2>&1 | head -1; }
  $ try '@Accept(result > 5)' int n ' n'
  Reference.java:1:4: error: the reference misses its own `@Accept`: the condition is false, or throws, for its answer to this test, which is 2, with the output "1"
  $ try '@Accept(result > m)' int n ' n'
  Reference.java:1:30: error: nothing named `m` is declared here
  $ try '@Accept(result)' int n ' n'
  Reference.java:1:21: error: this has type `int`, but `boolean` is needed here
  $ try '@Accept(n > 0)' int n ' n'
  Reference.java:1:13: error: this condition uses neither `result` nor `output`, so it cannot tell one answer from another
  $ try '@Accept(result > 0)' void n ''
  Reference.java:1:13: error: `f` returns nothing, so there is no `result`; the condition can use `output`
  $ try '@Accept(result > 0)' int result ' 1'
  Reference.java:1:13: error: `result` is also the name of a parameter; rename that
  $ try '@Accept(result > 0) @Test(3) @Accept(result > 1)' int n ' n'
  Reference.java:1:42: error: `@Accept` is written twice, but one holds for all the tests of its comment
  $ try '@Accept' int n ' n'
  Reference.java:1:13: error: this is written as `@Accept(condition)`
