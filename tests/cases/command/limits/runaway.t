Runaway code ends its own test, with a message that names the line. The other tests still run.

  $ echo '/* @Test(0) @Test(1) @Test(2) */ int f(int n) { return n; }' > Reference.java
  $ try() { printf 'int f(int n) {\n  if (n != 1) return n;\n  %s\n}\n' "$1" > S.java; assay check --format json Reference.java S.java > report; jq -c '[.tests[].passed]' report; jq -r '.tests[1].checks[0].message' report | grep -oE "$2|line [0-9]+" | xargs; }
  $ try 'while (true) {}' 'never ends'
  [true,false,true]
  never ends line 3
  $ try 'for (long i = 0; i >= 0; i++) {} return 1;' 'too slow or endless'
  [true,false,true]
  too slow or endless line 3
  $ try 'return f(n) + 1;' StackOverflowError
  [true,false,true]
  StackOverflowError line 3
  $ try 'while (true) System.out.println("flood of output");' 'more than 1 MB'
  [true,false,true]
  more than 1 MB line 3
  $ try 'return new long[Integer.MAX_VALUE].length;' OutOfMemoryError
  [true,false,true]
  OutOfMemoryError line 3
  $ try 'for (String text = "x";;) text += text;' OutOfMemoryError
  [true,false,true]
  OutOfMemoryError line 3
  $ try 'System.exit(7); return 1;' 'System.exit\(7\)'
  [true,false,true]
  System.exit(7) line 3
  $ try 'return (int) java.util.stream.IntStream.generate(() -> 1).filter(x -> x < 0).count();' 'too slow or endless'
  [true,false,true]
  too slow or endless line 3

A step or output limit cannot be caught.

  $ try 'try { for (long i = 0; i >= 0; i++) {} } catch (Throwable stop) {} finally { return 1; }' 'too slow or endless'
  [true,false,true]
  too slow or endless line 3
  $ try 'try { System.out.print("x".repeat(2000000)); } catch (Throwable stop) {} return 1;' 'more than 1 MB'
  [true,false,true]
  more than 1 MB line 3
