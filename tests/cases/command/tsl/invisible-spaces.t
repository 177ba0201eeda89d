No-break and zero-width spaces around an annotation hide neither it nor its arguments. In a string they stay.

  $ printf '//\302\240@Test("a\302\240b")\342\200\213@Test\302\240("c")\n// @CountLoopIterations\302\240(1)\n' > Reference.java
  $ echo 'int find(String text) { return text.indexOf(160); }' >> Reference.java
  $ echo 'int find(String text) { do return text.indexOf(160); while (true); }' > Once.java
  $ checks Reference.java Once.java
  pass find("a\u00a0b") result: 1 | 1
  pass find("a\u00a0b") loop_iterations: 0 | 1
  pass find("c") result: -1 | -1
  pass find("c") loop_iterations: 0 | 1
