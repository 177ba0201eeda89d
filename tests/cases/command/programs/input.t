A whole program reads each test's own input and files.

  $ cat > Reference.java <<'END'
  > import java.io.*;
  > import java.util.*;
  > class Adder {
  >     /*
  >     @Test() @Input("1\n2\n") @File("base.txt", "10")
  >     @Test() @Input("5\n6") @File("base.txt", "20") @File("unused.txt", "")
  >     @Test() @Input("0\n0\n") @Expect(FileNotFoundException.class)
  >     */
  >     public static void main(String[] arguments) {
  >         Scanner input = new Scanner(System.in);
  >         int sum = input.nextInt() + input.nextInt();
  >         try { sum += new Scanner(new File("base.txt")).nextInt(); } catch (IOException missing) { System.out.println("no base"); }
  >         System.out.println(sum);
  >     }
  > }
  > END
  $ checks Reference.java Reference.java
  pass main() with input "1\n2\n" result: returns | returns
  pass main() with input "1\n2\n" output: "13" | "13"
  pass main() with input "5\n6" result: returns | returns
  pass main() with input "5\n6" output: "31" | "31"
  pass main() with input "0\n0\n" result: returns | returns
  pass main() with input "0\n0\n" output: "no base\n0" | "no base\n0"

A static Scanner starts afresh for each test, and System.exit(0) is a normal end.

  $ mkdir class
  $ sed '/Scanner input/d; s/class Adder {/class Main { static Scanner input = new Scanner(System.in);/' Reference.java > class/StaticScanner.java
  $ sed 's/println(sum);/& System.exit(0);/' Reference.java > class/Exits.java
  $ sed 's/println(sum);/& System.exit(1);/' Reference.java > class/ExitsWithOne.java
  $ sed 's/println(sum);/& System.err.println("debug");/' Reference.java > class/StandardError.java
  $ sed 's/public static void main(String.. arguments)/void main()/' Reference.java > class/InstanceMain.java
  $ verdicts Reference.java class
  class/Exits.java passed 3/3
  class/ExitsWithOne.java failed 0/3
  class/InstanceMain.java passed 3/3
  class/StandardError.java passed 3/3
  class/StaticScanner.java passed 3/3

Input comes a line at a time, as from a terminal, so a second Scanner gets the next line.

  $ sed 's/+ input.nextInt()/+ new Scanner(System.in).nextInt()/' Reference.java > TwoScanners.java
  $ outcomes Reference.java TwoScanners.java
  main() with input "1\n2\n": pass
  main() with input "5\n6": pass
  main() with input "0\n0\n": pass

Reading more than there is.

  $ sed 's/+ input.nextInt()/& + input.nextInt()/' Reference.java > ReadsThree.java
  $ messages Reference.java ReadsThree.java | head -n 1
  The call threw NoSuchElementException at line 11.

Words on the command line.

  $ echo '/* @Test({"a", "b"}) */ public static void main(String[] words) { System.out.println(words[1]); }' > Words.java
  $ checks Words.java Words.java
  pass main(["a", "b"]) result: returns | returns
  pass main(["a", "b"]) output: "b" | "b"
