A solver that the host leaves no memory does not pass for one that found nothing.

  $ . "$ROOT/tests/cases/command/hosts/hosts.sh"
  $ echo '/* @Test(1) @Explore */ int f(int n) { return 0; }' > Reference.java
  $ echo 'int f(int n) { return (n * 1234567 ^ n >>> 7) == (918273645 * 1234567 ^ 918273645 >>> 7) ? 1 : 0; }' > Rare.java
  $ under -v 786432 results Reference.java Rare.java
  Rare.java failed 1

At each limit on the solver alone, it finds the input or there is no score.

  $ mkdir bin; cp "$BUILD/assay" "$BUILD/assay-worker" "$BUILD/assay-tracer" bin; PATH="$PWD/bin:$PATH"
  $ for size in $(seq 2000 3000 80000); do
  >     printf '#!/bin/sh\nulimit -d %s\nexec "%s"\n' "$size" "$BUILD/assay-solver" > bin/assay-solver; chmod +x bin/assay-solver
  >     verdicts Reference.java Rare.java
  > done | sort -u
  Rare.java error null/2
  Rare.java failed 1/2
