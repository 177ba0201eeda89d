`same` is said only when no input is left.

  $ duel() {
  >   printf '%s\n' "import java.util.*;" "$1" > Secret.java
  >   printf '%s\n' "import java.util.*;" "$2" > Attempt.java
  >   assay duel --effort 30 --method f --format json Secret.java Attempt.java |
  >     jq -r '.verdict + ([.rows[] | select(.match | not) | " " + .arguments] | first // "")'
  > }
  $ duel 'static long f(int x, long d) { return x << d; }' 'static long f(int x, long d) { return x << (d & 31); }'
  same

Objects of most classes are never tried, and neither is one array in two places.

  $ duel 'static int f(Object o) { return o instanceof String ? 1 : 0; }' 'static int f(Object o) { return 0; }'
  no-difference-found
  $ duel 'static <T> int f(T o) { return o instanceof String ? 1 : 0; }' 'static <T> int f(T o) { return 0; }'
  no-difference-found
  $ duel 'static int f(CharSequence o) { return o instanceof String ? 0 : 1; }' 'static int f(CharSequence o) { return 0; }'
  no-difference-found
  $ duel 'static int f(int[] a, int[] b) { a[0] = 1; b[0] = 2; return a[0]; }' \
  >   'static int f(int[] a, int[] b) { a[0] = 1; b[0] = 2; return 1; }'
  no-difference-found

A zero divisor is outside the exercise, but other arithmetic exceptions are not.

  $ duel 'static int f(int x) { return 0 / x; }' 'static int f(int x) { return 0; }'
  same
  $ duel 'static int f(int x) { return Math.addExact(x, 1); }' 'static int f(int x) { return x + 1; }'
  different 2147483647
  $ duel 'static int f(int x) { return Optional.of(x).filter(y -> y != 77).orElseThrow(IndexOutOfBoundsException::new); }' \
  >   'static int f(int x) { return x; }'
  different 77

The formula of a result that was thrown away does not pass to the next one that C code gives.

  $ duel 'static int same(int x) { return x; } static int f(int x) { same(x); return Long.bitCount(0); }' \
  >   'static int f(int x) { return 0; }'
  same

Queries that are too hard for the solver wait for the easy one that finds the difference.

  $ hard='if (x > 0) { int h = y; for (int i = 0; i < 12; i++) h = h * y % (x | i) + y;
  >   return h == 1234567 + y * y || h == 7654321 + x * y || h == 5555555 + x * x; }'
  $ duel "static boolean f(int x, int y) { $hard return y * 77 == 123456789; }" "static boolean f(int x, int y) { $hard return false; }"
  different 0, -2062212119

Whether the stack or the heap runs out is no matter of branches, so nothing is proved past a `try` that catches that.

  $ catching() { echo "class C { static int down(int n) { return n == 0 ? 0 : down(n - 1); }
  >   static int f(boolean b) { try { return down(b ? 1500 : 5); } catch ($1 e) { return $2; } } }"; }
  $ for error in StackOverflowError OutOfMemoryError Throwable ArithmeticException; do
  >   catching $error 1 > One.java; catching $error 2 > Two.java
  >   assay duel --method f --effort 10 --format json One.java Two.java | jq -r .verdict
  >   assay graph --method f --effort 10 One.java | grep -q infeasible && echo infeasible
  > done
  no-difference-found
  no-difference-found
  no-difference-found
  same
  infeasible

A duel gives no null that the secret does not test for, but `same` holds for those too.

  $ proved() { duel "$@" > /dev/null; assay duel --effort 30 --method f --format json Secret.java Attempt.java | jq -r '.bound // .verdict' | sed 's/.*\(and\|with\|,\) \(no null\|not comp\|apart\)/\2/'; }
  $ proved 'static int f(int[] a, boolean b) { return b ? a.length : 0; }' 'static int f(int[] a, boolean b) { int n = a.length; return b ? n : 0; }'
  no null argument
  $ proved 'static int f(int[] a, boolean b) { return b ? a.length : 0; }' 'static int f(int[] a, boolean b) { return !b ? 0 : a.length; }'
  same
  $ proved 'enum E { A, B } static int f(E e) { return e == E.A ? 1 : 0; }' 'enum E { A, B } static int f(E e) { return 1 - e.ordinal(); }'
  no null argument
  $ proved 'enum E { A, B } static int f(E e) { return switch (e) { case A -> 1; case B -> 0; }; }' 'enum E { A, B } static int f(E e) { return 1 - e.ordinal(); }'
  same

What a call leaves in a static field, an enum's constant or its own object is not compared, so it rules `same` out. A table
that is only read does not.

  $ proved 'static int calls; static int f(int x) { calls++; return x; }' 'static int f(int x) { return x; }'
  not comparing what a call leaves in fields for the next
  $ proved 'static int f(int x) { return x; }' 'static int[] last = {0}; static int f(int x) { int[] kept = last; return kept[0] = x; }'
  not comparing what a call leaves in fields for the next
  $ proved 'enum E { A; int n; } static void f(int x) { E.A.n = x; }' 'enum E { A; int n; } static void f(int x) { E.A.n = -x; }'
  not comparing what a call leaves in fields for the next
  $ proved 'class C { int n; void f(int x) { n = x; } }' 'class C { int n; void f(int x) { n = -x; } }'
  not comparing what a call leaves in fields for the next
  $ proved 'static int[] days = {31, 28}; static int year = 365; static int f(boolean b) { return year - days[b ? 0 : 1]; }' 'static int f(boolean b) { return b ? 334 : 337; }'
  same

Nor are two programs the same that only pass as alike.

  $ proved 'static double f(boolean b) { return -0.0; }' 'static double f(boolean b) { return 0.0; }'
  apart from what grading overlooks, such as rounding
  $ proved 'static double f(int x) { return -(double) x; }' 'static double f(int x) { return 0.0 - x; }'
  apart from what grading overlooks, such as rounding
  $ proved 'static void f(boolean b) { System.out.println("a "); }' 'static void f(boolean b) { System.out.print("a"); }'
  apart from what grading overlooks, such as rounding
