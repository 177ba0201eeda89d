Values are compared at every size.

  $ . "$ROOT/tests/cases/command/comparing/answers.sh"
  $ reference '/* @CheckComplexity(n -> new Random(1).ints(n, 0, 1000000).toArray()) */ static void sort(int[] a) { Arrays.sort(a); }'
  $ answers 'static void sort(int[] a) { sort(a, 0, a.length); } static void sort(int[] a, int lo, int hi) { if (hi - lo <= 10) { Arrays.sort(a, lo, hi); return; } sort(a, lo, (lo + hi) / 2); sort(a, (lo + hi) / 2, hi); }'
  failed
  $ outcomes Reference.java class/11.java; messages Reference.java class/11.java | cut -c 1-43
  growth of sort(int[]): FAIL side_effects complexity
  At n = 12: Expected the arguments to end as
  Not checked, since a call went wrong.

So is what the reference prints.

  $ reference '/* @CheckComplexity(n -> n) */ static void upTo(int n) { for (int i = 0; i < n; i++) System.out.println(i); }'
  $ answers 'static void upTo(int n) { IntStream.range(0, n).forEach(System.out::println); }' 'static void upTo(int n) {}'
  passed failed

Sizes stop before the reference's arithmetic wraps.

  $ reference '/* @CheckComplexity(n -> n) */ static long fib(int n) { long a = 0, b = 1; for (int i = 0; i < n; i++) { long t = a + b; a = b; b = t; } return a; }'
  $ answers 'static long[] known = new long[100]; static long fib(int n) { return n < 2 ? n : known[n] != 0 ? known[n] : (known[n] = fib(n - 1) + fib(n - 2)); }' 'static long fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }'
  passed failed
  $ assay check --format json Reference.java Reference.java | jq '.tests[0].checks[1].growth[-1].n'
  64

Where it wraps very early, the series goes on for as long as a submission wraps alike.

  $ reference '/* @CheckComplexity(n -> n) */ static int power(int n) { return n == 0 ? 1 : n % 2 == 1 ? 3 * power(n - 1) : square(power(n / 2)); } static int square(int x) { return x * x; }'
  $ answers 'static int power(int n) { return (int) Math.pow(3, n); }' 'static int power(int n) { int p = 1; while (n-- > 0) p *= 3; return p; }'
  passed failed

A number's digits cost a constant.

  $ repeats() { echo "/* @CheckComplexity(n -> IntStream.range(0, n).toArray()) */ static boolean repeats(int[] a) { $1; return false; }"; }
  $ reference "$(repeats 'for (int x : a) if (x < 0) return true')"
  $ answers "$(repeats 'Set<String> s = new HashSet<>(); for (int x : a) if (!s.add("" + x)) return true')" "$(repeats 'var text = new StringBuilder(); for (int x : a) text.append(x).append(" "); text.toString()')" "$(repeats 'for (int x : a) if (Integer.parseInt(String.format("%d", x)) < 0) return true')" "$(repeats 'String text = ""; for (int x : a) text += x')"
  passed passed passed failed
