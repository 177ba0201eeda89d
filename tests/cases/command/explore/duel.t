  $ duel() { echo "$1" > Secret.java; echo "$2" > Attempt.java; shift 2; assay duel --format json "$@" Secret.java Attempt.java |
  > jq -r '.verdict, first(.rows[] | select(.match | not) | "(\(.arguments)) \(.message)")'; }

The solver finds what no random input would: through arithmetic, an index, the library's code, a constructor and a hidden branch.

  $ duel 'int f(long x) { return x * 48271 == 5958812345678L * 48271 - 48271 * 7 ? 1 : 0; }' 'int f(long x) { return 0; }'
  different
  (5958812345671L) Expected the result 1, but found 0.
  $ duel 'int f(long x) { return x * 48271 == 5958812345678L * 48271 - 48271 * 7 ? 1 : 0; }' 'int f(long x) { return 0; }' --search mutation
  no-difference-found
  $ duel 'boolean f(int[] a) { return a.length == 3 && a[a[2] & 1] * 3 == 370371 && a[2] == 1; }' 'boolean f(int[] a) { return false; }'
  different
  (new int[] {0, 123457, 1}) Expected the result true, but found false.
  $ duel 'boolean f(String s) { return s.length() == 2 && s.hashCode() == 3640 && s.charAt(0) > 113; }' 'boolean f(String s) { return false; }'
  different
  ("rj") Expected the result true, but found false.
  $ duel 'boolean f(java.util.List<Integer> l) { return l.size() == 1 && l.get(0) * 7 == 864192; }' 'boolean f(java.util.List<Integer> l) { return false; }'
  different
  (new ArrayList<>(Arrays.asList(123456))) Expected the result true, but found false.
  $ duel 'record Box(int side) {} boolean f(Box box) { return box.side() * 5 == 61725; }' 'record Box(int side) {} boolean f(Box box) { return false; }'
  different
  (new Box(12345)) Expected the result true, but found false.
  $ duel 'int f(int x) { return 0; }' 'int f(int x) { return 0 / (x * 3 - 299973); }'
  different
  (99991) The call threw ArithmeticException at line 1: / by zero.

The two need not branch to differ.

  $ duel 'int f(int x) { return 0; }' 'int f(int x) { x = x * 3 - 299973; return ~(x | -x) >>> 31; }'
  different
  (99991) Expected the result 0, but found 1.

Bisection finds a narrow window behind a function that the solver cannot see into.

  $ duel 'boolean f(double x) { x = Math.exp(x / 3); return x > 50.1 && x < 50.10001; }' 'boolean f(double x) { return false; }' | cut -c 1-9
  different
  (11.74206

Side effects, output, exceptions and the secret's counts are behaviour.

  $ duel 'int f(int[] a) { return a.length; }' 'int f(int[] a) { java.util.Arrays.sort(a); return a.length; }'
  different
  (new int[] {1, 0}) Expected the arguments to end as [1, 0], but found [0, 1]. The method must not change a.
  $ duel 'int f(int n) { return n; }' 'int f(int n) { if (n == 7) System.out.print(n); return n; }'
  different
  (7) Expected the output "", but found "7". The output first differs on line 1.
  $ duel 'int f(int n) { if (n < 0) throw new IllegalArgumentException(); return n; }' 'int f(int n) { return n; }'
  different
  (-1) The call returns -1, but in the reference it throws IllegalArgumentException.
  $ duel '/* @Test(1) @CountLoopIterations */ int f(int n) { return n & 7; }' 'int f(int n) { int k = 0; while (k < (n & 7)) k++; return k; }'
  different
  (1) Expected 0 loop iterations (± 0), but found 1.

A crash of the secret, and what it assumes, are outside the exercise. It gets null only if it asks for it.

  $ duel 'int f(int x, int y) { return x / y; }' 'int f(int x, int y) { return y == 0 ? 0 : x / y; }'
  same
  $ duel '/* @Assume(n > 0) */ boolean f(int n) { return n > 1; }' 'boolean f(int n) { return n != 1; }'
  same
  $ duel 'int f(String s, int n) { return n == 0 ? 0 : s.length(); }' 'int f(String s, int n) { int size = s.length(); return n == 0 ? 0 : size; }'
  no-difference-found
  $ duel 'int f(String s) { return s == null ? 0 : s.length(); }' 'int f(String s) { return s.length(); }'
  different
  (null) The call threw NullPointerException at line 1: Cannot invoke "String.length()" because "s" is null.

Where the trace loses a value, or a loop has no bound, there is no proof.

  $ duel 'double f(double x) { return Math.sin(x); }' 'double f(double x) { return Math.sin(x); }' --effort 5
  no-difference-found
  $ duel 'int f(int n) { int k = 0; while (k < n) k++; return k; }' 'int f(int n) { return Math.max(n, 0); }' --effort 5
  no-difference-found

A loop that never ends differs, and so does an input that assay cannot run as Java does; but that one gets no verdict.

  $ duel 'int f(int n) { return 0; }' 'int f(int n) { while (n == 4321) {} return 0; }'
  different
  (4321) The call never ends: the loop at line 1 keeps coming back to the same state.
  $ duel 'int f(int n) { return 0; }' 'int f(int n) { return n > 7 ? String.format("%a", 1.0).length() : 0; }' --effort 5
  Attempt.java:1:31: error: unsupported: this code needs the format conversion %a at line 1, which assay cannot do as Java does
      1 | int f(int n) { return n > 7 ? String.format("%a", 1.0).length() : 0; }
        |                               ^~~~~~~~~~~~~~~~~~~~~~~~

A class is duelled on sequences of calls.

  $ duel 'class Count { int n; void up() { n++; } int get() { return n; } }' 'class Count { int n; void up() { n = (n + 1) % 3; } int get() { return n; } }' --method Count
  different
  (Count theCount = new Count(); theCount.up(); theCount.up(); theCount.up(); theCount.get();) In `theCount.get()`, expected the result 3, but found 0.

The same files give the same table.

  $ for run in 1 2; do assay duel --method Count Secret.java Attempt.java | cksum; done | uniq | wc -l
  1

The exit status says whose fault it is.

  $ echo 'int f(int n) { return n; }' > Good.java; echo 'int f(int n) { return m; }' > Broken.java
  $ echo 'int g(int n) { return n; }' > Other.java; echo 'int f(Runnable task) { return 0; }' > Lambda.java
  $ for pair in 'Good Good' 'Good Broken' 'Good Other' 'Broken Good' 'Good Absent' 'Lambda Lambda'; do set -- $pair; status assay duel $1.java $2.java; done | xargs
  0 1 1 2 2 3

A difference may come from the return type, which the table then names.

  $ echo 'int[] f(int n) { return new int[0]; }' > Secret.java
  $ echo 'java.util.List<Integer> f(int n) { return java.util.List.of(); }' > Attempt.java
  $ assay duel Secret.java Attempt.java | grep returns
  Your method returns `List<Integer>`, but the secret returns `int[]`.
