@Points weighs a test, and @Hint shows only when its test fails.

  $ cat > Reference.java <<'END'
  > /*
  > @Test(1) @Points(0.5) @Hint("unseen") @Expect(1)
  > @Test(-1) @Points(3) @Hint("Mind the " + "sign.") @Expect(1)
  > @Test(-2) @Points(0)
  > @Test(0)
  > @Test(Integer.MIN_VALUE) @Expect(ArithmeticException.class)
  > */
  > static long size(int n) { return n < 0 ? Math.negateExact(n) : n; }
  > END
  $ echo 'static long size(int n) { return n; }' > Same.java
  $ verdicts Reference.java Same.java
  Same.java failed 1.5/5.5
  $ assay check --format json Reference.java Same.java | jq -r '.tests[] | "\(.passed) \(.points) \(.hint)"'
  true 0.5 null
  false 3 Mind the sign.
  false 0 null
  true null null
  false null null
  $ assay check Reference.java Same.java | grep -e unseen -e sign
      Hint: Mind the sign.
