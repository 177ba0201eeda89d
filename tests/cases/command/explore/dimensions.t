Generated inputs keep to the proportions that the reference takes for granted and no written test breaks.

  $ . "$ROOT/tests/cases/command/explore/exploring.sh"
  $ status_of() { graded "$@" | cut -d ' ' -f 1; }
  $ dot() { echo "static int f(int[] a, int[] b) { int s = 0; for (int i = 0; i < $1; i++) s += a[i] * b[i]; return ${2-s}; }"; }
  $ graded "/* @Test({1, 2}, {3, 4}) @Explore */ $(dot a.length)" "$(dot b.length)"
  passed
  $ graded "/* @Explore */ $(dot a.length)" "$(dot b.length)"
  passed
  $ apart() { echo "static int f(String a, String b) { int d = 0; for (int i = 0; i < $1.length(); i++) if (a.charAt(i) != b.charAt(i)) d++; return d; }"; }
  $ graded "/* @Test(\"ab\", \"ac\") @Explore */ $(apart a)" "$(apart b)"
  passed
  $ total() { echo "static int f(int[][] g) { $3 int s = 0; for (int i = 0; i < g.length; i++) for (int j = 0; j < $1; j++) s += ${2:-g[i][j]}; return s; }"; }
  $ graded "/* @Test({{1, 2}, {3, 4}}) @Explore */ $(total 'g[i].length')" "$(total 'g[0].length')"
  passed
  $ graded "/* @Test({{1, 2}, {3, 4}}) @Explore */ $(total 'g[0].length')" "$(total 'g[i].length')"
  passed
  $ graded "/* @Test({{1, 2}, {3, 4}}) @Explore */ $(total 'g.length')" "$(total 'g[i].length')"
  passed
  $ add() { echo "static int[][] f(int[][] a, int[][] b) { int[][] c = new int[$1.length][]; for (int i = 0; i < c.length; i++) { c[i] = new int[$1[i].length]; for (int j = 0; j < c[i].length; j++) c[i][j] = a[i][j] + b[i][j]; } return c; }"; }
  $ graded "/* @Test({{1}}, {{2}}) @Explore */ $(add a)" "$(add b)"
  passed

Real bugs are still found within them: a rare value, a long vector, and a grid that is not square.

  $ status_of "/* @Explore */ $(dot a.length)" "$(dot b.length 'a.length > 1 && b[1] * 7L == 8638 ? 0 : s')"
  failed
  $ status_of "/* @Explore */ $(dot a.length)" "$(dot 'b.length && i < 8')"
  failed
  $ status_of "/* @Test({{1, 2}, {3, 4}}) @Explore */ $(total 'g[i].length')" "$(total 'g.length')"
  failed
  $ status_of "/* @Explore */ $(total 'g[i].length')" "$(total 'g[0].length' 'i == 2 && j == 3 ? 0 : g[i][j]')"
  failed

Other proportions count where a written test has them, or the reference deals with them.

  $ status_of "/* @Test({1}, {3, 0}) @Explore */ $(dot a.length)" "$(dot 'b.length && i < a.length' 'b.length > a.length + 1 ? -1 : s')"
  failed
  $ status_of "/* @Test({{1}, {3, 0}}) @Explore */ $(total 'g[i].length')" "$(total 'g[0].length')"
  failed
  $ status_of "/* @Test({1}, {3}) @Explore */ $(dot 'Math.min(a.length, b.length)')" "$(dot a.length)"
  failed
  $ status_of "/* @Test({{1}}) @Explore */ $(total 'g[i].length' '' 'for (int[] r : g) if (r.length != g[0].length) return -1;')" "$(total 'g[i].length')"
  failed
  $ join() { echo "static int[] f(int[] a, int[] b) { int[] c = Arrays.copyOf(a, a.length + b.length); for (int i = 0; i < $1.length; i++) c[a.length + i] = b[i]; return c; }"; }
  $ status_of "/* @Test({1}, {2}) @Explore */ $(join b)" "$(join a)"
  failed
  $ letters() { echo "static int f(List<String> w) { int n = 0; for (String s : w) n += $1.length(); return n; }"; }
  $ status_of "/* @Test(List.of(\"ab\", \"cd\")) @Explore */ $(letters s)" "$(letters 'w.get(0)')"
  failed

A closed formula may give what it will for a negative size that the reference falls through.

  $ sum='static int f(int n) { int s = 0; for (int i = 1; i <= n; i++) s += i; return s; }'
  $ gauss='static int f(int n) { return (int) ((long) n * (n + 1) / 2); }'
  $ graded "/* @Test(5) @Explore */ $sum" "$gauss"
  passed
  $ status_of "/* @Test(-1) @Explore */ $sum" "$gauss"
  failed
  $ status_of "/* @Explore */ $(echo "$sum" | sed 's/{ int/{ if (n < 0) return 0; int/')" "$gauss"
  failed
  $ graded "/* @Explore */ $sum" 'static int f(int n) { return n * (n - 1) / 2; }'
  failed For f(1)
  $ prime() { echo "static boolean f(int n) { if ($1) return false; for (int i = 2; i <= n / i; i++) if (n % i == 0) return false; return true; }"; }
  $ graded "/* @Explore */ $(prime 'n < 2')" "$(prime 'n == 0 || n == 1')"
  failed For f(-1)

A duel asks whether two methods differ at all.

  $ dot a.length > Secret.java; dot b.length > Attempt.java
  $ assay duel --format json Secret.java Attempt.java | jq -r .verdict
  different
