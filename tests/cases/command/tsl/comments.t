Annotations stand in any kind of comment, beside prose and Javadoc tags.

  $ cat > Reference.java <<'END'
  > class Comments {
  >     /* @Test(1) */
  >     static int block(int n) { return n; }
  >
  >     /**
  >      * Returns {@code n}; write to ada@example.org if it does not.
  >      *
  >      * @param n any number
  >      * @return the same
  >      * @Test(2)
  >      * @Test(1 +
  >      *       2)
  >      */
  >     static int javadoc(int n) { return n; }
  >
  >     // Two tests follow.
  >     // @Test(4)
  >     // @Test(5)
  >     @Deprecated
  >     static int lines(int n) { return n; }
  > }
  > END
  $ outcomes Reference.java Reference.java
  block(1): pass
  javadoc(2): pass
  javadoc(3): pass
  lines(4): pass
  lines(5): pass

A submission's comments are only comments.

  $ sed 's/@Test/@Tset(/' Reference.java > Submission.java
  $ verdicts Reference.java Submission.java
  Submission.java passed 5/5
