Each survivor gets a test that kills it, a proof, or neither. One test serves for all that it kills.

  $ cat > R.java <<'END'
  > // @Test(1, 5)
  > static int larger(int a, int b) { return a > b ? a : b; }
  > // @Test(1)
  > static int secret(int n) { if (n * 7 + 3 == 86418) return n - 5; return 1; }
  > END
  $ assay verify --update --mutate R.java
  R.java: recorded 2 tests
  R.java: line 100% (2/2), decision 50% (2/4), condition 50% (2/4), mutation 33.3% (7/21)
      line 2: `a > b` is never true
      line 4: `n * 7 + 3 == 86418` is never true
      line 4: `return n - 5;` never runs
      line 2: `false` for `a > b` passes
          add at line 1: @Test(1, 0)
      line 2: `a >= b` for `a > b` passes, and is proved equivalent
      line 4: `false` for `n * 7 + 3 == 86418` passes
          add at line 3: @Test(12345)
      line 4: `n * 7 - 3` for `n * 7 + 3` passes
          add at line 3: @Test(12345)
      line 4: `n / 7` for `n * 7` passes
          add at line 3: @Test(12345)
      line 4: `n * 8` for `n * 7` passes
          add at line 3: @Test(12345)
      line 4: `n * 6` for `n * 7` passes
          add at line 3: @Test(12345)
      line 4: `n * 7 + 4` for `n * 7 + 3` passes
          add at line 3: @Test(12345)
      line 4: `n * 7 + 2` for `n * 7 + 3` passes
          add at line 3: @Test(12345)
      line 4: `n * 7 + 3 == 86419` for `n * 7 + 3 == 86418` passes
          add at line 3: @Test(12345)
      line 4: `n * 7 + 3 == 86417` for `n * 7 + 3 == 86418` passes
          add at line 3: @Test(12345)
      line 4: `return 0;` for `return n - 5;` passes
          add at line 3: @Test(12345)
      line 4: `n + 5` for `n - 5` passes
          add at line 3: @Test(12345)
      line 4: `n - 6` for `n - 5` passes
          add at line 3: @Test(12345)
      line 4: `n - 4` for `n - 5` passes
          add at line 3: @Test(12345)
  Survivors: 14 with a test that kills them, 1 proved equivalent, 0 open
  1 of 1 reference passed; 1 record written
  $ suggestions() { assay verify --update --mutate --format json "$1" | jq -r '[.references[].survivors[] | select(.test) | "\(.insert_at.line)s/$/ \(.test)/"] | unique[]'; }

With those tests added, only the equivalent mutants are left.

  $ suggestions R.java > add.sed; sed -i -f add.sed R.java
  $ assay verify --update --minimum mutation=100 R.java | grep -v ' is new'
  R.java: recorded 4 tests
  R.java: line 100% (2/2), decision 100% (4/4), condition 100% (4/4), mutation 100% (21/21)
      line 2: `a >= b` for `a > b` passes, and is proved equivalent
  Survivors: 0 with a test that kills them, 1 proved equivalent, 0 open
  1 of 1 reference passed; 1 record written

The suite's own checks decide what a difference is: this extra turn of the loop shows only in a count.

  $ cat > Sum.java <<'END'
  > // @Test(0) @Test(-1)
  > static int sum(int n) { int sum = 0; for (int i = 1; i <= n; i++) sum += i; return sum; }
  > END
  $ fate() { assay verify --update --mutate --effort 2 --format json Sum.java | jq -r '.references[].survivors[] | select(.mutated == "i = 0") | .fate'; }
  $ fate
  open
  $ sed -i 's/@Test(0) @Test(-1)/@Test(-1) @CountLoopIterations/' Sum.java; fate
  killable

A class gets scenarios.

  $ cat > Counter.java <<'END'
  > // @Scenario("starts at zero") { new Counter().total(); }
  > class Counter { private int sum; void add(int n) { sum += n; } int total() { return sum; } }
  > END
  $ suggestions Counter.java > add.sed; sed -i -f add.sed Counter.java
  $ assay verify --update --mutate Counter.java | grep mutation
  Counter.java: line 100% (1/1), decision 100% (0/0), condition 100% (0/0), mutation 100% (4/4)

A mutant in a shared helper is duelled through each method that reaches it.

  $ cat > Shared.java <<'END'
  > static int half(int n) { return n / 2; }
  > // @Test()
  > static int nothing() { return half(0); }
  > // @Test(0)
  > static int halved(int n) { return half(n); }
  > END
  $ assay verify --update --mutate --format json Shared.java | jq -r '.references[].survivors[] | select(.mutated == "n * 2") | "\(.fate) at line \(.insert_at.line)"'
  killable at line 4

No test is suggested on which the mutant agrees with an alternative, or which an alternative cannot run.

  $ cat > Ways.java <<'END'
  > // @Test(5)
  > static int f(int n) { return n > 3 ? 1 : 0; }
  > // @Alternative(f)
  > static int g(int n) { while (n == 4) {} return n >= 3 ? 1 : 0; }
  > END
  $ assay verify --update --mutate --format json Ways.java | jq -r '.references[].survivors[] | "\(.mutated): \(.test // .fate)"'
  true: @Test(0)
  n >= 3: open
  n > 4: open
  n > 2: open
  n > 3 ? 1 : 1: @Test(0)
