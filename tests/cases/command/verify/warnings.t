  $ warnings() { cat > R.java; assay verify --update --format json R.java | jq -r '.references[].findings[] | "\(.kind) \(.line):\(.column) \(.message)"'; }

A count that is zero on every test, unless `atMost` says that it is meant or an alternative has some.

  $ warnings <<'END'
  > // @Test(1) @Test(2) @CountLoopIterations @CountRecursiveCalls(atMost)
  > static int f(int n) { return n; }
  > // @Test(0) @Test(2) @CountLoopIterations @CountRecursiveCalls
  > static int g(int n) { while (n > 0) n--; return n; }
  > // @Alternative(g)
  > static int h(int n) { return n > 0 ? h(n - 1) : 0; }
  > END
  zero-count 1:22 the reference has no loop iterations on any test

Warnings fail only a strict run, and can be turned off by kind.

  $ status assay verify R.java
  0
  $ assay verify --strict R.java
  R.java:1:22: error: the reference has no loop iterations on any test [zero-count]
      1 | // @Test(1) @Test(2) @CountLoopIterations @CountRecursiveCalls(atMost)
        |                      ^~~~~~~~~~~~~~~~~~~~
        = hint: if none are allowed, say so with `@CountLoopIterations(atMost)`
  0 of 1 reference passed
  [1]
  $ assay verify --strict --allow idle-check,zero-count R.java
  1 of 1 reference passed
  $ assay verify --allow drift R.java
  assay: there is no warning `drift`; there are: zero-count idle-check loose-threshold table-order narrow-inputs repeated-test accidental-crash alternative-differs no-solution
  [2]

Thresholds and tolerances that nothing could exceed, each beside one that something could.

  $ warnings <<'END'
  > // @Test(3) @CountLoopIterations(3000) @CountSteps(atMost 100000%) @CountComparisons(2999)
  > static int f(int n) { while (n > 0) n--; return n; }
  > // @Test(3) @Limit(steps = 1000) @CountLoopIterations(atMost 1000) @CountSteps(atMost 900)
  > static int g(int n) { while (n > 0) n--; return n; }
  > // @Test(3) @Tolerance(1)
  > static double h(int n) { return n; }
  > // @Test(3) @Tolerance(0.5)
  > static double i(int n) { return n; }
  > END
  loose-threshold 1:13 this threshold is too wide to fail anything: the reference's largest count is 3
  loose-threshold 1:40 this threshold is too wide to fail anything: the reference's largest count is 4
  loose-threshold 3:34 this threshold is too wide to fail anything: the reference's largest count is 3
  loose-threshold 5:13 a tolerance is also relative, so this one accepts 0 for any value

Checks with nothing to see.

  $ warnings <<'END'
  > // @Test(1, "a") @CheckSideEffects
  > static int f(int n, String s) { return n; }
  > // @Test("ab")
  > // @Test("a")
  > static String letters(String s) { return new java.util.HashSet<>(java.util.List.of(s.split(""))).toString(); }
  > // @Test(1)
  > static void prints(int n) { System.out.println(n); }
  > // @Test({1})
  > static void changes(int[] a) { a[0]++; }
  > END
  table-order 3:4 what this test compares rests on the order of a hash table, so right answers may need a person
  idle-check 1:18 no test gives `f` an argument that could change

A test repeats another if it is given the same, however that is written.

  $ warnings <<'END'
  > import java.util.function.*;
  > // @Test({1, 2})
  > // @Test(new int[] {1, 1 + 1})
  > // @Test({2, 1})
  > static int f(int[] a) { return a[0]; }
  > // @Test({1, 2})
  > static int other(int[] a) { return a[1]; }
  > // @Test(x -> x + 1)
  > // @Test(x -> x + 2)
  > // @Test(x->x+1)
  > static int g(IntUnaryOperator f) { return f.applyAsInt(1); }
  > // @Test() @Input("a")
  > // @Test() @Input("b")
  > // @Test() @Input("a")
  > static String h() { return new java.util.Scanner(System.in).next(); }
  > END
  repeated-test 3:4 this test repeats the one at line 2
  repeated-test 10:4 this test repeats the one at line 8
  repeated-test 14:4 this test repeats the one at line 12
  $ warnings <<'END'
  > // @Scenario("one") { new Box().get(); }
  > // @Scenario("two") { new Box( ).get( ); }
  > class Box { int get() { return 1; } }
  > END
  repeated-test 2:4 this test repeats the one at line 1

A crash is an accident unless the reference throws it itself or the test expects it.

  $ warnings <<'END'
  > // @Test({})
  > // @Test(null) @Expect(NullPointerException.class)
  > // @Test({0})
  > // @Test({-1})
  > // @Test({7})
  > static int f(int[] a) {
  >     if (a[0] < 0) throw new ArithmeticException("negative");
  >     return a[0] == 7 ? new java.util.ArrayList<Integer>(-1).size() : 1 / a[0];
  > }
  > END
  accidental-crash 1:4 the reference crashes on this test at line 7, so a submission must too: ArrayIndexOutOfBoundsException: Index 0 out of bounds for length 0
  accidental-crash 3:4 the reference crashes on this test at line 8, so a submission must too: ArithmeticException: / by zero
  accidental-crash 5:4 the reference crashes on this test at line 8, so a submission must too: IllegalArgumentException: Illegal Capacity: -1
  $ warnings <<'END'
  > // @Scenario("crashes") { new Pile().top(); }
  > // @Scenario("refuses") { new Pile().pop(); }
  > class Pile {
  >     int[] items = {};
  >     int top() { return items[0]; }
  >     int pop() { return new java.util.ArrayDeque<Integer>().pop(); }
  > }
  > END
  accidental-crash 1:4 the reference crashes on this test at line 5, so a submission must too: ArrayIndexOutOfBoundsException: Index 0 out of bounds for length 0

An alternative whose values differ makes a second answer right.

  $ warnings <<'END'
  > // @Test(2) @Test(3)
  > static int twice(int n) { return 2 * n; }
  > // @Alternative(twice)
  > static int square(int n) { return n * n; }
  > END
  alternative-differs 3:4 `square` and the reference disagree on twice(3), so both answers are accepted
