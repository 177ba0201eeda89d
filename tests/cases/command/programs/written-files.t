The files that the reference writes are part of its output.

  $ program() { printf "%s\n" "import java.nio.file.*; class P { /* @Test() @File(\"in.txt\", \"2\") */ public static void main(String[] words) throws Exception { $1; } static void write(String name, String text) throws Exception { Files.writeString(Path.of(name), text); } }"; }
  $ does() { program "$1" > Found.java; counts Reference.java Found.java; }
  $ program 'write("out.txt", "5\n")' > Reference.java
  $ does ''
  FAIL main() output: "=> file out.txt\n5" | ""
  $ does 'write("out.txt", "6")'
  FAIL main() output: "=> file out.txt\n5" | "=> file out.txt\n6"
  $ does 'write("other.txt", "5")'
  FAIL main() output: "=> file out.txt\n5" | ""
  $ does 'System.out.println("=> file out.txt"); System.out.println(5)'
  FAIL main() output: "=> file out.txt\n5" | "=>=> file out.txt\n5"
  $ does 'write("out.txt", "5"); write("in.txt", "")'
  FAIL main() output: "=> file out.txt\n5" | "=> file in.txt\n\n=> file out.txt\n5"

Line ends do not matter, and neither does a file of the submission's own.

  $ does 'write("./out.txt", "5\r\n"); write("log.txt", "done")'
  pass main() output: "=> file out.txt\n5" | "=> file out.txt\n5"

Deleting a file is a change too.

  $ program 'Files.delete(Path.of("in.txt"))' > Reference.java
  $ does ''
  FAIL main() output: "=> file in.txt is deleted\n" | ""
  $ does 'new java.io.File("in.txt").delete()'
  pass main() output: "=> file in.txt is deleted\n" | "=> file in.txt is deleted\n"
