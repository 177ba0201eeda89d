`@Explore` must pass what is right, however it is written, and fail what is wrong.

  $ . "$ROOT/tests/cases/command/explore/exploring.sh"

Like time, memory may run out on a large input.

  $ graded '/* @Explore @Assume(n >= 0) */ static int f(int n) { return n % 7; }' \
  >   'static int f(int n) { int[] table = new int[n + 1]; table[n] = n % 7; return table[n]; }'
  passed

The largest int is not tried, since it often stands for "none". Sums of large ones still overflow.

  $ graded '/* @Explore */ static int f(int a, int b) { return Math.min(a, b); }' \
  >   'static int f(int a, int b) { return a < Integer.MAX_VALUE ? Math.min(a, b) : -1; }'
  passed
  $ graded '/* @Explore */ static long f(int a, int b) { return (long) a + b; }' \
  >   'static long f(int a, int b) { return a + b; }' | cut -d'(' -f1
  failed For f

A reference also overflows in a cast or a shift.

  $ graded '/* @Explore @Assume(e >= 0) */ static int f(int b, int e) { return (int) Math.pow(b, e); }' \
  >   'static int f(int b, int e) { int r = 1; while (e-- > 0) r *= b; return r; }'
  passed
  $ graded '/* @Explore */ static int f(int a) { return (int) ((long) a * a) / 2; }' \
  >   'static int f(int a) { return (int) ((long) a * a / 2); }'
  passed
  $ graded '/* @Explore */ static int f(int e) { return 1 << e; }' \
  >   'static int f(int e) { int r = 1; while (e-- > 0) r *= 2; return r; }'
  passed

A recursion may be too deep for a large input, but not for a modest one.

  $ remainder='/* @Explore @Assume(n >= 0) */ static int f(int n) { return n % 7; }'
  $ graded "$remainder" 'static int f(int n) { return n < 7 ? n : f(n - 7); }'
  passed
  $ graded "$remainder" 'static int f(int n) { return n > 100 ? f(n) : n % 7; }'
  failed For f(101)

Once the reference prints, output counts where it is silent too.

  $ graded '/* @Explore */ static void f(int n) { if (n == 5) System.out.println("five"); }' \
  >   'static void f(int n) { if (n == 5 || n == 73219) System.out.println("five"); }'
  failed For f(73219)

A reference can handle null in a helper.

  $ length='static int f(String s) { return s.length(); }'
  $ graded '/* @Explore */ static int f(String s) { return isBlank(0, s) ? 0 : s.length(); }
  >   static boolean isBlank(int unused, String s) { return s == null || s.isEmpty(); }' "$length"
  failed For f(null)
  $ graded '/* @Explore */ static int f(String s) { return Objects.requireNonNullElse(s, "").length(); }' "$length"
  failed For f(null)
  $ graded '/* @Explore */ static int f(String s) { return String.valueOf(s).length(); }' "$length"
  passed

Equal strings need not be one object. That is held against a submission, but never against one that improves on the reference.

  $ graded '/* @Explore */ static boolean f(String s) { return s.equals("yes"); }' 'static boolean f(String s) { return s == "yes"; }'
  failed For f(new String("yes"))
  $ graded '/* @Explore */ static boolean f(String s) { return s == "yes"; }' 'static boolean f(String s) { return s.equals("yes"); }'
  passed

An exception from a constructor reference is thrown on purpose.

  $ graded '/* @Explore */ static int f(int n) { return Optional.of(n).filter(x -> x >= 0).orElseThrow(IllegalArgumentException::new); }' \
  >   'static int f(int n) { return n; }'
  failed For f(-1)

The written tests and the search must agree on one way.

  $ ways='/* @Test(-1) @Explore @Assume(n >= 0) */ static int f(int n) { return n >>> 31; }
  >   /* @Alternative(f) */ static int g(int n) { return n < 0 ? 2 : n * 7 == 86415 ? 3 : 0; }'
  $ graded "$ways" 'static int f(int n) { return n < 0 ? 2 : n == 12345 ? 3 : 0; }'
  passed
  $ graded "$ways" 'static int f(int n) { return n < 0 ? 1 : n == 12345 ? 3 : 0; }'
  failed For f(12345)

A reference that overflows inside the library's sums fails no one either.

  $ echo '/* @Explore */ int mean(int[] a) { return java.util.Arrays.stream(a).sum() / a.length; }' > Stream.java
  $ echo 'int mean(int[] a) { long sum = 0; for (int each : a) sum += each; return (int) (sum / a.length); }' > Wide.java
  $ outcomes Stream.java Wide.java
  generated inputs for mean(int[]): pass

Slow code does not pass by using up the search's steps on its first inputs.

  $ slow='int waste = 0; for (int count = 0; count < 400000; count++) waste += count; return 0;'
  $ echo 'int f(String s) { return s.trim().split(" ").length / 4; }' > Words.java; echo "int f(String s) { $slow }" > Slow.java
  $ assay duel --effort 40 --format json Words.java Slow.java | jq -r .verdict
  different
  $ echo 'int f(int x) { return Math.sqrt(x) > 300 && x % 7 == 3 ? 1 : 0; }' > Far.java; echo "int f(int x) { $slow }" > Slow.java
  $ assay duel --effort 40 --format json Far.java Slow.java | jq -r .verdict
  different
