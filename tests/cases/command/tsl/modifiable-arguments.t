A collection that a test writes with `List.of` or its like is handed over as a modifiable copy.

  $ . "$ROOT/tests/cases/command/comparing/answers.sh"
  $ max() { echo "/* @Test($1) $3 */ static int max(List<Integer> a) { $2; }"; }
  $ SORTING=$(max '' 'Collections.sort(a); return a.remove(a.size() - 1)')
  $ for list in 'List.of(3, 1, 2)' 'Arrays.asList(3, 1, 2)' 'Stream.of(3, 1, 2).toList()' 'Collections.nCopies(2, 7)' '(List<Integer>) List.of(1)'; do
  >   reference "$(max "$list" 'return Collections.max(a)')"; answers "$SORTING" "$(max '' 'return 0')"
  > done | uniq -c | xargs
  5 passed failed

So are sets, maps, and the collections within others.

  $ size() { echo "/* @Test($2) */ static int size($1 a) { $3; }"; }
  $ try() { reference "$(size "$1" "$2" 'return 1')"; answers "$(size "$1" '' "$3; return 1")"; }
  $ try 'Set<String>' 'Set.of("a")' 'a.clear()'
  passed
  $ try 'Map<String, List<Integer>>' 'Map.of("a", List.of(1))' 'a.remove("a").add(2)'
  passed
  $ try 'List<List<Integer>>' 'new ArrayList<>(List.of(List.of(1)))' 'a.get(0).clear()'
  passed
  $ try 'List<Integer>[]' 'new List[] {List.of(1)}' 'a[0].clear()'
  passed

The order is kept.

  $ reference '/* @Test(List.of(3, 1, 2), Map.copyOf(Map.of(1, 2))) @Expect("[3, 1, 2]{1=2}") */ static String f(List<Integer> a, Map<Integer, Integer> m) { return a + "" + m; }'
  $ outcomes Reference.java Reference.java | sed 's/.*: //'
  pass

Where side effects are checked the change is a difference, and a test can still ask for a list that refuses it.

  $ reference "$(max 'List.of(3, 1, 2)' 'return Collections.max(a)' @CheckSideEffects)"; answers "$SORTING"; outcomes Reference.java class/11.java | sed 's/.*: //'
  failed
  FAIL side_effects
  $ reference "$(max 'Collections.unmodifiableList(List.of(3, 1, 2))' 'return Collections.max(a)')"; answers "$SORTING"
  failed
