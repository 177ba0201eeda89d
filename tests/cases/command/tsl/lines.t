Annotations that open a line belong to the test later on that line, and a `//` line is commented out.

  $ echo 'static int f(int n) { return n; }' > Wrong.java
  $ suite() { { printf "$1\n"; echo 'static int f(int n) { return 2 * n; }'; } > Reference.java; }
  $ tests() {
  >     suite "$1"
  >     assay check --format json Reference.java Wrong.java | jq -r '[.tests[] | "\(.name) \(.points // 1)\(if .hidden then " hidden" else "" end)"] | join(", ")'
  > }
  $ tests '/*\n@Test(0)\n@Hidden @Points(5) @Test(987654)\n// @Test(2)\n*/'
  f(0) 1, f(987654) 5 hidden
  $ verdicts Reference.java Wrong.java
  Wrong.java failed 1/6
  $ assay check --audience student Reference.java Wrong.java | grep -c 98765
  0
  [1]
  $ tests '// @Points(3) @Test(1) @Hidden @Test(2)\r\n// @Expect(6) @CountSteps @Hidden @Test(3) @Points(2)'
  f(1) 3 hidden, f(2) 1, f(3) 2 hidden
  $ tests '// @Test(1)\n// @Hidden @Points(4) @Explore'
  f(1) 1, generated inputs for f(int) 4 hidden

An annotation of several lines counts as one line, and what has no test on its line follows the last test.

  $ tests '/* @Test(1\n) @Hidden @Test(2)\n@Points(3)\n@Test(3)\n@Hidden\n@CountSteps */'
  f(1) 1 hidden, f(2) 3, f(3) 1 hidden
  $ tests '// @Test(1)\n//     @Expect(2) @Hidden\n// @Test(2)'
  f(1) 1 hidden, f(2) 1

A `//` comments out the rest of its line in any kind of comment, but not within a string.

  $ tests '/**\n * @Test(1) // @Test(2)\n * // @Test(3) @Hidden\n *//* // @Test(4) */ /* @Test(5) */'
  f(1) 1, f(5) 1
  $ tests '/// @Test(1)\n// // @Test(2)\n// @Test(3)'
  f(1) 1, f(3) 1
  $ tests '/* @Test("""\n// four""".length()) @Expect(14) */' > /dev/null; verdicts Reference.java Reference.java
  Reference.java passed 1/1

`@Hidden` on a line without a test could be about the test above or the one below.

  $ suite '/*\n@Test(1)\n@Hidden\n@Test(2)\n*/'; assay check Reference.java Reference.java
  Reference.java:3:1: error: this `@Hidden` stands between two tests, and could be about either
      3 | @Hidden
        | ^~~~~~~
        = hint: put it on the same line as the test to hide
  [2]
  $ for comment in '// @Test(1)\n// @Points(2) @Hidden\n// @CountSteps\n// @Explore' \
  >     '/* @CheckComplexity(n -> n)\n\n * @Hidden // the next\n */\n// @Test(2)' '// @Hidden\n// @Test(1)'; do
  >     suite "$comment"; assay check Reference.java Reference.java 2>&1 | head -n 1
  > done
  Reference.java:2:15: error: this `@Hidden` stands between two tests, and could be about either
  Reference.java:3:4: error: this `@Hidden` stands between two tests, and could be about either
  Reference.java:1:4: error: `@Hidden` must follow the test that it is about
  $ cat > Counter.java <<'END'
  > /* @Scenario("one") {
  >        new Counter().next();
  >    }
  >    @Hidden
  >    @Scenario("two") { new Counter().next(); } */
  > class Counter { int next() { return 1; } }
  > END
  $ status assay check Counter.java Counter.java
  2
