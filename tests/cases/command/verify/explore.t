  $ cat > R.java <<'END'
  > // @Explore @Points(3)
  > static int clamp(int n) { return n > 50 ? 50 : n; }
  > // @Incorrect(clamp)
  > static int rarelyWrong(int n) { return n == 31337 ? 0 : n > 50 ? 50 : n; }
  > END
  $ cp R.java Original

Generated inputs are recorded, and an incorrect version is searched as a submission would be.

  $ assay verify --update --strict R.java
  R.java: recorded 1 test
  1 of 1 reference passed; 1 record written
  $ sed -n 4,9p R.java.assay; grep -A 1 'generated (0)' R.java.assay
  method R.clamp(int)
    returns: int
    checks: result
    test of generated inputs
      points: 3
      chosen from code: #336a5d7e2ebf
    generated (0)
      result: 0

Other code may bring other inputs, and nothing says what those gave before.

  $ sed '2s/return/if (n == -777) return 5; return/' Original > R.java; assay verify R.java | grep 'error\|-777\|passed'
  R.java: error: the record R.java.assay lists other tests than the suite
      method R.clamp(int), generated (-777) is new
  0 of 1 reference passed

Another result for a recorded input is drift.

  $ sed '2s/return n/return n == 0 ? 1 : n/' Original > R.java; assay verify R.java | grep -v ' is new$\| is gone$'
  R.java: error: the suite has drifted from its record R.java.assay
        = hint: if that is meant, `assay verify --update` records the suite as it is now
      method R.clamp(int), generated (0)
        - result: 0
        + result: 1
  0 of 1 reference passed

They count for coverage and against mutants.

  $ cp Original R.java; assay verify --mutate R.java
  R.java: line 100% (1/1), decision 100% (2/2), condition 100% (2/2), mutation 100% (7/7)
      line 2: `n >= 50` for `n > 50` passes, and is proved equivalent
      line 2: `n > 49` for `n > 50` passes, and is proved equivalent
  Survivors: 0 with a test that kills them, 2 proved equivalent, 0 open
  1 of 1 reference passed

Each method is searched with its own ways, whatever the others have.

  $ cat > Two.java <<'END'
  > // @Explore
  > static int first(int n) { return n; }
  > // @Explore
  > static int second(int n) { return 1; }
  > // @Alternative(first)
  > static int same(int n) { return n + 0; }
  > // @Incorrect(second)
  > static int rare(int n) { return n == 31337 ? 0 : 1; }
  > // @Incorrect(second)
  > static int right(int n) { return 2 - 1; }
  > END
  $ assay verify --update Two.java | grep error
  Two.java:9:4: error: `right` is marked as incorrect, but passes every test

Moving code and renaming its variables may bring other inputs too, but is no drift. Nor is a byte-order mark.

  $ cat > Original <<'END'
  > static final int LOW = 17;
  > static int part(int x) { return x == 99 ? 3 : x % 7; }
  > // @Explore @Assume(n < 1000 && a.length < 9)
  > static int f(int n, int[] a) { int sum = 0; for (int x : a) if (x > LOW) sum += part(x); return n > 50 ? sum : 4; }
  > END
  $ cp Original R.java; assay verify --update R.java > /dev/null; grep assumes R.java.assay; grep chosen R.java.assay > Kept
      assumes: ($1<1000&&$2.length<9)
  $ printf '\357\273\277' > R.java; cat >> R.java <<'END'
  > // @Assume(size<1000 && all.length<9) @Explore
  > static int f(int size, int[] all) {
  >     int total = 0;
  >     for (int each : all) if (each > LOW) total += part(each);
  >     return size > 50 ? total : 4; // moved
  > }
  > static int part(int y) { return y == 99 ? 3 : y % 7; }
  > static final int LOW = 17;
  > END
  $ assay verify R.java; assay verify --update R.java > /dev/null; grep chosen R.java.assay | cmp - Kept
  1 of 1 reference passed

An `@Assume` decides where each submission is searched, so it is part of the record. So is the `@Explore` itself.

  $ sed -i 's/size<1000/size<2000/' R.java; assay verify R.java | grep 'assumes\|passed'
        - assumes: ($1<1000&&$2.length<9)
        + assumes: ($1<2000&&$2.length<9)
  0 of 1 reference passed
  $ sed -i '1s/@.*/@Test(1, {})/' R.java; assay verify R.java | grep 'of generated\|passed'
      method R.f(int, int[]), test of generated inputs is gone
  0 of 1 reference passed
