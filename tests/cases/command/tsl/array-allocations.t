Component types and lengths must be the same, in any order. `new int[2][3]` is three arrays.

  $ cat > Reference.java <<'END'
  > // @Test({1, 2, 3}) @CheckArrayAllocations
  > static void make(int[] a) { int[][] grid = new int[2][3]; char[] letters = new char[2]; }
  > END
  $ mkdir class
  $ body() { echo "void make(int[] a) { $2 } void many(int... values) {}" > "class/$1.java"; }
  $ body ByHand 'char[] c = {1, 2}; int[] x = new int[3], y = {1, 2, 3}; int[][] g = {x, y};'
  $ body Library 'int[][] g = {a.clone(), java.util.Arrays.copyOf(a, 3)}; "ab".toCharArray();'
  $ body Varargs 'int[][] g = new int[2][3]; char[] c = new char[2]; many(1, 2);'
  $ body WrongCount 'int[][] g = {new int[3], a}; char[] c = new char[2];'
  $ body WrongLength 'int[][] g = new int[2][3]; char[] c = new char[3];'
  $ body WrongType 'long[][] g = new long[2][3]; char[] c = new char[2];'
  $ verdicts Reference.java class
  class/ByHand.java passed 1/1
  class/Library.java passed 1/1
  class/Varargs.java passed 1/1
  class/WrongCount.java failed 0/1
  class/WrongLength.java failed 0/1
  class/WrongType.java failed 0/1
