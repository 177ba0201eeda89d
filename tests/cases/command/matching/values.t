`same TYPE EXPECTED FOUND` says whether the second expression passes for the first.

  $ source() { echo "import java.util.*; class V { /* @Test() */ static $1 f() { return $2; } static Object[] ring(int n, int last) { Object[] head = {1, null}, at = head; while (--n > 0) at = (Object[]) (at[1] = new Object[] {1, null}); at[0] = last; at[1] = head; return head; } }"; }
  $ same() { source "$1" "$2" > Reference.java; source "$1" "$3" > Found.java; verdicts Reference.java Found.java | cut -d ' ' -f 2; }

A double may be off by 1e-9 and a float by 1e-5, relative to its size.

  $ same double 0.3 '0.1 + 0.2'; same double 1e-20 1.0000000009e-20; same double 0 1e-20
  passed
  passed
  failed
  $ same double 1e12 '1e12 + 900'; same double 1e12 '1e12 + 1100'
  passed
  failed
  $ same float 1f 1.000009f; same float 1f 1.00002f
  passed
  failed
  $ same double Double.NaN '0.0 / 0'; same double Double.NaN 0; same double '1.0 / 0' Double.MAX_VALUE
  passed
  failed
  failed
  $ same long '1L << 60' '(1L << 60) + 1'
  failed

Lists compare by order, and sets and maps by content, whatever their class.

  $ same Object 'List.of(1, 2)' 'new LinkedList<>(List.of(1, 2))'; same Object 'List.of(1, 2)' 'List.of(2, 1)'
  passed
  failed
  $ same Object 'new TreeSet<>(List.of(1, 2))' 'new LinkedHashSet<>(List.of(2, 1))'; same Object 'Set.of(1, 2)' 'Set.of(1, 3)'
  passed
  failed
  $ same Object 'Map.of("a", 1, "b", 2)' 'new TreeMap<>(Map.of("b", 2, "a", 1))'; same Object 'Map.of("a", 1, "b", 2)' 'Map.of("a", 2, "b", 1)'
  passed
  failed
  $ same Object 'List.of(1)' 'Set.of(1)'; same String null '"null"'; same String '"a"' '"a "'
  failed
  failed
  failed

The comparison is deep, and ends on cycles.

  $ same Object 'List.of(new double[][] {{0.3}, {}})' 'List.of(new double[][] {{0.1 + 0.2}, {}})'
  passed
  $ same Object 'ring(100000, 2)' 'ring(100000, 2)'; same Object 'ring(100000, 2)' 'ring(100000, 3)'
  passed
  failed
