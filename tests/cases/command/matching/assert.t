`assert` is on, except under `run`.

  $ echo '/* @Test() */ int one() { return 1; }' > Reference.java
  $ echo 'int one() { assert false; return 1; } void main() { System.out.println(one()); }' > Asserts.java
  $ messages Reference.java Asserts.java | grep -o AssertionError
  AssertionError
  $ assay run Asserts.java
  1
