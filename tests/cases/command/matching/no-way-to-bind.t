Code that may be right, but that a test cannot be bound to, gets no score.

  $ echo '/* @Scenario("s") { Box box = new Box(); box.get(); } */ class Box { int get() { return 1; } }' > Reference.java
  $ try() { echo "$1" > Found.java; verdicts Reference.java Found.java; messages Reference.java Found.java; }
  $ try 'class Box { int get() { return 1; } } void main() { }'
  Found.java unsupported null/1
  the test cannot make an object of Box, since it stands beside a bare `main`, which makes it an inner class
  The test could not be run: the test cannot make an object of Box, since it stands beside a bare `main`, which makes it an inner class.
  $ try 'class Outer { class Box { int get() { return 1; } } }'
  Found.java unsupported null/1
  the test cannot make an object of Box, since it is an inner class that is not static
  The test could not be run: the test cannot make an object of Box, since it is an inner class that is not static.
  $ try 'interface Box { int get(); } class IntBox implements Box { public int get() { return 1; } }'
  Found.java unsupported null/1
  the test cannot make an object of Box, since it is an interface
  The test could not be run: the test cannot make an object of Box, since it is an interface.
  $ try 'class One { int get() { return 1; } } class Other { int get() { return 1; } }'
  Found.java unsupported null/1
  both One and Other could stand for Box, and neither has that name
  The test could not be run: both One and Other could stand for Box, and neither has that name.

What is plainly missing still fails.

  $ try 'class Other { }'
  Found.java failed 0/1
  The test could not be run: there is no class Box, and no one class has its methods.

A method may be inherited from an abstract class, and a class may be named like one of the library's.

  $ echo 'class R { /* @Test(Arrays.asList(1, 2)) */ static int size(java.util.List<Integer> list) { return 2; } }' > Reference.java
  $ method='int size(java.util.List<Integer> list) { return list.size(); }'
  $ try "abstract class Base { $method } class Heir extends Base { }"
  Found.java passed 1/1
  $ try "class Arrays { $method }"
  Found.java passed 1/1
  $ try "class Sized { Sized(int unused) { } $method }"
  Found.java unsupported null/1
  size is not static, and no Sized can be made with `new Sized()` to call it on
  The test could not be run: size is not static, and no Sized can be made with `new Sized()` to call it on.

A student is not told the name of a method that only hidden tests use.

  $ echo 'class R { /* @Test(7) @Hidden */ int secret(int n) { return n; } }' > Reference.java
  $ try 'class A { int secret(int n) { return n; } } class B { int secret(int n) { return n; } }'
  Found.java unsupported null/1
  both A and B have secret(int), and neither is named R
  The test could not be run: both A and B have secret(int), and neither is named R.
  $ messages --audience student Reference.java Found.java
  a hidden test could not be judged, so a person must look at this submission
