A crash of the compiler marks one submission and loses nothing else.

  $ mkdir bin class
  $ cp "$BUILD/assay" bin/assay && cp "$BUILD/crashing-worker" bin/assay-worker
  $ PATH="$PWD/bin:$PATH"
  $ ulimit -c 0
  $ echo '/* @Test() */ int one() { return 1; }' > Reference.java
  $ for n in $(seq 10 89); do cp Reference.java class/$n.java; done
  $ echo '// CRASH THE COMPILER' >> class/42.java
  $ verdicts --jobs 1 Reference.java class > one-job
  $ grep -c 'passed 1/1' one-job
  79
  $ grep -v passed one-job
  class/42.java error null/1
  $ verdicts --jobs 3 Reference.java class | cmp - one-job
  $ status assay grade Reference.java class
  3
