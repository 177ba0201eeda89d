The loop that accounts for a difference is pointed at.

  $ cat > Reference.java <<'END'
  > // @Test({3, 1, 2}) @CountLoopIterations
  > static int largest(int[] a) { int best = 0; for (int each : a) best = Math.max(best, each); return best; }
  > END
  $ cat > Extra.java <<'END'
  > static int largest(int[] a) {
  >     int best = 0;
  >     for (int each : a) best = Math.max(best, each);
  >     for (int i = 1; i < a.length; i++) { }
  >     return best;
  > }
  > END
  $ assay check Reference.java Extra.java
  Your answers here are right, but this exercise also checks how your code gets them. What fails is the number of loop iterations.
  
  [pass] largest([3, 1, 2])
      Expected result: 3
  [fail] largest([3, 1, 2])
      Expected: 3 loop iterations (± 0)
      Found: 5
      The difference is in `for (int i = 1; i < a.length; i++)` at line 4.
        Extra.java:4:5  for (int i = 1; i < a.length; i++)  2 times
        Extra.java:3:5  for (int each : a)  3 times
  
  0 of 1 test passed
  [1]

Work handed to the library, and an answer printed in place of returned.

  $ echo 'static int largest(int[] a) { java.util.Arrays.sort(a); return a[2]; }' > Library.java
  $ messages Reference.java Library.java
  Expected 3 loop iterations (± 0), but found 0. The work is handed to `java.util.Arrays.sort(a)` at line 1, and what the library does is not counted.
  $ echo 'static void largest(int[] a) { System.out.println("Largest: " + a[0]); }' > Prints.java
  $ messages Reference.java Prints.java | head -n 1
  Expected the result 3, but found nothing, since the method is void. The method prints the answer, but must return it.
  $ echo 'static int largest(int[] a) { System.out.println(13); return 0; }' > PrintsAnother.java
  $ messages Reference.java PrintsAnother.java | head -n 1
  Expected the result 3, but found 0.

Of a long value, the first element that differs.

  $ echo '/* @Test(500) */ static int[] count(int n) { int[] a = new int[n]; for (int i = 0; i < n; i++) a[i] = i; return a; }' > Reference.java
  $ sed 's/return a/a[321] = 0; &/' Reference.java > OneWrong.java
  $ messages Reference.java OneWrong.java | sed 's/.*\.\.\.]\. //'
  The first difference is at [321]: expected 321, but found 0.
  $ echo '/* @Test(500) */ static String line(int n) { return "-".repeat(n); }' > Reference.java
  $ sed 's/repeat(n)/repeat(n - 1)/' Reference.java > Shorter.java
  $ messages Reference.java Shorter.java | sed 's/.*\.\.\. //'
  The strings first differ at index 499: expected ..."---------------------", but found ..."--------------------".

Growth comes with the measured points and the call that costs.

  $ cd "$ROOT/docs/examples/duplicates"
  $ assay check Reference.java submissions/ListContains.java | sed -n '/growth/,/contains.n. .*steps/p' | sed 's/[0-9][0-9]*/N/g' | tr -s ' ' | uniq
  [fail] growth of hasDuplicate(int[])
   Your steps grow like n², the reference's like n log n. Most of the steps are taken inside `seen.contains(n)` at line N.
   n reference yours
   N N N
   N N stopped
   submissions/ListContains.java:N:N seen.contains(n) N steps
