A requirement is called infeasible only with a proof.

  $ unmet() { echo "$1" > F.java; shift; assay graph --format json --criterion "$@" F.java |
  >     jq -r '.criteria[0].requirements[] | select(.status != "met") | "\(.status): \(.text)"'; }

By following every path:

  $ unmet 'static int f(int x) { if (x > 5 && x < 3) return 1; return 0; }' condition
  infeasible: `x < 3` is true
  $ unmet 'static int f(int x) { int r = 0; if (x > 0) r++; if (x > 0) r++; return r; }' basis
  infeasible: the path 0 1 2 3 4 6 7
  $ unmet 'enum C { A, B } static int f(C c) { return c == C.A && c == C.B ? 1 : 0; }' decision
  infeasible: `c == C.A && c == C.B` is true

By the shape of the decision alone, where a loop leaves too many paths to follow:

  $ unmet 'static int f(int x) { while (x > 0 && x % 7 != 1) x -= 3; return x > -1 && false ? 1 : 0; }' decision
  infeasible: `x > -1 && false` is true

What only a long loop reaches is not found, and not infeasible.

  $ unmet 'static int f(int n) { int i = 0; while (i < n) if (++i == 50000000) return 1; return 0; }' statement
  not found: node 4 runs: `return 1`

Nor is what another state of the program, or chance, could reach.

  $ unmet 'class C { int count; int f() { return count > 0 ? 1 : 0; } }' decision
  not found: `count > 0` is true
  $ unmet 'static int mode; static int f() { return mode > 0 ? 1 : 0; }' decision
  not found: `mode > 0` is true
  $ unmet 'static int f() { return Math.random() < 1e-9 ? 1 : 0; }' decision
  not found: `Math.random() < 1e-9` is true
  $ unmet 'static final int[] seen = {0}; static int f() { return seen[0]++ > 0 ? 1 : 0; }' decision
  not found: `seen[0]++ > 0` is true

Nor is what takes an object of another class, or the same array twice.

  $ unmet 'static int f(Object o) { return o instanceof StringBuilder ? 1 : 0; }' decision
  not found: `o instanceof StringBuilder` is true
  $ unmet 'static int f(int[] a, int[] b) { a[0] = 1; b[0] = 2; return a[0] == 2 ? 1 : 0; }' decision
  not found: `a[0] == 2` is true

Nor is what an object of a subclass could reach, or one with the state of a library's class.

  $ unmet 'class C { int g() { return 1; } int f() { return g() == 2 ? 1 : 0; } } class D extends C { int g() { return 2; } }' decision --method f
  not found: `g() == 2` is true
  $ unmet 'class C extends java.util.ArrayList<Integer> { int f() { return size() > 0 ? 1 : 0; } }' decision
  not found: `size() > 0` is true
  $ unmet 'class B {} class C extends B { int f(int x) { return x != x ? 1 : 0; } }' decision
  infeasible: `x != x` is true

An exception on its way to a `finally` takes a path of the graph, so that path is met.

  $ unmet 'static void g(int x) { if (x == 918273) throw new Error(); } static int f(int x) { try { g(x); } finally { x++; } return x; }' basis --method f

Where a call always fails inside a box, it is the end of the box that is infeasible.

  $ unmet 'static int f(int x) { if (x > 0) { x = 1 / (x - x); x++; } return x; }' statement
  infeasible: node 2 runs as far as `x++`

Paths through the same nodes are told apart by their edges.

  $ echo 'static boolean f(int x) { return x > 5 && x > 3; }' > Twins.java
  $ assay graph --criterion basis Twins.java | sed '1,/sink/d'
  
  Basis paths: 2 of 3 requirements met by 2 paths, 1 proved infeasible
    path 1  f(0): false  [0 1 3 4]
    path 2  f(6): true  [0 1 2(T) 3 4]
    infeasible  the path 0 1 2(F) 3 4

What only null or a crash reaches is met by such an input, as a last resort.

  $ unmet 'static int f(int[] a) { if (a == null) return a.length; return 0; }' decision
  $ unmet 'static int f(int x) { if (x == 0) return 1 / x; return 0; }' statement

A method with no decision needs one call.

  $ echo 'static int one() { return 1; }' > One.java
  $ assay graph --criterion mcdc One.java | sed '1,/sink/d'
  
  MC/DC: 1 of 1 requirement met by 1 path
    path 1  one(): 1  [0 1 2]
    met         the method is called  (path 1)

The combinations of a decision are bounded, which is said, and then a pair that is not found is no proof.

  $ groups() { echo "static boolean f(long x) { return $(seq "$1" | sed 's/.*/(x % 2 == & || x \/ & > 9) \&\&/' | xargs) true; }" > Many.java; }
  $ bounded() { assay graph --format json --effort 1 --criterion multiple-condition Many.java | jq -c '.criteria[0] | [.bounded, (.requirements | length)]'; }
  $ groups 9; bounded
  [false,1023]
  $ groups 10; bounded
  [true,1024]
  $ assay graph --effort 1 --criterion mcdc Many.java | grep -o -e infeasible -e 'only the first.*'
  only the first 1024 combinations of a decision are considered
