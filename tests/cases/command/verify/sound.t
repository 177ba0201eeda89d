  $ findings() { assay verify --update --format json "$@" | jq -r '.references[] | "\(.reference) \(.status)", (.findings[] | "  \(.kind) \(.line): \(.message)")'; }

One broken reference hides none of the others, and gets no record.

  $ mkdir course; cd course
  $ printf '// @Test(1)\nstatic int f(int n) { return m; }\n' > Invalid.java
  $ printf '// @Test(1)\nstatic int f(int n) { while (true) {} }\n' > Endless.java
  $ printf '// @Test(1) @Expect(3)\nstatic int f(int n) { return n; }\n' > Misses.java
  $ printf '// @Test(1) @Expect(1)\nstatic int f(int n) { return n; }\n// @Alternative(f)\nstatic int g(int n) { return 0; }\n' > Other.java
  $ printf '// @Test(1)\nstatic int f(int n) { return n; }\n' > Right.java
  $ findings .
  Endless.java broken
    broken 1: the reference fails its own test: it never ends: the loop at line 2 keeps coming back to the same state
  Invalid.java broken
    broken 2: nothing named `m` is declared here
  Misses.java broken
    broken 1: the reference misses its `@Expect`: expected 3, but found 1
  Other.java broken
    broken 1: the alternative `g` misses its `@Expect`: expected 1, but found 0
  Right.java passed
  $ ls *.assay
  Right.java.assay
  $ status assay verify .
  2
  $ status assay verify Right.java
  0

What assay cannot judge is graver still.

  $ printf '// @Test(1)\nstatic int f(int n) { new Thread(() -> {}).start(); return n; }\n' > Threads.java
  $ findings Threads.java | head -1
  Threads.java not-judged
  $ status assay verify .
  3
  $ cd ..

Each incorrect version must fail, whether by a value or by a count.

  $ cat > Sum.java <<'END'
  > // @Test(2) @CountLoopIterations
  > static int sum(int n) { int sum = 0; for (int each = 1; each <= n; each++) sum += each; return sum; }
  > // @Incorrect(sum)
  > static int formula(int n) { return n * (n + 1) / 2; }
  > // @Incorrect(sum)
  > static int endless(int n) { while (n != 0) n += 2; return 3; }
  > // @Incorrect(sum)
  > static int doubles(int n) { int sum = 0; for (int each = 0; each < n; each++) sum += 1 << each; return sum; }
  > END
  $ assay verify --update Sum.java
  Sum.java:7:4: error: `doubles` is marked as incorrect, but passes every test
      7 | // @Incorrect(sum)
        |    ^~~~~~~~~~~~~~~
        = hint: add a test or a check that it fails
  Sum.java: recorded 1 test
  0 of 1 reference passed; 1 record written
  [1]
  $ sed -i 's/@Test(2)/& @Test(3)/' Sum.java
  $ findings Sum.java
  Sum.java passed

An incorrect class stands in for a whole class. One that matches an alternative passes.

  $ cat > Counter.java <<'END'
  > // @Scenario("adds") { Counter c = new Counter(); c.add(2); c.total(); }
  > class Counter { int sum; void add(int n) { sum += n; } int total() { return sum; } }
  > // @Incorrect(Counter)
  > class Forgets { int sum; void add(int n) { sum = n; } int total() { return sum; } }
  > // @Incorrect(Counter)
  > class Ignores { void add(int n) {} int total() { return 0; } }
  > END
  $ findings Counter.java
  Counter.java failed
    incorrect-passes 3: `Forgets` is marked as incorrect, but passes every test
  $ cat > Ways.java <<'END'
  > // @Test(3) @CountLoopIterations
  > static int twice(int n) { int sum = 0; for (int i = 0; i < n; i++) sum += 2; return sum; }
  > // @Alternative(twice)
  > static int product(int n) { return 2 * n; }
  > // @Incorrect(twice)
  > static int plusThree(int n) { return n + 3; }
  > END
  $ findings Ways.java
  Ways.java failed
    incorrect-passes 5: `plusThree` is marked as incorrect, but passes every test

Slow is not wrong, so a version that is merely slow passes, as it would in grading.

  $ cat > Slow.java <<'END'
  > // @Test(1)
  > static int one(int n) { return n; }
  > // @Incorrect(one)
  > static int slowly(int n) { int spent = 0; while (spent < 11000000) spent++; return n; }
  > END
  $ findings Slow.java
  Slow.java failed
    incorrect-passes 3: `slowly` is marked as incorrect, but passes every test
