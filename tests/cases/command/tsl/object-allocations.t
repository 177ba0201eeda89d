`new` is counted for each class. Boxing, lambdas and `+` on strings are not.

  $ cat > Reference.java <<'END'
  > class Node {}
  > // @Test(1000) @CheckObjectAllocations
  > static void make(int n) { new Node(); new Node(); new StringBuilder(); }
  > END
  $ mkdir class
  $ body() { echo "class Node {} void make(int n) { $2 }" > "class/$1.java"; }
  $ body Hidden 'new StringBuilder(); new Node(); new Node(); Integer box = n; Runnable r = () -> {}; String s = "n" + n;'
  $ body OneMore 'new Node(); new Node(); new Node(); new StringBuilder();'
  $ body SameTotal 'new Node(); new StringBuilder(); new StringBuilder();'
  $ verdicts Reference.java class
  class/Hidden.java passed 1/1
  class/OneMore.java failed 0/1
  class/SameTotal.java failed 0/1
