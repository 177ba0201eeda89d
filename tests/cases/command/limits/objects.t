A loop that keeps making objects ends only its own tests, before the heap is full.

  $ echo '/* @Test(200000) @Test(200001) @Test(0) */ long f(int n) { long sum = 0; for (int i = 0; i < n; i++) sum += i; return sum; }' > Reference.java
  $ echo 'long f(int n) { var kept = new java.util.LinkedList<int[]>(); while (kept.size() < n + kept.size()) kept.add(new int[100]); return 0; }' > Hoarder.java
  $ checks Reference.java Hoarder.java
  FAIL f(200000) result: 19999900000 | uses too much memory or is endless: it was stopped at line 1 when it held more than 512 MB
  FAIL f(200001) result: 20000100000 | uses too much memory or is endless: it was stopped at line 1 when it held more than 512 MB
  pass f(0) result: 0 | 0
