One class answers for one class of the reference, and a skipped question fails its own tests.

  $ put() { mkdir -p "$(dirname "$1")"; echo "$2" > "$1"; }
  $ put sums/Formula.java 'class Formula { /* @Test(5) @Test(0) */ static int sum(int n) { return n * (n + 1) / 2; } }'
  $ put sums/Loop.java 'class Loop { /* @Test(5) @Test(0) */ static int sum(int n) { return n < 1 ? 0 : n + sum(n - 1); } }'
  $ sum='static int sum(int n) { int s = 0; while (n > 0) s += n--; return s; }'
  $ put a/one/Loop.java "class Loop { $sum }"
  $ put a/inherited/Loop.java "class Base { $sum } class Loop extends Base {}"
  $ put a/hinted/MyLoop.java "class MyLoop { $sum }"
  $ put a/renamed/Loop.java "class Loop { $sum } class Gauss { $sum }"
  $ put a/either/Main.java "class Main { $sum }"
  $ verdicts sums a
  a/either unsupported null/4
  a/hinted failed 2/4
  a/inherited failed 2/4
  a/one failed 2/4
  a/renamed passed 4/4
  $ messages sums a/one | uniq
  The test could not be run: there is no class Formula with a method sum(int).

Methods of different names may all be in one class, or in none.

  $ put two/A.java 'class A { /* @Test(2) */ static int twice(int n) { return 2 * n; } }'
  $ put two/B.java 'class B { /* @Test(2) */ static int negate(int n) { return -n; } }'
  $ both='static int twice(int n) { return n + n; } static int negate(int n) { return 0 - n; }'
  $ put b/bare/All.java "$both"
  $ put b/first/A.java "class A { $both }"
  $ verdicts two b
  b/bare passed 2/2
  b/first passed 2/2

A file that does not compile costs the tests that need it, and no others.

  $ program() { echo "class $1 { public static void main(String[] a) { $2 } }"; }
  $ for n in 1 2 3; do put three/Q$n.java "class Q$n { /* @Test() */ public static void main(String[] a) { System.out.println($n); } }"; done
  $ for name in skipped broken mistyped helper both gui; do for n in 1 2 3; do put c/$name/Q$n.java "$(program Q$n "System.out.println($n);")"; done; done
  $ rm c/skipped/Q3.java c/both/Q1.java
  $ put c/broken/Q2.java "$(program Q2 'System.out.println(2)')"
  $ put c/both/Q2.java "$(program Q2 'System.out.println(2)')"
  $ put c/mistyped/Q2.java "$(program Q2 'int k = "2";')"
  $ put c/helper/Q1.java "$(program Q1 'System.out.println(Sums.abs(1));')"
  $ put c/helper/Sums.java 'class Sums { static int abs(int n) { return n } }'
  $ put c/gui/Q2.java "$(program Q2 'if (a.length > 0) new java.awt.Frame(); System.out.println(2);')"
  $ put c/gui/Q3.java "$(program Q3 'oops')"
  $ put c/none/Q1.java "$(program Q1 'oops')"
  $ put c/none/Q2.java "$(program Q2 'oops();')"
  $ verdicts three c
  c/both failed 1/3
  c/broken failed 2/3
  c/gui failed 2/3
  c/helper failed 2/3
  c/mistyped failed 2/3
  c/none compile-error 0/3
  c/skipped failed 2/3
  $ messages three c/mistyped | head -n 2
  this has type `String`, but `int` is needed here
  The test could not be run: Q2.java does not compile: on line 1, this has type `String`, but `int` is needed here.

A scenario needs the classes that it names.

  $ cat > Pets.java <<'END'
  > // @Scenario("pet") { new Pet().legs(); }
  > // @Scenario("bird") { Pet pet = new Bird(); pet.legs(); }
  > class Pet { int legs() { return 4; } }
  > class Bird extends Pet { int legs() { return 2; } }
  > END
  $ put pets/Pet.java 'class Pet { int legs() { return 4; } }'
  $ put pets/Bird.java 'class Bird extends Pet { int legs() { return 2 } }'
  $ outcomes Pets.java pets
  pet: pass
  bird: FAIL result
