The example course gets the same bytes within 768 MB of address space, and within far less.

  $ . "$ROOT/tests/cases/command/hosts/hosts.sh"
  $ course > roomy; grep -c '"error"' roomy; [ "$(wc -l < roomy)" -gt 40 ]
  0
  $ under -v 786432 course | cmp - roomy
  $ under -d 262144 course | cmp - roomy

The counted limits are reached there too.

  $ echo '/* @Test() */ static int f() { int i = 0; while (i < 200000) i++; return 0; }' > Reference.java
  $ keeps() { echo "static int f() { var kept = new Object[$1]; try { for (int i = 0; i < $2; i++) kept[i % $1] = new byte[1 << 20]; } catch (OutOfMemoryError error) { return 1; } return 0; }"; }
  $ keeps 300 1200 > Holds.java; keeps 700 700 > Hoards.java
  $ echo 'static int f() { try { return f() + 1; } catch (StackOverflowError error) { return -49999; } }' > Deep.java
  $ results Reference.java Deep.java Hoards.java Holds.java
  Deep.java passed 1
  Hoards.java failed 0
  Holds.java passed 1
  $ under -v 786432 results Reference.java Deep.java Holds.java
  Deep.java passed 1
  Holds.java passed 1

What does not fit gets no score, and never sees an OutOfMemoryError. The others are graded.

  $ under -v 300000 results Reference.java Deep.java Hoards.java Holds.java
  Deep.java passed 1
  Hoards.java error null: this host allows too little memory for this code: 292 MB (ulimit -v)
  Holds.java error null: this host allows too little memory for this code: 292 MB (ulimit -v)

Neither does a stack or a result that has no room.

  $ terms=$(seq 300 | sed 's/.*/long v& = n + &;/' | xargs) sum=$(seq 300 | sed 's/^/v/' | paste -sd+)
  $ echo "static long down(int n) { $terms return n == 0 ? 0 : down(n - 1) + ($sum) * 0; } static int f() { return (int) down(49000); }" > Wide.java
  $ results Reference.java Wide.java; under -v 300000 results Reference.java Wide.java
  Wide.java passed 1
  Wide.java error null: this host allows too little memory for this code: 292 MB (ulimit -v)
  $ echo '/* @Test() */ static long[] f() { return new long[2000000]; }' > Large.java
  $ results Large.java Large.java; under -v 300000 assay check Large.java Large.java
  Large.java passed 1
  Large.java: error: this host allows too little memory for this code: 292 MB (ulimit -v)
  [3]

A test that runs out of room only in its second chance is not left with its first verdict.

  $ echo '/* @Test() */ static int f() { return 0; }' > Quick.java
  $ keeps 300 300 | sed 's/var kept/int steps = 0; while (steps < 20000000) steps++; &/' > Late.java
  $ results Quick.java Late.java; under -v 300000 results Quick.java Late.java
  Late.java passed 1
  Late.java error null: this host allows too little memory for this code: 292 MB (ulimit -v)

`run` says the same.

  $ { cat Holds.java; echo 'void main() { IO.println(f()); }'; } > Main.java
  $ under -v 786432 assay run Main.java
  0
  $ under -v 300000 assay run Main.java
  Main.java: error: this host allows too little memory for this code: 292 MB (ulimit -v)
  [3]

With too little for a worker, or for the judge, every command names the limit.

  $ for command in 'check Quick.java Quick.java' 'run Main.java' 'explore Quick.java' 'verify Quick.java' 'graph Quick.java'; do
  >     for size in 81920 10240; do under -v $size assay $command > said 2>&1; echo $? "$(grep -o 'too little memory.*' said)"; done
  > done
  3 too little memory for this code: 80 MB (ulimit -v)
  3 too little memory for this code: 10 MB (ulimit -v)
  3 too little memory for this code: 80 MB (ulimit -v)
  3 too little memory for this code: 10 MB (ulimit -v)
  3 too little memory for this code: 80 MB (ulimit -v)
  3 too little memory for this code: 10 MB (ulimit -v)
  3 too little memory for this code: 80 MB (ulimit -v)
  3 too little memory for this code: 10 MB (ulimit -v)
  3 too little memory for this code: 80 MB (ulimit -v)
  3 too little memory for this code: 10 MB (ulimit -v)
