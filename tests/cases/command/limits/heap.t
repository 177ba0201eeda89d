Small objects may add up to 2 GB, garbage included.

  $ . "$ROOT/tests/cases/command/limits/capped.sh"
  $ echo '/* @Test() */ int f() { int i = 0; while (i < 200000) i++; return 0; }' > Reference.java
  $ for megabytes in 2047 2049; do echo "int f() { for (int i = 0; i < $megabytes * 1024; i++) { var row = new byte[1000]; } return 0; }" > $megabytes.java; done
  $ verdicts Reference.java 2047.java 2049.java
  2047.java passed 1/1
  2049.java failed 0/1

Larger ones are bounded by the heap of 4 GB. Garbage is collected before a program is said to have filled that.

  $ MEGABYTES=4400
  $ keeps() { echo "int f() { var kept = new Object[$1][]; for (int i = 0; i < 4600; i++) kept[i % $1] = new Object[(1 << 17) - 8]; return 0; }" > Keeps.java; }
  $ keeps 3600; outcomes Reference.java Keeps.java
  f(): pass
  $ keeps 4600; messages Reference.java Keeps.java
  the program used more memory than the sandbox has
