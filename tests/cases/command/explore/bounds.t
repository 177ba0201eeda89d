Where a loop leaves too many paths, a duel proves what it can within a bound.

  $ duel() {
  >   printf '%s\n' "import java.util.*;" "$1" > Secret.java
  >   printf '%s\n' "import java.util.*;" "$2" > Attempt.java
  >   assay duel --effort 5 --method f --format json Secret.java Attempt.java | jq -r '.verdict + ": " + (.bound // "no bound")'
  > }
  $ duel 'static int f(int[] a) { int sum = 0; for (int each : a) sum += each; return sum; }' \
  >   'static int f(int[] a) { int sum = 0; for (int i = a.length; i-- > 0;) sum += a[i]; return sum; }'
  no-difference-found: any input with lengths up to 4, whole numbers from -5 to 5 and no null argument
  $ assay duel --effort 5 Secret.java Attempt.java | tail -1 | sed 's/in [0-9,]* runs/in N runs/'
  No difference for any input with lengths up to 4, whole numbers from -5 to 5 and no null argument. Beyond that, none was found in N runs, which is not a proof.

Texts are too many to run, so their paths are followed.

  $ duel 'static int f(String s, String t) { int same = 0; for (int i = 0; i < s.length() && i < t.length(); i++) if (s.charAt(i) == t.charAt(i)) same++; return same; }' \
  >   'static int f(String s, String t) { int same = 0; for (int i = Math.min(s.length(), t.length()); i-- > 0;) if (t.charAt(i) == s.charAt(i)) same++; return same; }' |
  >   sed 's/up to [2-9]/up to N/'
  no-difference-found: any input with lengths up to N, printable ASCII characters and no null argument

The bound says what it leaves out, and stops short of where the secret is too slow.

  $ duel 'static int f(int n) { return n == 0 ? 0 : 2 + f(n - 1); }' 'static int f(int n) { int sum = 0; while (n-- > 0) sum += 2; return sum; }'
  no-difference-found: any input with whole numbers from -1000 to 1000, leaving out 1000 on which the secret is stopped
  $ duel 'static int f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); }' \
  >   'static int f(int n) { int a = 0, b = 1; if (n < 0) return n; while (n-- > 0) { b += a; a = b - a; } return n == 77 ? 0 : a; }'
  no-difference-found: any input with whole numbers from -20 to 20
  $ duel 'static int f(int[] a, int[] b) { a[0] = 1; b[0] = 2; return a[0]; }' 'static int f(int[] a, int[] b) { a[0] = 1; b[0] = 2; return 1; }'
  no-difference-found: any input with lengths up to 2, whole numbers from -5 to 5, no array given twice and no null argument

Each of these pairs differs on an input that is never generated, so the bound names it.

  $ proviso() { duel "$3 static $1 { $2 }" "$3 static $1 { return 0; }" | sed 's/.*from -[0-9]* to [0-9]*//'; }
  $ node='static class Node { int value; Node next; Node(int value) { this.value = value; } }'
  $ proviso 'int f(Node head)' 'return head != null && head.next == head ? 1 : 0;' "$(echo "$node" | sed 's/Node next;/final Node next;/; s/int value)/int value, Node next)/; s/= value;/& this.next = next;/')"
   and no cycle
  $ proviso 'int f(Node a, int n, Node b)' 'return a != null && a == b ? 1 : 0;' "$node"
  , no shared object and no cycle
  $ proviso 'int f(Node head, Node at)' 'for (; head != null; head = head.next) if (head == at) return 0; return 1;' "$node"
  , no cycle and each later node a different one of the structure
  $ proviso 'int f(List<Integer> a)' 'for (Integer each : a) if (each == null) return 1; return 0;'
  , no null argument and no null inside
  $ proviso 'int f(List<? extends Number> a)' 'for (Number each : a) if (each instanceof Double) return 1; return 0;'
  , only Integers or Strings where any class would do, no null argument, no null inside and no shared object
  $ proviso 'int f(Box box)' 'return box.held;' 'static class Box { int held; }'
  no-difference-found: any input with no null argument and no object changed since it was made
  $ echo 'class Tally { int n; void add() { n++; } public String toString() { return "" + n; } }' | sed 's/void/public &/' > Tally.java
  $ mkdir other; sed 's/"" + n/"0"/' Tally.java > other/Tally.java
  $ assay duel --effort 5 --method Tally --format json Tally.java other/Tally.java | jq -r .bound
  any input with lengths up to 12 and no call of a method such as toString or iterator

Nothing is proved of what input, chance, memory or another class of object could change.

  $ duel 'static int f(int n) throws Exception { return System.in.read() < 0 ? n : 0; }' 'static int f(int n) throws Exception { return n; }'
  no-difference-found: no bound
  $ duel 'static int f(int n) { return n; }' 'static int f(int n) { return Math.random() < 1e-9 ? 0 : n; }'
  no-difference-found: no bound
  $ duel 'static int f(boolean b) { return 0; }' 'static int f(boolean b) { try { return new int[9].length - 9; } catch (Error e) { return 1; } }'
  no-difference-found: no bound
  $ duel 'static int f(Object o) { return o instanceof String ? 1 : 0; }' 'static int f(Object o) { return 0; }'
  no-difference-found: no bound

`verify` says the same of a mutant.

  $ cat > Reference.java <<'END'
  > // @Test({3, 9, 4}) @Test({7}) @Test({-2, -1}) @Test({5, 1})
  > static int largest(int[] a) { int best = a[0]; for (int each : a) if (each > best) best = each; return best; }
  > END
  $ assay verify --update --mutate Reference.java | grep -e 'each >= best' -e Survivors
      line 2: `each >= best` for `each > best` passes, and makes no difference for any input with lengths up to 4 and whole numbers from -5 to 5
  Survivors: 0 with a test that kills them, 0 proved equivalent, 1 within a bound, 0 open

Generated pairs of methods: whatever is proved holds when every input is run.

  $ python3 "$ROOT/tests/fuzz/proofs.py" 0 24
  checked: array numbers straight text

So does `graph` of a branch that it cannot reach.

  $ echo 'static int f(int[] a) { int sum = 0; for (int each : a) if (each > 0) sum++; return sum > a.length ? -1 : sum; }' > Sum.java
  $ assay graph --criterion decision Sum.java | grep -o '1 not found.*' | head -1
  1 not found (infeasible for any input with lengths up to 4 and whole numbers from -5 to 5)
