A collection is compared in order where the reference's declared type promises one.

  $ . "$ROOT/tests/cases/command/comparing/answers.sh"
  $ f() { echo "/* @Test(List.of(3, 1, 2)) */ static $1 f(List<Integer> l) { $2; }"; }
  $ same() { reference "$(f "$1" "$2")"; answers "$(f "$1" "$3")" "$(f "$1" "$4")"; }
  $ UP='return new TreeSet<>(l)' DOWN='return new TreeSet<>(l).reversed()' GIVEN='return new LinkedHashSet<>(l)'
  $ same 'SortedSet<Integer>' "$UP" "$UP" "$DOWN"
  passed failed
  $ same 'LinkedHashSet<Integer>' "$GIVEN" "$GIVEN" 'return new LinkedHashSet<>(l.reversed())'
  passed failed
  $ same 'Set<Integer>' "$UP" "$GIVEN" 'return Set.of(1, 2)'
  passed failed
  $ same 'Collection<Integer>' 'return l' "$UP" 'return List.of(1, 2, 2)'
  passed failed
  $ same 'Queue<Integer>' 'return new PriorityQueue<>(l)' 'return new ArrayDeque<>(List.of(1, 2, 3))' 'var q = new PriorityQueue<Integer>(Collections.reverseOrder()); q.addAll(l); return q'
  passed failed

Equal priorities may poll in either order.

  $ PARITY='var q = new PriorityQueue<Integer>(Comparator.comparing(n -> n % 2))'
  $ same 'PriorityQueue<Integer>' "$PARITY; q.addAll(l); return q" "$PARITY; q.addAll(l.reversed()); return q" 'return new PriorityQueue<>(l)'
  passed failed

The promise holds inside other types, for arguments, for a field that a caller can read, and in a scenario.

  $ same 'Map<String, SortedSet<Integer>>' 'return Map.of("a", new TreeSet<>(l))' 'return new TreeMap<>(Map.of("a", new TreeSet<>(l)))' 'return Map.of("a", new TreeSet<>(l).reversed())'
  passed failed
  $ fill() { echo "/* @Test(new LinkedHashMap<>()) */ static void f(LinkedHashMap<Integer, Integer> m) { $1; }"; }
  $ reference "$(fill 'm.put(1, 0); m.put(2, 0)')"; answers "$(fill 'm.put(2, 0); m.putFirst(1, 0)')" "$(fill 'm.put(2, 0); m.put(1, 0)')"
  passed failed
  $ box() { echo "record Box(SortedSet<Integer> all) { $2 static Box f() { return new Box(new TreeSet<>(List.of(1, 2))$1); } }"; }
  $ reference "$(box '' '/* @Test() */')"; answers "$(box)" "$(box '.reversed()')"
  passed failed
  $ reference "/* @Scenario(\"s\") { Box.f().all(); } */ $(box)"; answers "$(box)" "$(box '.reversed()')"
  passed failed
