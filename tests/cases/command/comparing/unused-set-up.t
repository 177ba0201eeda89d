An upper bound leaves out the part of a class's set-up that the call has no use for, and the objects that read input.

  $ . "$ROOT/tests/cases/command/comparing/answers.sh"
  $ SWAPS='for (int i = 0, j = a.length - 1; i < j; i++, j--) { int t = a[i]; a[i] = a[j]; a[j] = t; }'
  $ BACK='for (int i = 0; i < a.length; i++) spare[i] = a[i]; for (int i = 0; i < a.length; i++) a[i] = spare[a.length - 1 - i];'
  $ reverse() { echo "class R { $1 /* @Test({4, 3, 2, 1}) @CountMemoryUsage(atMost) */ ${3-static} void reverse(int[] a) { $2 } }"; }
  $ reference "$(reverse '' "$SWAPS")"
  $ answers "$(reverse 'static Scanner in = new Scanner(System.in);' "$SWAPS")" \
  >   "$(reverse 'static java.io.BufferedReader in = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));' "$SWAPS")" \
  >   "$(reverse 'Scanner in; int calls; R() { in = new Scanner(System.in); calls = 0; }' "calls++; $SWAPS" '')" \
  >   "$(reverse 'static final int[] SAMPLE = {1, 2, 3}; static int calls = 0; public static void main(String[] w) { reverse(SAMPLE); }' "calls++; $SWAPS")" \
  >   "$(reverse 'List<Integer> sample = new ArrayList<>(List.of(1, 2)); int calls = 0;' "calls++; $SWAPS" '')" \
  >   "$(reverse 'static int step = 1; static int[] sample = new int[step];' "if (step > 0) $SWAPS")"
  passed passed passed passed passed passed

What the call uses still counts, by whatever way it gets there.

  $ answers "$(reverse 'static int[] spare = new int[9];' "$BACK")" \
  >   "$(reverse 'int[] spare; R() { spare = new int[9]; }' "$BACK" '')" \
  >   "$(reverse 'static int[] made = new int[9]; static int[] spare = made;' "$BACK")" \
  >   "$(reverse 'static int[] spare; static int size = make(); static int make() { spare = new int[9]; return 9; }' "$BACK")" \
  >   "$(reverse 'static int[] made = new int[9]; static java.util.function.Supplier<int[]> lend = () -> made;' "int[] spare = lend.get(); $BACK")" \
  >   "$(reverse 'static class Store { static int[] made = new int[9]; } static int size = Store.made.length;' "int[] spare = Store.made; $BACK")"
  failed failed failed failed failed failed

Each method is judged by what it uses itself, in every count.

  $ both() { echo "class R { $1 /* @Test(7) @Count$4(atMost) */ static int square(int n) { return $2; } /* @Test(7) @Count$4(atMost) */ static int twice(int n) { return $3; } }"; }
  $ TABLE='static int[] table = new int[50]; static { for (int n = 0; n < 50; n++) table[n] = product(n); } static int product(int n) { int p = 0; for (int i = 0; i < n; i++) p += n; return p; }'
  $ for check in LoopIterations ArrayWrites Steps; do
  >   reference "$(both '' 'n * n' '2 * n' $check)"; both "$TABLE" 'table[n]' '2 * n' > Table.java; outcomes Reference.java Table.java | xargs
  > done
  square(7): FAIL loop_iterations twice(7): pass
  square(7): FAIL array_writes twice(7): pass
  square(7): FAIL steps twice(7): pass

Sample objects are not the arguments, though their class is the same.

  $ NODE='record Node(int value, Node next) {}'
  $ first() { echo "$NODE class R { $1 /* @Test(new Node(1, null)) @CountMemoryUsage(atMost) */ static int first(Node list) { return list.value(); } }"; }
  $ reference "$(first '')"; answers "$(first 'static Node sample = new Node(1, new Node(2, null));')"
  passed

A scenario may use any method but `main`.

  $ box() { echo "/* @Scenario(\"s\") { new Box().get(3); } @CountMemoryUsage(atMost) */ class Box { $1 int get(int n) { return $2; } }"; }
  $ reference "$(box '' n)"; answers "$(box 'static int[] all = {0, 1, 2, 3}; public static void main(String[] w) { new Box().get(all[0]); }' n)" "$(box 'static int[] all = {0, 1, 2, 3};' 'all[n]')"
  passed failed
