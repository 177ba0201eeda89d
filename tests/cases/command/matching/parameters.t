A method is graded if its parameters take the tests' arguments as they are, though they are declared otherwise.

  $ cat > Reference.java <<'END'
  > import java.util.*;
  > /* @Test(Arrays.asList(1, 2), 10) */ static int sum(List<Integer> a, int start) { for (int x : a) start += x; return start; }
  > /* @Test({"a", "b"}, 1) @Explore @Assume(i == 0 && a.length > 0) */ static String at(String[] a, int i) { return a[i]; }
  > END
  $ put() { mkdir -p class; echo "import java.util.*; static int sum($2 a, $3 s) { int t = $5; for (int x : a) t += x; return t; } static $4 { return a[i]; }" > class/$1.java; }
  $ put wider 'Collection<Integer>' int '<T> T at(T[] a, int i)' s
  $ put boxed 'Iterable<Integer>' Integer 'String at(String[] a, Integer i)' s
  $ put wrong 'Collection<Integer>' Integer 'Object at(Object[] a, int i)' 0

Where the call would change an argument, or fits only some, a person decides. Where it cannot fit, the method is missing.

  $ put converted 'List<Integer>' double 'String at(String[] a, int i)' '(int) s'
  $ put narrower 'ArrayList<Integer>' int 'String at(String[] a, int i)' s
  $ put unfit 'Set<Integer>' int 'int at(int[] a, int i)' s
  $ verdicts Reference.java class
  class/boxed.java passed 3/3
  class/converted.java unsupported null/3
  class/narrower.java unsupported null/3
  class/unfit.java failed 0/3
  class/wider.java passed 3/3
  class/wrong.java failed 2/3
  $ messages Reference.java class/converted.java | head -n 1
  there is no method sum(List<Integer>, int), but Java may accept the test's call of sum(List<Integer>, double)

A method that answers one question does not stand in for another that was skipped.

  $ echo '/* @Test(1) */ int f(int n) { return n; } /* @Test(1) */ int f(long n) { return 1; }' > Overloads.java
  $ echo 'int f(long n) { return 1; }' > One.java
  $ verdicts Overloads.java One.java
  One.java failed 1/2
