Mistakes that would otherwise grade a class on something that the instructor did not mean.

  $ load() { echo "$1" > Reference.java; assay check Reference.java Reference.java 2>&1 | head -n 1; }
  $ load '/* @Test() */ void main() { new Scanner(System.in).nextInt(); }'
  Reference.java:1:4: error: the reference fails its own test: it threw NoSuchElementException at line 1; give it the `@Input` or `@File` that it needs, or write `@Expect(Name.class)` if it should throw
  $ load '/* @Test() @Expect(NoSuchElementException.class) */ void main() { new Scanner(System.in).nextInt(); }'
  [pass] main()
  $ load '/* @Test() @CountSteps 5 */ int f() { return 1; }'
  Reference.java:1:24: error: a threshold goes in brackets, as in `@CountSteps(5)`
  $ load '/* @Test() */ Iterator<Integer> f() { return List.of(1).iterator(); }'
  Reference.java:1:4: error: the reference returns a value that cannot be compared, of type Iterator; use the value in a `@Scenario` instead
  $ load '/* @Test() */ Runnable f() { return () -> { }; }'
  Reference.java:1:4: error: the reference returns a value that cannot be compared, of type Runnable; use the value in a `@Scenario` instead

Each of these points at the annotation that is wrong.

  $ load '/* @Scenario("s") { for (int i = 0; i < 2; i++) { @CountSteps new A(); } } */ class A { }'
  Reference.java:1:51: error: a check can stand only before one of the scenario's own top-level statements
  $ load '/* @Scenario("s") { new A(); } @CheckSideEffects */ class A { }'
  Reference.java:1:32: error: `@CheckSideEffects` belongs in the comment before a method
  $ load '/* @Test(0) @Expect(1) */ int f(int n) { return 1 / n; }'
  Reference.java:1:13: error: the reference misses its `@Expect`: expected 1, but it throws ArithmeticException
