A submission must match one way on all tests. The report names that way, or else the nearest.

  $ cat > Reference.java <<'END'
  > // @Test(3) @Test(6) @CountLoopIterations @CountRecursiveCalls
  > static int sum(int n) { int sum = 0; for (int each = 1; each <= n; each++) sum += each; return sum; }
  > // @Alternative(sum)
  > static int recursive(int n) { return n == 0 ? 0 : n + recursive(n - 1); }
  > // @Alternative(sum)
  > static int formula(int n) { return n * (n + 1) / 2; }
  > END
  $ ways() { echo "static int sum(int n) { $1 }" > Sum.java; assay check --format json Reference.java Sum.java | jq -r '"\(.status) \(.score): \([.tests[].way] | unique | join(" "))"'; }
  $ ways 'int sum = 0; while (n > 0) sum += n--; return sum;'
  passed 2: sum
  $ ways 'return n < 1 ? 0 : sum(n - 1) + n;'
  passed 2: recursive
  $ ways 'return (n * n + n) / 2;'
  passed 2: formula
  $ ways 'return n == 1 ? 1 : sum(n - 1) + n;'
  failed 0: recursive
  $ assay check Reference.java Sum.java
  Your answers here are right, but this exercise also checks how your code gets them. What fails is the number of recursive calls.
  
  [pass] sum(3)
      Expected result: 6
  [pass] sum(3)
      Expected: 0 loop iterations (± 0)
  [fail] sum(3)
      Expected: 3 recursive calls (± 0)
      Found: 2
        Sum.java:1:45  sum(n - 1)  2 times
  [pass] sum(6)
      Expected result: 21
  [pass] sum(6)
      Expected: 0 loop iterations (± 0)
  [fail] sum(6)
      Expected: 6 recursive calls (± 0)
      Found: 5
        Sum.java:1:45  sum(n - 1)  5 times
  
  This matches none of the accepted ways; the nearest is `recursive`.
  0 of 2 tests passed
  [1]

One way for one test and another for the next is no match.

  $ ways 'if (n == 3) return 6; int sum = 0; while (n > 0) sum += n--; return sum;'
  failed 1: sum
