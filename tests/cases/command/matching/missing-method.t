A missing method fails its own tests only, and the message shows the nearest signature.

  $ cat > Reference.java <<'END'
  > /* @Test(1) */ int twice(int n) { return 2 * n; }
  > /* @Test(1) */ int thrice(int n) { return 3 * n; }
  > /* @Test(1) */ int negate(int n) { return -n; }
  > END
  $ cat > Submission.java <<'END'
  > int twice(int n) { return n + n; }
  > int thirce(int n) { return 3 * n; }
  > int negate(short n) { return -n; }
  > END
  $ outcomes Reference.java Submission.java
  twice(1): pass
  thrice(1): FAIL result
  negate(1): FAIL result
  $ messages Reference.java Submission.java | grep -oE 'thirce\(int|negate\(short'
  thirce(int
  negate(short
  $ outcomes --method twice Reference.java Submission.java
  twice(1): pass
  $ status assay check --method halve Reference.java Submission.java
  2
