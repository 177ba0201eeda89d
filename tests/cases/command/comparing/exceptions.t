Where the reference throws a plain RuntimeException, a crash or a stub does not pass for it.

  $ . "$ROOT/tests/cases/command/comparing/answers.sh"
  $ first() { echo "/* @Test(new int[0]) */ static int first(int[] a) throws Throwable { $1; }"; }
  $ for plain in RuntimeException Exception Throwable; do reference "$(first "throw new $plain()")"; answers "$(first 'throw new IllegalArgumentException("none")')" "$(first 'return Arrays.stream(a).max().orElseThrow(IllegalStateException::new)')" "$(first 'return a[0]')" "$(first 'return Arrays.stream(a).max().getAsInt()')" "$(first 'throw new UnsupportedOperationException("TODO")')"; done
  passed passed failed failed failed
  passed passed failed failed failed
  passed passed failed failed failed
  $ messages Reference.java class/15.java
  The call threw UnsupportedOperationException at line 1: TODO. An exception is right here, but the method must check for this case and throw one of its own.
  $ reference "$(first 'throw new Error()')"; answers "$(first 'throw new AssertionError()')" "$(first 'return first(a)')"
  passed failed

A particular exception may come from anywhere.

  $ reference "$(first 'throw new IndexOutOfBoundsException()')"; answers "$(first 'return a[0]')"
  passed
