A test may hold 512 MB, however much garbage it makes and whatever the size of its objects.

  $ . "$ROOT/tests/cases/command/limits/capped.sh"
  $ MEGABYTES=1000
  $ echo '/* @Test() */ int f() { int i = 0; while (i < 200000) i++; return 0; }' > Reference.java
  $ keeps() { echo "int f() { var kept = new Object[$1]; for (int i = 0; i < $2; i++) kept[i % $1] = $3; return 0; }" > Keeps.java; }
  $ keeps 1 '3000 * 1024' 'new byte[1000]'; outcomes Reference.java Keeps.java
  f(): pass
  $ keeps 450 1000 'new Object[(1 << 17) - 8]'; outcomes Reference.java Keeps.java
  f(): pass
  $ keeps 700 1000 'new Object[(1 << 17) - 8]'; messages Reference.java Keeps.java
  The call uses too much memory or is endless: it was stopped at line 1 when it held more than 512 MB.
  $ keeps 9 9 'new byte[200 << 20]'; outcomes Reference.java Keeps.java
  f(): FAIL result

A reference that holds much raises the limit.

  $ keeps 300 300 'new byte[1 << 20]'; sed 's|^|/* @Test() */ |' Keeps.java > Reference.java
  $ keeps 700 700 'new byte[1 << 20]'; outcomes Reference.java Keeps.java
  f(): pass
