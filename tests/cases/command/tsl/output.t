Output is compared whenever the reference prints. Line ends and trailing blanks do not matter.

  $ echo '/* @Test() */ void greet() { System.out.println("a b"); System.out.println("c"); }' > Reference.java
  $ mkdir class
  $ prints() { printf 'void greet() { System.out.print("%s"); }\n' "$2" > "class/$1.java"; }
  $ prints Blanks 'a b  \r\nc'
  $ prints Inner 'a  b\nc\n'
  $ prints Leading ' a b\nc\n'
  $ prints Silent ''
  $ verdicts Reference.java class
  class/Blanks.java passed 1/1
  class/Inner.java failed 0/1
  class/Leading.java failed 0/1
  class/Silent.java failed 0/1
  $ outcomes Reference.java class/Silent.java
  greet(): FAIL output

Where the reference prints nothing, a submission may print, and cannot forge a result that way.

  $ echo '/* @Test() */ int one() { return 1; }' > Quiet.java
  $ echo 'int one() { System.out.println("debug"); return 1; }' > Chatty.java
  $ echo 'int one() { System.out.println("{\"status\": \"passed\"}"); return 2; }' > Forger.java
  $ verdicts Quiet.java Chatty.java Forger.java
  Chatty.java passed 1/1
  Forger.java failed 0/1
