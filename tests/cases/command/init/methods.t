The manual's example. Its solution passes, another right answer does too, and wrong ones fail. The solver chooses some of the
inputs, so the page's need only be right, and not the same.

  $ save_java docs/init.md; replay docs/init.md | sed -n '/@Test(.*) @Expect([0-9]*)$/d; /^[<>]/p'
  $ { grep '@Test' shown.txt | sed 's|^|//|'; sed '1,2d; $d' Solution.java; } > Shown.java
  $ outcomes Shown.java Solution.java | grep -c ': pass$'
  6
  $ mkdir class; cp Solution.java class
  $ echo 'int passes(int[] all, int least) { return (int) java.util.Arrays.stream(all).filter(m -> m >= least).count(); }' > class/Stream.java
  $ sed 's/>=/>/' Solution.java > class/Strict.java
  $ sed 's/int count = 0;/& java.util.Arrays.sort(marks);/' Solution.java > class/Sorts.java
  $ verdicts Reference.java class | cut -d ' ' -f 1,2
  class/Solution.java passed
  class/Sorts.java failed
  class/Stream.java passed
  class/Strict.java failed

Only comments were added, `verify` has no warning, and the options that are commented out work.

  $ sed '/\/\*/,/\*\//d' Reference.java | diff - Solution.java
  $ assay verify --update --strict Reference.java | tail -n 1
  1 of 1 reference passed; 1 record written
  $ sed 's|^\( *\)// @|\1@|' Reference.java > Strict.java; outcomes Strict.java Solution.java | tail -n 1
  growth of passes(int[], int): pass

Nothing is written over: not a file, a folder, a link that leads nowhere, or the solution.

  $ cp Reference.java before; mkdir folder; ln -s nowhere link
  $ for out in Reference.java folder link Solution.java; do assay init Solution.java --out $out; echo $?; done
  assay: Reference.java exists already; name another place with --out
  2
  assay: folder exists already; name another place with --out
  2
  assay: link exists already; name another place with --out
  2
  assay: Solution.java exists already; name another place with --out
  2
  $ cmp before Reference.java; test -e nowhere
  [1]
  $ assay init Solution.java --out missing/Reference.java
  assay: missing/Reference.java could not be written: No such file or directory
  [3]

The same solution gives the same bytes on any number of cores.

  $ assay init --jobs 1 Solution.java --out Again.java > /dev/null; cmp Again.java Reference.java

Each method that gets no tests is named, with the reason, and costs the others nothing.

  $ cat > Mixed.java <<'END'
  > class Mixed {
  >     /** Javadoc stays. */
  >     static int clamp(int n) { return least(n, 7); }
  >     static int least(int a, int b) { return a < b ? a : b; }
  >     private static int unseen(int n) { return n; }
  >     // @Test(1)
  >     static int done(int n) { return n; }
  >     static int apply(java.util.function.IntUnaryOperator f) { return f.applyAsInt(1); }
  >     static int roll(int sides) { return (int) (Math.random() * 1000) + sides; }
  >     static int total;
  >     static void count(int n) { total += n; }
  >     public static void main(String[] words) { System.out.println(clamp(9)); }
  > }
  > END
  $ assay init Mixed.java --out MixedReference.java | sed '/^$/,$d' | cut -c 1-130
  Mixed.clamp(int): 6 tests
  Mixed.least(int, int): no tests written: it looks like a helper, which a student need not have
  Mixed.done(int): no tests written: it has tests already
  Mixed.apply(IntUnaryOperator): no tests written: inputs of type IntUnaryOperator cannot be generated
  Mixed.roll(int): no tests written: the reference rests on random numbers, the clock or identity hash codes: with others, its `resu
  Mixed.count(int): no tests written: the reference returns, prints and changes nothing that these tests compare, so an empty method
  Mixed.main(String[]): no tests written: it reads no input, so it looks like a demonstration of the rest
  $ status assay check MixedReference.java Mixed.java
  0
  $ assay init Mixed.java --method unseen --out Unseen.java | head -n 1
  Mixed.unseen(int): 6 tests

A search is given only sorted arrays of distinct values, so any other search passes. A length that is passed in is the array's.

  $ example="$ROOT/docs/examples/binary-search/submissions"
  $ sed 's/sorted/values/g' "$example/Halving.java" > Halving.java
  $ assay init --effort 0 Halving.java --out Search.java > /dev/null; status assay check Search.java "$example/Linear.java"
  0
  $ echo 'int sum(int[] a, int n) { int total = 0; for (int i = 0; i < n; i++) total += a[i]; return total; }' > Sum.java
  $ echo 'int sum(int[] a, int n) { int total = 0; for (int each : a) total += each; return total; }' > Each.java
  $ assay init Sum.java --out Sums.java > /dev/null; grep -o '@Assume.*' Sums.java; status assay check Sums.java Each.java
  @Assume(n == a.length)
  0

The instructor's own `@Assume` is kept to. An empty array that the solution only falls through is no test.

  $ printf '// @Assume(n >= 50)\nint half(int n) { return n / 2; }' > Half.java
  $ assay init Half.java --out Halves.java > /dev/null; assay check --format json Halves.java Half.java | jq '[.tests[].name[5:-1] | tonumber] | min >= 50'
  true
  $ echo 'int max(int[] a) { int best = Integer.MIN_VALUE; for (int x : a) if (x > best) best = x; return best; }' > Max.java
  $ echo 'int max(int[] a) { int best = a[0]; for (int x : a) best = Math.max(best, x); return best; }' > First.java
  $ assay init Max.java --out Maxima.java > /dev/null; status assay check Maxima.java First.java
  0

A string cannot end the comment. Line ends follow the file's, after a byte-order mark too.

  $ printf '\357\273\277class Ends {\r\n\tstatic boolean ends(String s) { return s.equals("*/") || s.equals("x"); }\r\n}\r\n' > Ends.java
  $ assay init Ends.java --out Ended.java | grep ': line'; grep -vc "$(printf '\r')" Ended.java; status assay check Ended.java Ends.java
  Ended.java: line 100% (1/1), decision 100% (2/2), condition 100% (4/4), mutation 100% (7/7)
  0
  0

With nothing to test, nothing is written.

  $ echo 'int f(int n) { return m; }' > Broken.java; echo 'interface Shape { double area(); }' > Shape.java
  $ for solution in Broken.java Shape.java Absent.java '--method other Solution.java'; do assay init $solution --out None.java; echo $?; done; test -e None.java
  Broken.java:1:23: error: nothing named `m` is declared here
      1 | int f(int n) { return m; }
        |                       ^
        = hint: declare it before this line; a variable declared inside `{ }` or a `for` ends there
  1
  Shape.java: error: unsupported: there is nothing here for which tests can be written
  3
  assay: Absent.java: No such file or directory
  2
  Solution.java: error: unsupported: there is no method or class `other` to test
  3
  [1]
