An upper bound covers the library's passes over the program's data, on both sides.

  $ . "$ROOT/tests/cases/command/comparing/answers.sh"
  $ find() { echo "/* @Test(IntStream.range(0, 1000).toArray(), 998) $2 */ static int find(int[] a, int w) { $1; }"; }
  $ SEARCH='int l = 0, h = a.length - 1; while (l <= h) { int m = (l + h) / 2; if (a[m] == w) return m; if (a[m] < w) l = m + 1; else h = m - 1; } return -1'
  $ for check in LoopIterations ArrayReads Comparisons; do reference "$(find "$SEARCH" "@Count$check(atMost 10)")"; answers "$(find 'return Arrays.binarySearch(a, w)')" "$(find 'return Arrays.stream(a).boxed().toList().indexOf(w)')" "$(find 'return Arrays.binarySearch(a.clone(), w)')"; done
  passed failed failed
  passed failed failed
  passed failed failed
  $ messages Reference.java class/13.java | grep -o 'What.*'
  What the library does in `a.clone()` at line 1 counts too.
  $ reference "$(find 'return Arrays.binarySearch(a, w)' '@CountLoopIterations(atMost 2)')"; answers "$(find "$SEARCH")"
  passed

Exact counts are still of the program's own code.

  $ reference "$(find 'return w' @CountLoopIterations)"; answers "$(find 'return Arrays.stream(a).boxed().toList().indexOf(w)')"
  passed

One pass is one pass, however it is written. Looking up, adding, printing and formatting are free.

  $ count() { echo "/* @Test(\"banana\".repeat(50)) @CountLoopIterations(atMost) */ static int count(String s) { int n = 0; $1; return n; }"; }
  $ reference "$(count "for (int i = 0; i < s.length(); i++) if (s.charAt(i) == 'a') n++")"
  $ answers "$(count "n = (int) s.chars().filter(c -> c == 'a').count()")" "$(count 'for (char c : s.toCharArray()) if ("aeiou".indexOf(c) >= 0) n++')" "$(count "var m = new TreeMap<String, Integer>(); var all = new ArrayList<Character>(); for (char c : s.toCharArray()) { m.merge(\"\" + c, 1, Integer::sum); all.add(c); } n = m.get(\"a\")")" "$(count "var vowels = Set.of('a', 'e'); for (char c : s.toCharArray()) { if (vowels.contains(c)) n++; System.err.printf(\"%s %d%n\", s, n); }")"
  passed passed passed passed
  $ answers "$(count 'while (s.contains("a")) { s = s.substring(s.indexOf("a") + 1); n++; }')" "$(count "for (char c : new StringBuilder(s).reverse().toString().toCharArray()) if (c == 'a') n++")"
  failed failed

The library's copies count as memory and as writes. An array that it hands over counts once.

  $ reverse() { echo "/* @Test({4, 3, 2, 1}) $2 */ static void reverse(int[] a) { $1; }"; }
  $ SWAPS='for (int i = 0, j = a.length - 1; i < j; i++, j--) { int t = a[i]; a[i] = a[j]; a[j] = t; }' BACK='for (int i = 0; i < a.length; i++) a[i] = c[a.length - 1 - i]'
  $ reference "$(reverse "$SWAPS" '@CountMemoryUsage(atMost)')"
  $ answers "$(reverse 'Arrays.sort(a)')" "$(reverse "Arrays.stream(a).sum(); System.err.println(Arrays.toString(a)); $SWAPS")" "$(reverse 'var l = Arrays.stream(a).boxed().toList(); for (int i = 0; i < a.length; i++) a[i] = l.get(a.length - 1 - i)')"
  passed passed failed
  $ reference "$(reverse "int[] c = new int[a.length]; System.arraycopy(a, 0, c, 0, a.length); $BACK" '@CountMemoryUsage(atMost) @CountArrayWrites(atMost)')"
  $ answers "$(reverse "int[] c = a.clone(); $BACK")" "$(reverse "int[] c = a.clone(); Arrays.fill(a, 0); $BACK")"
  passed failed

It covers the class's initialisation, even where making the arguments would start it.

  $ prime() { echo "class R { $1 static int id(int n) { return n; } /* @Test(R.id(997)) @Count$3(atMost 50) */ static boolean prime(int n) { $2; } }"; }
  $ TRIAL='for (int i = 2; i * i <= n; i++) if (n % i == 0) return false; return n > 1' TABLE='static boolean[] P = new boolean[1000]; static { for (int n = 2; n < 1000; n++) { P[n] = true; for (int i = 2; i < n; i++) if (n % i == 0) P[n] = false; } }'
  $ for check in LoopIterations Steps MemoryUsage; do reference "$(prime '' "$TRIAL" $check)"; answers "$(prime '' "$TRIAL")" "$(prime "$TABLE" 'return P[n]')"; done
  passed failed
  passed failed
  passed failed
  $ reference "$(prime "$TABLE" 'return P[n]' LoopIterations)"; answers "$(prime '' 'for (int i = 2; i < n; i++) if (n % i == 0) return false; return true')"
  passed

It covers mutual recursion.

  $ reference '/* @Test(5) @CountRecursiveCalls(atMost) */ static int f(int n) { int r = 1; for (int i = 2; i <= n; i++) r *= i; return r; }'
  $ answers 'static int f(int n) { return g(n); } static int g(int n) { return IntStream.rangeClosed(1, n).reduce(1, (a, b) -> a * b); }' 'static int f(int n) { return n < 2 ? 1 : g(n); } static int g(int n) { return n * f(n - 1); }'
  passed failed
