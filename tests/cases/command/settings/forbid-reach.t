A ban covers the set-up of the tested class, which counts leave out.

  $ echo 'class R { /* @Test(2) @Forbid(TreeMap, loops) @CountArrayWrites */ static int f(int n) { return n; } }' > Reference.java
  $ with() { echo "import java.util.*; class S { $1 int f(int n) { $2; return n; } }" > S.java; outcomes Reference.java S.java; }
  $ with 'Map<String, String> map = new TreeMap<>();'
  f(2): FAIL forbidden
  $ with 'static Map<String, String> map = new TreeMap<>();'
  f(2): FAIL forbidden
  $ with 'int[] table = new int[3]; S() { for (int i = 0; i < 3; i++) table[i] = i; }'
  f(2): FAIL forbidden
  $ with 'int[] table = new int[3]; S() { table[0] = 1; }'
  f(2): pass

Through a supertype, the object's class decides.

  $ echo 'class R { /* @Test(2) @Forbid(HashMap.get, StringBuilder.toString) */ static int f(int n) { return n; } }' > Reference.java
  $ with '' 'Map<String, String> map = new TreeMap<>(); map.get("a"); Object list = List.of(); list.toString()'
  f(2): pass
  $ with '' 'Map<String, String> map = new HashMap<>(); map.get("a")'
  f(2): FAIL forbidden
  $ with '' 'Object text = new StringBuilder(); text.toString()'
  f(2): FAIL forbidden

Beside a test of growth, a ban applies to the calls, and so needs one.

  $ echo 'class R { /* @CheckComplexity(n -> n) @Forbid(TreeMap) */ static int f(int n) { return n; } }' > Reference.java
  $ assay check Reference.java S.java 2>&1 | head -n 1
  Reference.java:1:14: error: `f` has checks, but no `@Test` to run them on
  $ sed -i 's/@Forbid/@Test(2) @Forbid/' Reference.java
  $ with '' 'new TreeMap<>()'
  growth of f(int): pass
  f(2): FAIL forbidden
