Generated structures keep what all the written tests share. Each pair of verdicts is that of a right answer, which is right
only for such inputs, and of a wrong one.

  $ . "$ROOT/tests/cases/command/explore/exploring.sh"
  $ list='class N { int v; N next; N(int v) { this.v = v; } N(int v, N next) { this.v = v; this.next = next; }
  >   static N of(int... values) { N n = null; for (int i = values.length - 1; i >= 0; i--) n = new N(values[i], n); return n; } }'
  $ tree='class T { int v; T left, right; T(int v) { this.v = v; } T(int v, T left, T right) { this.v = v; this.left = left; this.right = right; } }'
  $ both() { for answer in "$3" "$4"; do graded "$1 $2" "$1 $answer" | cut -d' ' -f1; done | xargs; }

A sorted list, and then one that a test shows to be any list.

  $ adjacent='static N dedupe(N h) { for (N n = h; n != null; n = n.next) while (n.next != null && n.next.v == n.v) n.next = n.next.next; return h; }'
  $ by_set='static N dedupe(N h) { Set<Integer> s = new HashSet<>(); for (N n = h, p = null; n != null; n = n.next) if (s.add(n.v)) p = n; else p.next = n.next; return h; }'
  $ both "$list" "/* @Test(N.of(1, 1, 2)) @Explore */ $adjacent" "$by_set" "$(echo "$adjacent" | sed 's/while/if/')"
  passed failed
  $ both "$list" "/* @Test(N.of(2, 1, 1, 3)) @Explore */ $by_set" "$by_set" "$adjacent"
  passed failed

Lists of digits, with no zero in front.

  $ add='static N add(N a, N b) { N h = new N(0), t = h; int c = 0;
  >   while (a != null || b != null || c > 0) { if (a != null) { c += a.v; a = a.next; } if (b != null) { c += b.v; b = b.next; } t = t.next = new N(c % 10); c /= 10; } return h.next; }'
  $ both "$list" "/* @Test(N.of(2, 0, 3), N.of(5, 6, 4)) @Test(N.of(0), N.of(5, 5, 1)) @Explore */ $add" \
  >   "$(echo "$add" | sed 's|new N(c % 10); c /= 10|new N(c > 9 ? c - 10 : c); c = c > 9 ? 1 : 0|')" "$(echo "$add" | sed 's/ || c > 0//')"
  passed failed
  $ both "$list" '/* @Test(N.of(1, 0, 1)) @Explore */ static int f(N h) { int s = 0; for (; h != null; h = h.next) s = 2 * s + h.v; return s; }' \
  >   'static int f(N h) { int s = 0; for (; h != null; h = h.next) s = s << 1 | h.v; return s; }' \
  >   'static int f(N h) { int s = 0; for (int p = 1; h != null; h = h.next, p *= 2) s += p * h.v; return s; }'
  passed failed

A heap, and a full tree.

  $ both "$tree" '/* @Test(new T(1, new T(5, new T(6), null), new T(2)), 3) @Explore */
  >   static int below(T t, int limit) { return t == null || t.v >= limit ? 0 : 1 + below(t.left, limit) + below(t.right, limit); }' \
  >   'static int below(T t, int limit) { return t == null ? 0 : (t.v < limit ? 1 : 0) + below(t.left, limit) + below(t.right, limit); }' \
  >   'static int below(T t, int limit) { return t == null || t.v > limit ? 0 : 1 + below(t.left, limit) + below(t.right, limit); }'
  passed failed
  $ both "$tree" '/* @Test(new T(1, new T(2), new T(3, new T(4), new T(5)))) @Explore */
  >   static int leaves(T t) { if (t == null) return 0; return t.left == null && t.right == null ? 1 : leaves(t.left) + leaves(t.right); }' \
  >   'static int size(T t) { return t == null ? 0 : 1 + size(t.left) + size(t.right); } static int leaves(T t) { return (size(t) + 1) / 2; }' \
  >   'static int leaves(T t) { return t == null ? 0 : 1 + leaves(t.right); }'
  passed failed

A key that is inserted is new, unless a test inserts one that is not.

  $ insert='static T insert(T t, int k) { if (t == null) return new T(k); if (k < t.v) t.left = insert(t.left, k); else if (k > t.v) t.right = insert(t.right, k); return t; }'
  $ twice=$(echo "$insert" | sed 's/ if (k > t.v)//')
  $ small='new T(4, new T(2, new T(1), null), new T(7))'
  $ both "$tree" "/* @Test($small, 5) @Explore */ $insert" "$twice" "$(echo "$insert" | sed 's/t.right = //')"
  passed failed
  $ graded "$tree /* @Test($small, 5) @Test($small, 4) @Explore */ $insert" "$tree $twice" > /dev/null
  $ assay check --format json Reference.java Submission.java | jq -c '[.tests[].passed]'
  [true,false,false]

So is one that is inserted into a class's tree.

  $ keeper="class Keys { private T root; public void insert(int k) { root = put(root, k); } public int size() { return size(root); }
  >   private static int size(T t) { return t == null ? 0 : 1 + size(t.left) + size(t.right); } private $(echo "$insert" | sed 's/insert/put/g') }"
  $ for key in 1 2; do
  >   graded "$tree /* @Scenario(\"s\") { Keys s = new Keys(); s.insert(2); s.insert($key); s.size(); } @Explore */ $keeper" "$tree $(echo "$keeper" | sed 's/ if (k > t.v)//')" > /dev/null
  >   assay check --format json Reference.java Submission.java | jq -c '[.tests[].passed]'
  > done
  [true,true]
  [false,false]

An expression has only the operators and operands that are written.

  $ both "$tree" '/* @Test(new T(2, new T(1), new T(3, new T(0), new T(1)))) @Explore */
  >   static boolean evaluate(T t) { return t.left == null ? t.v == 1 : t.v == 2 ? evaluate(t.left) | evaluate(t.right) : evaluate(t.left) & evaluate(t.right); }' \
  >   'static boolean evaluate(T t) { return t.v < 2 ? t.v != 0 : t.v == 3 ? evaluate(t.left) && evaluate(t.right) : evaluate(t.left) || evaluate(t.right); }' \
  >   'static boolean evaluate(T t) { return t.v < 2 ? t.v != 0 : evaluate(t.left) || evaluate(t.right); }'
  passed failed

Equal keys stay on their side, a position within its list, and the keys that are looked for within their tree.

  $ both "$tree" '/* @Test(new T(2, new T(1, new T(0), null), new T(2)), 2) @Test(new T(2), 3) @Explore */
  >   static int count(T t, int x) { return t == null ? 0 : x < t.v ? count(t.left, x) : (x == t.v ? 1 : 0) + count(t.right, x); }' \
  >   'static int count(T t, int x) { return t == null ? 0 : (x == t.v ? 1 : 0) + count(t.left, x) + count(t.right, x); }' \
  >   'static int count(T t, int x) { return t == null ? 0 : x == t.v ? (t.right != null && t.right.v == x ? 2 : 1) : count(x < t.v ? t.left : t.right, x); }'
  passed failed
  $ both "$list" '/* @Test(N.of(4, 9, 2), 2) @Explore */ static int nth(N h, int k) { for (; h != null; h = h.next) if (--k == 0) return h.v; return -1; }' \
  >   'static int nth(N h, int k) { return k == 1 ? h.v : nth(h.next, k - 1); }' 'static int nth(N h, int k) { return k == 1 ? h.v : h.next.v; }'
  passed failed
  $ both "$tree" "/* @Test($small, 1, 7) @Explore */ static T meet(T t, int p, int q) { if (t == null || t.v == p || t.v == q) return t;
  >   T l = meet(t.left, p, q), r = meet(t.right, p, q); return l == null ? r : r == null ? l : t; }" \
  >   'static T meet(T t, int p, int q) { return p < t.v && q < t.v ? meet(t.left, p, q) : p > t.v && q > t.v ? meet(t.right, p, q) : t; }' \
  >   'static T meet(T t, int p, int q) { return p < t.v && q < t.v ? meet(t.left, p, q) : t; }'
  passed failed

What the tests share by chance is dropped where the reference deals with other inputs.

  $ both "$list" '/* @Test(N.of(1, 2, 3)) @Explore */ static int max(N h) { int m = h.v; for (; h != null; h = h.next) if (h.v >= m) m = h.v; return m; }' \
  >   'static int max(N h) { return h.next == null ? h.v : Math.max(h.v, max(h.next)); }' 'static int max(N h) { return h.next == null ? h.v : max(h.next); }'
  passed failed
  $ both "$list" '/* @Test(N.of(1, 2, 3), 2) @Explore */ static boolean has(N h, int x) { return h != null && (h.v == x || has(h.next, x)); }' \
  >   'static boolean has(N h, int x) { while (h != null && h.v != x) h = h.next; return h != null; }' 'static boolean has(N h, int x) { return h != null; }'
  passed failed

`verify` says what was kept.

  $ echo "$list /* @Test(N.of(1, 1, 20)) @Explore */ $adjacent" > Reference.java
  $ assay verify Reference.java 2>&1 | grep -o 'generated inputs keep.*'
  generated inputs keep to what no written test breaks (`h`: no negative value, no 0, sorted) [narrow-inputs]

With no test to go by, the suite is refused. An `@Assume` that is given the structure will do instead.

  $ size='static int size(T t) { return t == null ? 0 : 1 + size(t.left) + size(t.right); }'
  $ printf '%s\n' "$tree" '// @Test(new T(1)) @Explore @Assume(t != null)' "$size" > Reference.java
  $ assay check Reference.java Reference.java
  Reference.java:2:20: error: `@Explore` needs a `@Test` in which `t` is at least 3 nodes long or deep, to tell what the exercise takes for granted
      2 | // @Test(new T(1)) @Explore @Assume(t != null)
        |                    ^~~~~~~~
        = hint: generated inputs keep what all the tests share, such as being sorted, so make them as varied as the exercise allows; one is written as `@Test(new T(4, null, new T(6, new T(6, null, null), null)))`
  [2]
  $ graded "$tree /* @Explore @Assume(size(t) > 1) */ $size" "$tree $size"
  passed

Nor does a list need one if the reference only follows its links.

  $ both "$list" '/* @Explore */ static N f(N h) { N r = null; while (h != null) { N n = h.next; h.next = r; r = h; h = n; } return r; }' \
  >   'static N f(N h) { N r = null; for (; h != null; h = h.next) r = new N(h.v, r); return r; }' 'static N f(N h) { return h; }'
  passed failed

A list has a cycle, or runs into another, where the reference has a branch for that or a test does.

  $ floyd='static boolean f(N h) { for (N s = h, q = h; q != null && q.next != null;) if ((s = s.next) == (q = q.next.next)) return true; return false; }'
  $ both "$list" "/* @Test(N.of(1, 2, 3)) @Explore */ $floyd" \
  >   'static boolean f(N h) { Set<N> s = new HashSet<>(); while (h != null && s.add(h)) h = h.next; return h != null; }' 'static boolean f(N h) { return false; }'
  passed failed
  $ graded "$list /* @Test(N.of(1, 2, 3)) @Explore */ $floyd" "$list static boolean f(N h) { int i = 0; for (N n = h; n != null && i++ < 99; n = n.next) if (n.next == h) return true; return false; }" | cut -d' ' -f1
  failed
  $ meeting='static N f(N a, N b) { N p = a, q = b; while (p != q) { p = p == null ? b : p.next; q = q == null ? a : q.next; } return p; }'
  $ nested='static N f(N a, N b) { for (; a != null; a = a.next) for (N n = b; n != null; n = n.next) if (n == a) return n; return null; }'
  $ both "$list" "/* @Test(N.of(1, 2, 3), N.of(4)) @Explore */ $meeting" "$nested" 'static N f(N a, N b) { return null; }'
  passed failed
  $ both "$list" "/* @Test(N.of(1, 2, 3), N.of(4)) @Explore */ $nested" "$meeting" "$(echo "$nested" | sed 's/n == a/n.v == a.v/')"
  passed failed
  $ echo "$list $floyd" > Secret.java; echo "$list static boolean f(N h) { return false; }" > Attempt.java
  $ assay duel --method f --format json Secret.java Attempt.java | jq -r '[.rows[] | select(.match | not).arguments][0]'
  n1 where { N n1 = new N(0, null); n1.next = n1; }

Other lists get neither, so a submission's link may be final.

  $ length='static int f(N h) { return h == null ? 0 : 1 + f(h.next); }'
  $ graded "$list /* @Test(new N(1, new N(2, new N(3, null)))) @Explore */ $length" \
  >   "class N { final int v; final N next; N(int v, N next) { this.v = v; this.next = next; } } $length"
  passed

Where no input with another answer can be made, the suite is refused.

  $ printf '%s\n' "$tree" "// @Test($small) @Explore" 'static boolean isShared(T t) { return t.left != null && t.left == t.right; }' > Reference.java
  $ assay check Reference.java Reference.java 2>&1 | grep error
  Reference.java:2:56: error: the reference gives false for every input that `@Explore` can make, so code that always gives that would pass; add a `@Test` that is not hidden and has another answer, or take `@Explore` out

A text that the reference parses keeps the form of the written ones, and a time or a date stays valid.

  $ minutes='static int f(String s) { String[] p = s.split(":"); return Integer.parseInt(p[0]) % 12 * 60 + Integer.parseInt(p[1]); }'
  $ by_place='static int f(String s) { int h = Integer.parseInt(s.substring(0, 2)); return (h >= 12 ? h - 12 : h) * 60 + Integer.parseInt(s.substring(3)); }'
  $ both "" "/* @Test(\"10:30\") @Explore */ $minutes" "$by_place" "$(echo "$by_place" | sed 's/>= 12/> 12/')"
  passed failed
  $ both "" "/* @Test(\"10:30\") @Test(\"9:05\") @Hidden @Explore */ $minutes" "$minutes" "$by_place"
  passed failed
  $ month='static int f(String s) { return (Integer.parseInt(s.split("-")[1]) - 1) / 3; }'
  $ both "" "/* @Test(\"2024-01-31\") @Explore */ $month" \
  >   'static int f(String s) { return "000111222333".charAt(Integer.parseInt(s.substring(5, 7)) - 1) - 48; }' "$(echo "$month" | sed 's/ - 1//')"
  passed failed
  $ sum='static int f(String s) { String[] p = s.split(","); int n = Integer.parseInt(p[0]) + Integer.parseInt(p[1]) + Integer.parseInt(p[2]); return n; }'
  $ both "" "/* @Test(\"1,2,3\") @Explore */ $sum" "$sum" "$(echo "$sum" | sed 's/return n/if (n == 73519) return 0; &/')"
  passed failed
