A student's tests, laid over the graph.

  $ cat > Fee.java <<'END'
  > static int fee(int age, boolean member) {
  >     if (age < 0) throw new IllegalArgumentException();
  >     if (age < 18 || member) return 5;
  >     return 10;
  > }
  > END
  $ cat > mine.txt <<'END'
  > Prose may stand between them.
  > @Test(10, false) @Expect(5)
  > // @Test(30,
  > //       false) @Expect(5)
  > @Test(-1, true) @Expect(IllegalArgumentException.class)
  > @Test(-1, true) @Expect(0)
  > END
  $ assay graph --tests mine.txt --criterion mcdc Fee.java | sed '1,/sink/d; s/^  path 1 .*/  path 1/'
  
    test 1  fee(10, false): 5  [0 1 3 5 7]
    test 2  fee(30, false): 10  [0 1 3 4 6 7]
      wrong @Expect on line 3: expected 5, but found 10
    test 3  fee(-1, true): throws IllegalArgumentException  [0 1 2 7]
    test 4  fee(-1, true): throws IllegalArgumentException  [0 1 2 7]
      wrong @Expect on line 6: expected 0, but it throws IllegalArgumentException
  
  MC/DC: 2 of 3 requirements covered, 1 missing (add 1 test)
    path 1
    covered     line 2: `age < 0` alone changes the outcome  (test 3 and test 1)
    covered     line 3: `age < 18` alone changes the outcome  (test 1 and test 2)
    missing     line 3: `member` alone changes the outcome  (path 1 and test 2)
  $ assay graph --tests mine.txt Fee.java | grep '^[A-Z]'
  Statement coverage: 5 of 5 requirements covered
  Decision coverage: 4 of 4 requirements covered
  Condition coverage: 5 of 6 requirements covered, 1 missing (add 1 test)
  Multiple-condition coverage: 4 of 5 requirements covered, 1 missing (add 1 test)
  MC/DC: 2 of 3 requirements covered, 1 missing (add 1 test)
  Basis paths: 3 of 4 requirements covered, 1 missing (add 1 test)

The status is 1 for a wrong expectation or a missing case.

  $ printf '@Test(1, false) @Expect(5)\n@Test(30, false)\n@Test(-1, true)\n' > three.txt
  $ status assay graph --tests three.txt --criterion decision Fee.java
  0
  $ status assay graph --tests three.txt --criterion condition Fee.java
  1
  $ status assay graph --tests mine.txt --criterion decision Fee.java
  1

The tests that are written out are the missing ones.

  $ assay graph --tests three.txt --criterion condition --format tsl Fee.java > more.txt
  [1]
  $ grep -c @Test more.txt
  1
  $ cat three.txt more.txt > four.txt
  $ status assay graph --tests four.txt --criterion condition Fee.java
  0

A byte-order mark and CRLF change nothing, in either file.

  $ for file in Fee.java mine.txt; do mkdir -p saved; (printf '\357\273\277'; sed 's/$/\r/' $file) > saved/$file; done
  $ assay graph --tests mine.txt Fee.java > clean.txt
  [1]
  $ (cd saved && assay graph --tests mine.txt Fee.java) | diff - clean.txt

The file may be the program itself, and then the method's own comment counts.

  $ cat > Two.java <<'END'
  > // @Test("other")
  > static int size(String s) { return s.length(); }
  > /* @Test(1.0) @Expect(0.33) @Tolerance(0.01)
  >  * @Test(-3.0) @Expect(1.0) @Points(2) */
  > static double third(double x) { return x > 0 ? x / 3 : 0; }
  > END
  $ assay graph --method third --tests Two.java --criterion none Two.java | grep -e test -e wrong
    test 1  third(1.0): 0.3333333333333333  [0 1 2 4 5]
    test 2  third(-3.0): 0.0  [0 1 3 4 5]
      wrong @Expect on line 4: expected 1.0, but found 0.0

Tests that cannot be used.

  $ try() { echo "$1" > bad.txt; assay graph --tests bad.txt Fee.java; }
  $ try '@Test(1, 2)'
  bad.txt:1:1: error: this has type `int`, but `boolean` is needed here
      1 | @Test(1, 2)
        | ^~~~~~~~~~~
        = hint: compare it with something, as in `!= 0`
  [2]
  $ try '@Test(1, true'
  bad.txt:1:14: error: `)` is missing after `true`
      1 | @Test(1, true
        |              ^
  [2]
  $ try '@Test(1, true) @Expct(5)'
  bad.txt:1:16: error: only `@Test` and `@Expect` can be laid over a graph, not `@Expct`
      1 | @Test(1, true) @Expct(5)
        |                ^~~~~~~~~
  [2]
  $ try '@Expect(5)'
  bad.txt:1:1: error: each `@Expect` must follow a `@Test` of its own
      1 | @Expect(5)
        | ^~~~~~~~~~
  [2]
  $ try 'fee(1, true)'
  assay: bad.txt has no `@Test(...)` for fee(int, boolean)
  [2]
  $ assay graph --tests nowhere.txt Fee.java
  assay: nowhere.txt cannot be read: No such file or directory
  [2]
  $ assay graph --call '1' Fee.java
  --call:1:1: error: `fee(int, boolean)` takes 2 arguments, but this test gives 1
      1 | @Test(1)
        | ^~~~~~~~
  [2]
  $ echo 'static void spin(int n) { while (n > 0) {} }' > Spin.java
  $ assay graph --call 1 Spin.java
  --call:1:1: error: this call never ends: the loop at line 3 keeps coming back to the same state
      1 | @Test(1)
        | ^~~~~~~~
  [2]

Wrong calls.

  $ assay graph Two.java
  Two.java: error: choose one of `size(String)`, `third(double)` with --method
  [2]
  $ assay graph --criterion branch Fee.java
  assay: there is no criterion `branch`; see `assay graph --help`
  [2]
  $ assay graph --format png Fee.java
  assay: there is no format `png`; see `assay graph --help`
  [2]
  $ assay graph --path 1 Fee.java
  assay: --path needs one --criterion
  [2]
  $ assay graph --criterion statement --path 4 Fee.java
  assay: there is no path 4: this criterion has 3
  [2]
  $ assay graph --call 1 --tests mine.txt Fee.java
  assay: --call cannot go with --tests
  [2]
  $ echo 'static int f() { return x; }' > Broken.java
  $ assay graph Broken.java
  Broken.java:1:25: error: nothing named `x` is declared here
      1 | static int f() { return x; }
        |                         ^
        = hint: declare it before this line; a variable declared inside `{ }` or a `for` ends there
  [1]
