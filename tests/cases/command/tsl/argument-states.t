The argument must pass through the same states, not just end in the same one.

  $ cat > Reference.java <<'END'
  > // @Test({1, 2, 3}) @TrackArgumentStates(values)
  > static void clear(int[] values) { for (int i = 0; i < values.length; i++) values[i] = 0; }
  > END
  $ echo 'void clear(int[] a) { zero(a, 0); zero(a, 1); zero(a, 1); zero(a, 2); } void zero(int[] b, int i) { b[i] = 0; }' > Forwards.java
  $ outcomes Reference.java Forwards.java
  clear([1, 2, 3]): pass
  $ echo 'void clear(int[] a) { for (int i = a.length - 1; i >= 0; i--) a[i] = 0; }' > Backwards.java
  $ outcomes Reference.java Backwards.java
  clear([1, 2, 3]): FAIL argument_states
