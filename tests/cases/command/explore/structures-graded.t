Grading gives no structure that the exercise takes for granted not to occur. These suites have an `@Assume` in place of
written tests, so the usual order is presumed. traits.t has suites with tests.

  $ . "$ROOT/tests/cases/command/explore/exploring.sh"
  $ any() { echo "static boolean allows(Object o) { return true; } /* ${2:-} @Explore @Assume(allows($1)) */"; }
  $ tree='class Node { int key; Node left, right; Node(int key) { this.key = key; } }'
  $ search='static boolean has(Node n, int k) { return n != null && (n.key == k || has(k < n.key ? n.left : n.right, k)); }'
  $ scan='static boolean has(Node n, int k) { return n != null && (n.key == k || has(n.left, k) || has(n.right, k)); }'

Trees are search trees, whether or not the reference makes use of that. Wrong code still fails.

  $ graded "$tree $(any n) $search" "$tree $scan"
  passed
  $ graded "$tree $(any n) static boolean has(Node n, int k) { return n != null && (n.key == k | has(n.left, k) | has(n.right, k)); }" "$tree $search"
  passed
  $ graded "$tree $(any n) $search" "$tree $(echo "$search" | sed 's/k < n.key/k > n.key/')"
  failed For has(n1, 0 where { Node n1 = new Node(1), n2 = new Node(0); n1.left = n2; })
  $ count='static int count(Node n, int k) { return n == null ? 0 : (n.key < k ? 1 + count(n.right, k) : 0) + count(n.left, k); }'
  $ graded "$tree $search /* @Explore @Assume(!has(n, k)) */ $count" "$tree static int count(Node n, int k) { return n == null ? 0 : (n.key < k ? 1 : 0) + count(n.left, k) + count(n.right, k); }"
  passed

A written test brings in other trees, and so does a branch that only they take, or an `@Assume` that search trees break.

  $ graded "$tree $(any n '@Test(a, 1 where { Node a = new Node(1); a.left = new Node(2); })') $scan" "$tree $search"
  failed For has(n1, 0 where { Node n1 = new Node(1), n2 = new Node(0); n1.right = n2; })
  $ graded "$tree $(any n '@Test(a, 1 where { Node a = new Node(2); a.left = new Node(1); })') $scan" "$tree $search"
  passed
  $ graded "$tree $(any n) static boolean f(Node n) { return f(n, -1e10, 1e10); }
  >   static boolean f(Node n, double low, double high) { return n == null || low <= n.key && n.key <= high && f(n.left, low, n.key) && f(n.right, n.key, high); }" \
  >   "$tree static boolean f(Node n) { return n == null || (n.left == null || n.left.key <= n.key) && (n.right == null || n.right.key >= n.key) && f(n.left) && f(n.right); }" | cut -d' ' -f1
  failed
  $ graded "$tree static boolean isHeap(Node n, long low) { return n == null || n.key >= low && isHeap(n.left, n.key) && isHeap(n.right, n.key); }
  >   /* @Explore @Assume(isHeap(n, Long.MIN_VALUE)) */ static int size(Node n) { return n == null ? 0 : 1 + size(n.left) + size(n.right); }" \
  >   "$tree static int size(Node n) { return n == null ? 0 : 1 + size(n.right); }" | cut -d' ' -f1
  failed

Equal keys come only where the reference has a branch for them.

  $ graded "$tree $(any n) static int f(Node n) { return n == null ? 0 : (n.left != null && n.left.key == n.key ? 1 : 0) + f(n.left) + f(n.right); }" "$tree static int f(Node n) { return 0; }"
  failed For f(n1 where { Node n1 = new Node(0), n2 = new Node(0); n1.left = n2; })
  $ mirror='static boolean m(Node a, Node b) { return a == null || b == null ? a == b : a.key == b.key && m(a.left, b.right) && m(a.right, b.left); }'
  $ graded "$tree $mirror $(any n) static boolean f(Node n) { return n == null || m(n.left, n.right); }" \
  >   "$tree static boolean f(Node n) { return n == null || (n.left == null || n.right == null ? n.left == n.right : n.left.key == n.right.key); }" | cut -d' ' -f1
  failed

A list has no cycle, and its `prev` links agree. It is sorted if the method's names say so.

  $ list='class Node { int v; Node prev, next; Node(int v) { this.v = v; } }'
  $ graded "$list $(any n) static int f(Node n) { int s = 0; for (; n != null; n = n.next) s ^= n.v; return s; }" \
  >   "$list static int f(Node n) { int s = 0; while (n != null && n.next != null) n = n.next; for (; n != null; n = n.prev) s ^= n.v; return s; }"
  passed
  $ adjacent='(Node n) { int c = 0; for (; n != null; n = n.next) if (n.next == null || n.v != n.next.v) c++; return c; }'
  $ by_set='(Node n) { Set<Integer> s = new HashSet<>(); for (; n != null; n = n.next) s.add(n.v); return s.size(); }'
  $ graded "$list $(any n) static int countSorted$adjacent" "$list static int countSorted$by_set"
  passed
  $ graded "$list $(any n) static int count$by_set" "$list static int count$adjacent" | cut -d' ' -f1
  failed
  $ graded "$list $(any n) static int insertInOrder(Node n, int v) { return n == null || v <= n.v ? 0 : 1 + insertInOrder(n.next, v); }" \
  >   "$list static int insertInOrder(Node n, int v) { int c = 0; for (; n != null; n = n.next) if (n.v < v) c++; return c; }"
  passed
  $ listing='List<Integer> toSortedList(Node n) { List<Integer> r = new ArrayList<>(); for (; n != null; n = n.next) r.add(n.v);'
  $ graded "$list $(any n) static $listing r.sort(null); return r; }" "$list static $listing return r; }" | cut -d' ' -f1
  failed

A node that is being added is in no list, wherever it stands. A list that is joined on or compared is one of its own.

  $ for signature in 'prepend(Node head, Node node)' 'push(Node node, Node head)'; do
  >   graded "$list $(any head) static Node $signature { node.next = head; return node; }" \
  >     "$list static Node $signature { if (node.next == null && node.prev == null && node != head) node.next = head; return node; }"
  > done
  passed
  passed
  $ graded "$list $(any at) static void insertAfter(Node at, Node node) { node.next = at.next; at.next = node; }" \
  >   "$list static void insertAfter(Node at, Node node) { if (at.next != null) node.next = at.next; at.next = node; }"
  passed
  $ graded "$list $(any list) static boolean same(Node list, Node b) { return list == null || b == null ? list == b : list.v == b.v && same(list.next, b.next); }" \
  >   "$list static boolean same(Node list, Node b) { return list == b; }" | cut -d' ' -f1
  failed

An empty structure is degenerate, as an empty array is.

  $ last='static int f(Node n) { int v = 0; for (; n != null; n = n.next) v = n.v; return v; }'
  $ crashing='static int f(Node n) { while (n.next != null) n = n.next; return n.v; }'
  $ graded "$list $(any n) $last" "$list $crashing"
  passed
  $ graded "$list $(any n '@Test(null)') $last" "$list $crashing"; assay check --format json Reference.java Submission.java | jq -c '[.tests[].passed]'
  failed The call threw NullPointerException at line 2
  [false,false]

Edges go both ways unless there is evidence of a directed graph. Labels are distinct, and no edge is a loop or comes twice.

  $ graph='class V { int id; List<V> neighbors = new ArrayList<>(); V(int id) { this.id = id; } }'
  $ graded "$graph $(any v) static int f(V v) { return v.neighbors.size(); }" \
  >   "$graph static int f(V v) { Set<Integer> s = new HashSet<>(); for (V w : v.neighbors) if (w.id != v.id && w.neighbors.contains(v)) s.add(w.id); return s.size(); }"
  passed
  $ cycle='static boolean f(V v) { return f(v, new HashSet<>()); }
  >   static boolean f(V v, Set<V> path) { if (!path.add(v)) return true; for (V w : v.neighbors) if (f(w, path)) return true; path.remove(v); return false; }'
  $ graded "$graph $(any v) $cycle" "$graph $(echo "$cycle" | sed 's/path.remove(v);//')"
  failed For f(n1 where { V n1 = new V(3), n2 = new V(0), n3 = new V(1); n1.neighbors.add(n2); n2.neighbors.add(n3); n1.neighbors.add(n3); })

A result with the right values and the wrong links fails.

  $ copy='static V f(V v) { return f(v, new HashMap<>()); } static V f(V v, Map<V, V> made) {
  >   V own = new V(v.id); made.put(v, own); for (V w : v.neighbors) own.neighbors.add(made.containsKey(w) ? made.get(w) : f(w, made)); return own; }'
  $ graded "$graph $(any v) $copy" "$graph $copy"
  passed
  $ graded "$graph $(any v) $copy" "$graph $(echo "$copy" | sed 's/own.neighbors.add/if (!made.containsKey(w)) &/')"
  failed For f(n1 where { V n1 = new V(1), n2 = new V(0); n1.neighbors.add(n2); n2.neighbors.add(n1); })
  $ family='class T { int v; List<T> children = new ArrayList<>(); T(int v) { this.v = v; } }'
  $ graded "$family $(any t) static T f(T t) { Collections.reverse(t.children); return t; }" "$family static T f(T t) { return t; }" | cut -d' ' -f1
  failed

The order of a hash set of nodes is no difference.

  $ hashed='class V { int id; Set<V> neighbors = new HashSet<>(); V(int id) { this.id = id; } }'
  $ graded "$hashed $(any v) static List<Integer> f(V v) { List<Integer> r = new ArrayList<>(); for (V w : v.neighbors) r.add(w.id); return r; }" \
  >   "$hashed static List<Integer> f(V v) { return v.neighbors.stream().map(w -> w.id).sorted().toList(); }"
  passed

A class that can add to itself is filled that way, so a submission may keep what fields it likes.

  $ bag='class Bag { private Link top; void add(int v) { top = new Link(v, top); } int size() { int n = 0; for (Link l = top; l != null; l = l.next()) n++; return n; } } record Link(int v, Link next) {}'
  $ own='class Bag { private int count; void add(int v) { count++; } int size() { return count; } }'
  $ graded "$bag /* @Explore */ static int f(Bag b) { return b.size() / 3; }" "$own static int f(Bag b) { return b.size() / 3; }"
  passed
  $ graded "$bag /* @Explore */ static int f(Bag b) { return b.size() / 3; }" "$own static int f(Bag b) { return b.size() / 4; }"
  failed For f(bag1 where { Bag bag1 = new Bag(); bag1.add(0); bag1.add(0); bag1.add(0); })

Where fields are assigned, a class with others, or with a sentinel, may pass. If it does not, a person decides.

  $ node='class Node { int v; Node next; Node(int v) { this.v = v; } }'
  $ length='static int f(Line l) { int n = 0; for (Node e = l.head; e != null; e = e.next) n++; return n; }'
  $ judged() { graded "$node class Line { Node head; } $(any l) $length" "$1" 2> /dev/null | cut -d' ' -f1; assay check --format json Reference.java Submission.java 2> /dev/null | jq -r '.diagnostics[].message'; }
  $ judged "$node class Line { Node head; private int size; } $length"
  passed
  $ judged "$node class Line { Node head; private int size; int size() { return size; } } static int f(Line l) { return l.size(); }"
  unsupported
  the test joins objects of Line by hand, and cannot set its field `size`, which the reference does not have
  $ judged "$node class Line { Node head = new Node(0); } $(echo "$length" | sed 's/l.head/l.head.next/')"
  unsupported
  the test sets `head` by hand, but a new Line has a node there already
  $ judged "class Node { int v; Node link; Node(int v) { this.v = v; } } class Line { Node head; } $(echo "$length" | sed 's/e.next/e.link/')"
  unsupported
  the test cannot join these objects as it does the reference's: `Node` has no field named `next`
  $ judged "$node class Line { Node head; } $(echo "$length" | sed 's/n++/n = 1/')"
  failed

A hidden test's list is not shown, however it was written.

  $ cons='record Cell(int v, Cell next) { static Cell of(int a, int b) { return new Cell(a, new Cell(b, null)); } public String toString() { return v + (next == null ? "" : " " + next); } }'
  $ graded "$cons $(any c '@Test(Cell.of(7, 9)) @Hidden') static int f(Cell c) { return c.v() == 7 && c.next() != null && c.next().v() == 9 && c.next().next() == null ? 1 : 0; }" "$cons static int f(Cell c) { return 0; }" > /dev/null
  $ assay check --format json Reference.java Submission.java | jq -r '.tests[1].checks[0].message'
  A call did not do as in the reference. The input is not shown, since it would tell of a hidden test.
