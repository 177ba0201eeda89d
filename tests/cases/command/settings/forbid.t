A ban holds however the code spells the name, and only for code that runs.

  $ cat > Reference.java <<'END'
  > // @Test({2, 1}) @Forbid(Arrays.sort, ArrayList, loops, recursion)
  > static int least(int[] a) { return Math.min(a[0], a[1]); }
  > END
  $ uses() { echo "import java.util.*; import static java.util.Arrays.*; class Least { static int least(int[] a) { $1; return 1; } $2 }" > Least.java; counts Reference.java Least.java | sed 's/ .*|//'; }
  $ uses 'Arrays.sort(a)'
  FAIL Arrays.sort
  $ uses 'sort(a)'
  FAIL Arrays.sort
  $ uses 'java.util.function.Consumer<int[]> sorter = Arrays::sort; sorter.accept(a)'
  FAIL Arrays.sort
  $ uses 'List<Integer> list = new java.util.ArrayList<>()'
  FAIL ArrayList
  $ uses 'new Mine().add(1)' 'static class Mine extends ArrayList<Integer> { }'
  FAIL ArrayList
  $ uses 'for (int each : a) { }'
  FAIL a loop
  $ uses 'do { } while (false)'
  FAIL a loop
  $ uses 'down(1)' 'static void down(int n) { if (n > 0) down(n - 1); }'
  FAIL recursion
  $ uses 'even(2)' 'static boolean even(int n) { return n == 0 || odd(n - 1); } static boolean odd(int n) { return n != 0 && even(n - 1); }'
  FAIL recursion

These are allowed: another member, a method of one's own with the name, a helper called twice, and an unused main.

  $ uses 'Arrays.fill(a, 0); new LinkedList<Integer>().add(1)'
  pass none
  $ uses 'sort(a); sort(a)' 'static void sort(int[] a) { }'
  pass none
  $ uses '' 'public static void main(String[] words) { for (;;) Arrays.sort(new int[0]); }'
  pass none
