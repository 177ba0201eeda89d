An `@Incorrect` version is no accepted way: grading ignores it.

  $ cat > Reference.java <<'END'
  > // @Test(3)
  > static int twice(int n) { return 2 * n; }
  > // @Incorrect(twice)
  > static int square(int n) { return n * n; }
  > END
  $ echo 'static int twice(int n) { return n * n; }' > Wrong.java
  $ checks Reference.java Wrong.java
  FAIL twice(3) result: 6 | 9

It must name what it stands in for.

  $ sed -i 's/Incorrect(twice)/Incorrect(thrice)/' Reference.java
  $ assay check Reference.java Wrong.java 2>&1 | head -1
  Reference.java:3:4: error: `@Incorrect` takes the name of a tested method with the same parameter types
