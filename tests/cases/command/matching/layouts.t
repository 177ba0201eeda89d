The questions may be laid out in any ordinary way, even if they cannot be compiled together.

  $ put() { mkdir -p "$(dirname "$1")"; echo "$2" > "$1"; }
  $ program() { echo "class $1 { public static void main(String[] a) { System.out.println($2); } }"; }
  $ for n in 1 2 3; do put three/Q$n.java "class Q$n { /* @Test() */ public static void main(String[] a) { System.out.println($n); } }"; done
  $ for n in 1 2 3; do
  >     put a/folders/Q$n/Main.java "$(program Main $n)"
  >     put "a/projects/Part1/problem 0$n/src/Main.java" "$(program Main Helper.N)"
  >     put "a/projects/Part1/problem 0$n/src/Helper.java" "class Helper { static int N = $n; }"
  >     put a/own-helpers/q$n/Q$n.java "$(program Q$n Helper.N)"
  >     put a/own-helpers/q$n/Helper.java "class Helper { static int N = $n; }"
  >     put a/packages/q$n/Main.java "package q$n; $(program Main $n)"
  >     put a/long/Question$n.java "$(program Question$n $n)"
  >     put a/files/Q$n.java "$(program Main $n)"
  >     put a/nodes/Q$n.java "$(program Q$n 'new Node().n') class Node { int n = $n; }"
  > done
  $ put a/long/Question1Tester.java "$(program Question1Tester 0)"
  $ for name in wrong broken skipped; do cp -r a/folders a/$name; done
  $ put a/wrong/Q2/Main.java "$(program Main 3)"; put a/broken/Q1/Main.java "$(program Main oops)"; rm -r a/skipped/Q2
  $ put a/only/Q2/Main.java "$(program Main 2)"
  $ put a/no-names/one/Main.java "$(program Main 1)"; put a/no-names/two/Main.java "$(program Main 2)"
  $ verdicts three a
  a/broken failed 2/3
  a/files passed 3/3
  a/folders passed 3/3
  a/long passed 3/3
  a/no-names unsupported null/3
  a/nodes passed 3/3
  a/only failed 1/3
  a/own-helpers passed 3/3
  a/packages passed 3/3
  a/projects passed 3/3
  a/skipped failed 2/3
  a/wrong failed 2/3

The instructor's own folders say nothing of a student's file.

  $ put exercise1/student/Main.java "$(program Main 2)"
  $ verdicts three exercise1
  exercise1/student unsupported null/3

Counts, places, searches and second chances work in each of the programs.

  $ put two/A.java 'class A { /* @Test(4) @CountLoopIterations */ static int sum(int n) { int s = 0; while (n > 0) s += n--; return s; } }'
  $ put two/B.java 'class B { /* @Test(3) @CountRecursiveCalls @Explore @Assume(n >= 0 && n < 9) */ static int f(int n) { return n < 1 ? 1 : n * f(n - 1); } }'
  $ for name in right crash rare slow; do put b/$name/A.java 'class Main { static int sum(int n) { int s = 0; for (int i = 1; i <= n; i++) s += i; return s; } }'; done
  $ f() { put b/$1/B.java "class Main { static int f(int n) { $2 return n == 0 ? 1 : f(n - 1) * n; } }"; }
  $ f right ''; f crash 'int[] a = null; a[0]++;'; f rare 'if (n == 7) return 0;'
  $ verdicts two b | grep -v slow
  b/crash failed 1/3
  b/rare failed 2/3
  b/right passed 3/3
  $ assay check --format jsonl two b/crash | jq -r '.tests[1].checks[0].locations[0].file'
  b/crash/B.java
  $ put two/B.java 'class B { /* @Test(3) */ static int f(int n) { return 6; } }'
  $ put b/slow/B.java 'class Main { static int f(int n) { int k = 0; for (int i = 0; i < 20000000; i++) k++; return 6; } }'
  $ outcomes two b/slow
  sum(4): pass
  f(3): pass

A tester beside the answer is not taken for it, even if it is broken. If it does better, a person decides.

  $ put c/one-file/Lab.java "$(program Lab 1) $(program Tester 0)"
  $ put c/broken/Lab.java "$(program Lab 1)"; put c/broken/LabTest.java "$(program LabTest oops)"
  $ put c/better/Lab.java "$(program Lab 0)"; put c/better/Demo.java "$(program Demo 1)"
  $ put c/alone/Test.java "$(program Test 1)"
  $ verdicts three/Q1.java c
  c/alone passed 1/1
  c/better unsupported null/1
  c/broken passed 1/1
  c/one-file passed 1/1
