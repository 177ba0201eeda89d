A method is found by name and parameter types, and by nothing else.

  $ echo 'public class Sums { /* @Test(2, 3) */ public static int add(int a, int b) { return a + b; } }' > Reference.java
  $ mkdir class class/Folder class/Folder/src
  $ echo 'int add(int x, int y) { return x + y; }' > class/Bare.java
  $ echo 'class Main { static int add(int a, int b) { return Helper.plus(a, b); } }' > class/Folder/Main.java
  $ echo 'class Helper { static int plus(int a, int b) { return a + b; } }' > class/Folder/src/Helper.java
  $ echo 'class Made { int zero; Made() { zero = -1; } int add(int a, int b) { return a + b + zero + 1; } }' > class/Instance.java
  $ echo 'class A { long add(long a, long b) { return 0; } int add(int a, int b) { return a + b; } }' > class/Overloaded.java
  $ echo 'package week.one; public class Other { private static int add(int a, int b) { return a + b; } }' > class/Packaged.java
  $ verdicts Reference.java class
  class/Bare.java passed 1/1
  class/Folder passed 1/1
  class/Instance.java passed 1/1
  class/Overloaded.java passed 1/1
  class/Packaged.java passed 1/1

Of several classes that have it, the one named as in the reference is taken. Nothing is guessed.

  $ echo 'class Draft { int add(int a, int b) { return 0; } } class Sums { int add(int a, int b) { return a + b; } }' > Named.java
  $ sed s/Sums/Final/ Named.java > Unnamed.java
  $ verdicts Reference.java Named.java Unnamed.java
  Named.java passed 1/1
  Unnamed.java unsupported null/1
