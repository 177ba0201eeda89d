An upper bound on loops counts each round of a recursion as an iteration, on both sides.

  $ . "$ROOT/tests/cases/command/comparing/answers.sh"
  $ find() { echo "/* @Test(IntStream.range(0, 16).toArray(), 15) @CountLoopIterations${3-(atMost)} */ static int find(int[] a, int w) { $1; } $2"; }
  $ LOOP='int l = 0, h = a.length - 1; while (l <= h) { int m = (l + h) / 2; if (a[m] == w) return m; if (a[m] < w) l = m + 1; else h = m - 1; } return -1'
  $ HALVES='static int go(int[] a, int w, int l, int h) { int m = (l + h) / 2; return l > h ? -1 : a[m] == w ? m : a[m] < w ? go(a, w, m + 1, h) : go(a, w, l, m - 1); }'
  $ WALK='static int go(int[] a, int w, int i) { return i == a.length ? -1 : a[i] == w ? i : go(a, w, i + 1); }'
  $ MUTUAL='static int go(int[] a, int w, int i) { return a[i] == w ? i : on(a, w, i); } static int on(int[] a, int w, int i) { return go(a, w, i + 1); }'
  $ reference "$(find "$LOOP")"
  $ answers "$(find 'return go(a, w, 0, a.length - 1)' "$HALVES")" "$(find 'return go(a, w, 0)' "$MUTUAL")" "$(find 'return go(a, w, 0)' "$WALK")"
  passed failed failed
  $ counts Reference.java class/13.java | sed 's/.*: //'
  5 | 15
  $ reference "$(find 'return go(a, w, 0)' "$WALK")"; answers "$(find "$LOOP")"
  passed

An exact count is still of loops alone.

  $ reference "$(find 'return w' '' '')"; answers "$(find 'return go(a, w, 0)' "$WALK")"
  passed

A call that goes no deeper is no round, so it does not matter where a recursion tests for its end.

  $ sum() { echo "record Tree(Tree left, Tree right) {} /* @Test(new Tree(new Tree(null, null), new Tree(null, null))) @CountLoopIterations(atMost) */ static int size(Tree t) { $1; }"; }
  $ reference "$(sum 'int n = 0; var open = new ArrayDeque<Tree>(); for (open.add(t); !open.isEmpty(); n++) { t = open.pop(); if (t.left() != null) open.add(t.left()); if (t.right() != null) open.add(t.right()); } return n')"
  $ answers "$(sum 'return t == null ? 0 : 1 + size(t.left()) + size(t.right())')"
  passed

Turning a string into an array or a builder and walking that is one pass, and making a string of it is formatting.

  $ reverse() { echo "/* @Test(\"abcdefghijklmnopqrstuvwxyz\") @CountLoopIterations(atMost) */ static String reverse(String s) { $1; }"; }
  $ ADDING=$(reverse 'String r = ""; for (int i = s.length() - 1; i >= 0; i--) r += s.charAt(i); return r')
  $ SWAPPING=$(reverse 'char[] c = s.toCharArray(); for (int i = 0, j = c.length - 1; i < j; i++, j--) { char t = c[i]; c[i] = c[j]; c[j] = t; } return new String(c)')
  $ BUILDING=$(reverse 'return new StringBuilder(s).reverse().toString()')
  $ COPYING=$(reverse 'String r = ""; for (int i = s.length() - 1; i >= 0; i--) r += s.toCharArray()[i]; return r')
  $ for model in "$ADDING" "$SWAPPING" "$BUILDING"; do reference "$model"; answers "$ADDING" "$SWAPPING" "$BUILDING" "$COPYING"; done
  passed passed passed failed
  passed passed passed failed
  passed passed passed failed

The copy still counts where the reference makes no pass.

  $ last() { echo "/* @Test(\"abcdefgh\") @CountLoopIterations(atMost 2) */ static char last(String s) { return $1; }"; }
  $ reference "$(last 's.charAt(7)')"; answers "$(last 's.toCharArray()[7]')"
  failed
