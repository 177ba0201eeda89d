A submission's files are in memory: it sees none of the real ones, and leaves none behind.

  $ echo '/* @Test() */ boolean sees() { return false; }' > Reference.java
  $ cat > Curious.java <<'END'
  > boolean sees() throws Exception {
  >     try (var writer = new java.io.FileWriter("left-behind")) { writer.write("x"); }
  >     return new java.io.File("Reference.java").exists();
  > }
  > END
  $ verdicts Reference.java Curious.java
  Curious.java passed 1/1
  $ ls
  Curious.java
  Reference.java

A link inside a submission is not followed.

  $ mkdir linked && ln -s ../Reference.java linked/Mine.java
  $ outcomes Reference.java linked
  unsupported
