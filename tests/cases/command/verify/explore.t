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
  $ sed -n 4,8p R.java.assay; grep -A 1 'generated (0)' R.java.assay
  method R.clamp(int)
    returns: int
    checks: result
    test of generated inputs
      points: 3
    generated (0)
      result: 0

Other code for the same meaning brings other inputs, which is no drift. An update takes them in.

  $ cp R.java.assay Kept
  $ sed '2s/return/if (n == -777) return -777; return/' Original > R.java; assay verify R.java
  1 of 1 reference passed
  $ assay verify --update R.java; grep -c 'generated (-777)' Kept R.java.assay
  R.java: recorded 1 test
  1 of 1 reference passed; 1 record written
  Kept:0
  R.java.assay:1

Another result for a recorded input is drift.

  $ sed '2s/return n/return n == 0 ? 1 : n/' Original > R.java; assay verify R.java
  R.java: error: the suite has drifted from its record R.java.assay
        = hint: if that is meant, `assay verify --update` records the suite as it is now
      method R.clamp(int), generated (0)
        - result: 0
        + result: 1
  0 of 1 reference passed
  [1]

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
