A call counts when a method calls itself, in a helper too. fib(5) makes 15 calls, 14 of them recursive.

  $ cat > Reference.java <<'END'
  > // @Test(5) @CountRecursiveCalls
  > static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
  > // @Test(4) @CountRecursiveCalls
  > static int sum(int n) { return sum(n, 0); }
  > static int sum(int n, int total) { return n == 0 ? total : sum(n - 1, total + n); }
  > // @Test(4) @CountRecursiveCalls
  > static boolean even(int n) { return n == 0 || odd(n - 1); }
  > static boolean odd(int n) { return n != 0 && even(n - 1); }
  > END
  $ counts Reference.java Reference.java
  pass fib(5) recursive_calls: 14 | 14
  pass sum(4) recursive_calls: 4 | 4
  pass even(4) recursive_calls: 0 | 0
