  $ cat > Reference.java <<'END'
  > // @Explore @Points(2)
  > // @Assume(isSorted(values))
  > static int search(int[] values, int wanted) {
  >     int found = java.util.Arrays.binarySearch(values, wanted);
  >     return found < 0 ? -1 : found;
  > }
  > static boolean isSorted(int[] values) {
  >     for (int index = 1; index < values.length; index++) if (values[index - 1] >= values[index]) return false;
  >     return true;
  > }
  > END
  $ mkdir class; cd class
  $ echo 'int search(int[] a, int k) { for (int i = 0; i < a.length; i++) if (a[i] == k) return i; return -1; }' > Linear.java
  $ sed 's/i = 0/i = 1/' Linear.java > SkipsFirst.java
  $ sed 's/{ for/{ if (k * 7 == 86415 + a.length) return 0; for/' Linear.java > Rare.java
  $ echo 'int find(int[] a, int k) { return 0; }' > Missing.java; cd ..

The reference's inputs catch a plain mistake, and the submission's own search a rare one.

  $ verdicts Reference.java class
  class/Linear.java passed 2/2
  class/Missing.java failed 0/2
  class/Rare.java failed 0/2
  class/SkipsFirst.java failed 0/2
  $ messages Reference.java class/SkipsFirst.java; messages Reference.java class/Rare.java
  For search(new int[] {0}, 0): Expected the result 0, but found -1.
  For search(new int[] {}, 12345): Expected the result -1, but found 0.

A report is the same alone, in a class, and on any number of workers.

  $ for jobs in 1 3; do assay grade --jobs $jobs --format jsonl Reference.java class | grep Rare; done > reports
  $ assay check --format json Reference.java class/Rare.java >> reports; uniq reports | wc -l
  1

A hidden test keeps its input to itself.

  $ sed 's/@Points(2)/@Hidden/' Reference.java > Hidden.java; assay check --audience student Hidden.java class/Rare.java
  [fail] hidden test 1
  
  0 of 1 test passed
  [1]

Slow is not wrong, and neither is an answer that is right where the reference overflows.

  $ echo '/* @Explore @Assume(n >= 0) */ int fib(int n) { int a = 0, b = 1; while (n-- > 0) { b += a; a = b - a; } return a; }' > Fib.java
  $ echo 'int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }' > Slow.java; outcomes Fib.java Slow.java
  generated inputs for fib(int): pass
  $ echo '/* @Explore */ int mean(int a, int b) { return (a + b) / 2; }' > Narrow.java
  $ echo 'int mean(int a, int b) { return (int) (((long) a + b) / 2); }' | tee Wide.java | sed 's|^|/* @Explore */|' > WideReference.java
  $ outcomes Narrow.java Wide.java; outcomes WideReference.java Narrow.java
  generated inputs for mean(int, int): pass
  generated inputs for mean(int, int): FAIL result

Counts are checked on generated inputs too, against whichever way fits.

  $ cat > Ways.java <<'END'
  > // @Explore @Assume(n >= 0 && n < 50) @CountLoopIterations
  > static int sum(int n) { return n * (n + 1) / 2; }
  > // @Alternative(sum)
  > static int loop(int n) { int sum = 0; while (n > 0) sum += n--; return sum; }
  > END
  $ for start in 1 0; do echo "int sum(int n) { int sum = 0; for (int k = $start; k <= n; k++) sum += k; return sum; }" > Loop.java; outcomes Ways.java Loop.java; done
  generated inputs for sum(int): pass
  generated inputs for sum(int): FAIL loop_iterations

In a class's comment it makes sequences of calls.

  $ echo '/* @Explore */ class Count { private int n; public void up() { n++; } public int get() { return n; } }' > Count.java
  $ echo 'class Count { int k; void up() { k = (k + 1) % 3; } int get() { return k; } }' > Wraps.java
  $ messages Count.java Wraps.java; outcomes Count.java Count.java
  For { Count theCount = new Count(); theCount.up(); theCount.get(); theCount.up(); theCount.up(); theCount.up(); theCount.up(); theCount.up(); theCount.get(); }: In `theCount.get()`, expected the result 6, but found 0.
  generated calls on Count: pass

Mistakes in the annotations stop the job.

  $ for comment in '@Explore(5)' '@Explore @Expect(1)' '@Explore @Assume(m > 0)' '@Explore @Assume(n > 0 && n < 0)' '@Explor'; do
  > echo "/* $comment */ int fib(int n) { return n; }" > Wrong.java; assay check Wrong.java Slow.java 2>&1 | head -n 1; done
  Wrong.java:1:4: error: `@Explore` stands once in a comment, and takes no arguments
  Wrong.java:1:13: error: `@Expect` cannot follow `@Explore`
  Wrong.java:1:13: error: nothing named `m` is declared here
  Wrong.java:1:4: error: no input was found on which this code gives an answer within the limits and any `@Assume`
  Wrong.java:1:4: error: there is no annotation `@Explor`

Without `@Explore` the solver is not needed. With it, a missing solver is an error and not a weaker search.

  $ mkdir bin; cp "$BUILD/assay" "$BUILD/assay-worker" "$BUILD/assay-tracer" bin
  $ sed 's/@Explore/@Test(1, 2)/' Narrow.java > Written.java
  $ status bin/assay check Written.java Wide.java; status bin/assay check Narrow.java Wide.java
  0
  3

Gradescope's autograder takes the solver along.

  $ assay gradescope Reference.java --out autograder.zip > /dev/null
  $ export AUTOGRADER_ROOT="$PWD/root"; python3 -m zipfile -e autograder.zip root/source; mkdir root/submission; cp class/Rare.java root/submission
  $ sh root/source/setup.sh && sh root/source/run_autograder && jq -c '[.score, .extra_data.status]' root/results/results.json
  [0,"failed"]
  $ (cd root/source && bin/loader --library-path bin --list bin/solver) | grep -c ' => /'
  0
  [1]
