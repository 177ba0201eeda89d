A crash or a runaway does not count on an empty argument or a negative size that the reference merely falls through.

  $ . "$ROOT/tests/cases/command/explore/exploring.sh"
  $ max='static int f(int[] a) { int m = Integer.MIN_VALUE; for (int x : a) if (x > m) m = x; return m; }'
  $ from_first='static int f(int[] a) { int m = a[0]; for (int x : a) if (x > m) m = x; return m; }'
  $ graded "/* @Explore */ $max" "$from_first"
  passed
  $ graded "/* @Explore */ $max" "$(echo "$max" | sed 's/{ int/{ if (a.length == 0) throw new IllegalArgumentException(); int/')"
  passed
  $ fact='static long f(int n) { long r = 1; for (int i = 2; i <= n; i++) r *= i; return r; }'
  $ recursive='static long f(int n) { return n == 0 ? 1 : n * f(n - 1); }'
  $ graded "/* @Explore */ $fact" "$recursive"
  passed
  $ graded "/* @Explore */ $fact" 'static long f(int n) { long r = 1; while (n != 0) r *= n--; return r; }'
  passed
  $ graded '/* @Explore */ static long f(int n) { return n <= 1 ? 1 : n * f(n - 1); }' "$recursive"
  passed
  $ graded '/* @Explore */ static long f(int b, int e) { long r = 1; while (e-- > 0) r *= b; return r; }' \
  >   'static long f(int b, int e) { return e == 0 ? 1 : b * f(b, e - 1); }'
  passed
  $ graded '/* @Explore */ static String f(String s) { return new StringBuilder(s).reverse().toString(); }' \
  >   'static String f(String s) { return s.length() == 1 ? s : f(s.substring(1)) + s.charAt(0); }'
  passed
  $ graded '/* @Explore */ static int f(List<String> w) { int k = 0; for (String s : w) if (s.startsWith("a")) k++; return k; }' \
  >   "static int f(List<String> w) { int k = 0; w.get(0); for (String s : w) if (s.charAt(0) == 'a') k++; return k; }"
  passed
  $ graded '/* @Explore */ class Box { int room; Box(int n) { room = n; } boolean take() { return room-- > 0; } }' \
  >   'class Box { int[] all; int used; Box(int n) { all = new int[n > 99 ? 999 : n]; } boolean take() { return used++ < all.length; } }'
  passed

A wrong value there still counts.

  $ graded "/* @Explore */ $max" "$(echo "$from_first" | sed 's/{ int/{ if (a.length == 0) return 0; int/')"
  failed For f(new int[] {})
  $ graded "/* @Explore */ $fact" 'static long f(int n) { return n < 0 ? -1 : n == 0 ? 1 : n * f(n - 1); }'
  failed For f(-1)

So does a crash where the reference deals with that input on purpose, or a written test has one like it.

  $ graded "/* @Explore */ $(echo "$from_first" | sed 's/{ int/{ if (a.length == 0) return 0; int/')" "$from_first"
  failed For f(new int[] {})
  $ graded "/* @Explore */ $(echo "$fact" | sed 's/{ long/{ if (n <= 0) return 1; long/')" "$recursive"
  failed For f(-1)
  $ graded "/* @Explore */ $(echo "$fact" | sed 's/{ long/{ if (n < 0) throw new IllegalArgumentException(); long/')" "$recursive"
  failed For f(-1)
  $ graded "/* @Explore @Test({}) */ $max" "$from_first"
  failed For f(new int[] {})
  $ graded "/* @Explore @Test(-4) */ $fact" "$recursive"
  failed For f(-1)
  $ graded "/* @Explore @Test({1}) */ $max" "$from_first"
  passed

Zero is a size like any other, and a negative number that is no size is an ordinary input.

  $ graded "/* @Explore */ $fact" 'static long f(int n) { return n == 1 ? 1 : n * f(n - 1); }'
  failed For f(0)
  $ graded '/* @Explore */ static boolean f(int n) { return n % 2 == 0; }' 'static boolean f(int n) { return n == 0 || n != 1 && f(n - 2); }'
  failed For f(-1)
  $ graded '/* @Explore */ static int f(int[] a, int k) { int c = 0; for (int x : a) if (x == k) c++; return c; }' \
  >   'static int f(int[] a, int k) { if (k < 0) throw new Error(); int c = 0; for (int x : a) if (x == k) c++; return c; }'
  failed For f(new int[] {0}, -1)
  $ graded '/* @Explore */ static int f(int n) { int d = 0; for (n = Math.abs(n); n > 0; n /= 10) d++; return d; }' \
  >   'static int f(int n) { return n == 0 ? 0 : 1 + f(Math.floorDiv(n, 10)); }'
  failed For f(-10)

Each argument is judged apart.

  $ guarded='/* @Explore */ static int f(int[] a, int k) { if (k < 0) return -1; int c = 0; for (int x : a) if (x > k) c++; return c; }'
  $ graded "$guarded" 'static int f(int[] a, int k) { int c = a[0] * 0; if (k < 0) return -1; for (int x : a) if (x > k) c++; return c; }'
  passed
  $ graded "$guarded" 'static int f(int[] a, int k) { int c = new int[k % 9].length * 0; for (int x : a) if (x > k) c++; return k < 0 ? -1 : c; }'
  failed For f(new int[] {0}, -1)

An excused input hides no real difference, among the reference's inputs or in the submission's own search.

  $ graded "/* @Explore */ $max" "$(echo "$from_first" | sed 's/return m/return m * 7L == 86415 ? 0 : m/')"
  failed For f(new int[] {12345})
  $ sum='static long f(int n) { long r = 0; for (int i = 1; i <= n; i++) r += i; return r; }'
  $ graded "/* @Explore */ $sum" 'static long f(int n) { long r = n == 773 ? 1 : 0; for (int i = n; i != 0; i--) r += i; return r; }'
  failed For f(773)
  $ graded '/* @Explore */ static int f(int[] a, int k) { return k * 7L == 86415 ? 1 : a.length; }' \
  >   'static int f(int[] a, int k) { return a.length + a[0] * 0; }'
  failed For f(new int[] {0, 0}, 12345)

A duel asks whether two methods differ at all, so there every crash counts.

  $ echo "$max" > Secret.java; echo "$from_first" > Attempt.java
  $ assay duel --format json Secret.java Attempt.java | jq -r '.rows[] | select(.match | not).arguments'
  new int[] {}
