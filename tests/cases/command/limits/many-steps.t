A test gets at most 1 billion steps, unless 4 times the reference's is more. The reference gets 2 billion.
Copying is the quickest way to spend them: each copy here is 1,024 steps.

  $ . "$ROOT/tests/cases/command/limits/capped.sh"
  $ spending() { echo "/* @Test() */ int f() { var bytes = new byte[65536]; for (long i = 0; i < $1_000_000L / 1027; i++) System.arraycopy(bytes, 0, bytes, 0, 65536); return 0; }" > $1.java; }
  $ for millions in 2 300 990 1010 1190 1210 1990 2010; do spending $millions; done
  $ verdicts 2.java 990.java 1010.java
  990.java passed 1/1
  1010.java failed 0/1
  $ verdicts 300.java 1190.java 1210.java
  1190.java passed 1/1
  1210.java failed 0/1
  $ status assay check 1990.java 2.java; status assay check 2010.java 2.java
  0
  2
