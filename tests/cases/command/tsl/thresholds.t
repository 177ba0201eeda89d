A threshold allows that much either way. Without one the counts must be equal.

  $ mkdir class
  $ for n in 3 4 5 6 7; do echo "void spin() { for (int i = 0; i < $n; i++) {} }" > class/$n.java; done
  $ (echo '// @Test() @CountLoopIterations(1)'; cat class/5.java) > Loose.java
  $ verdicts Loose.java class
  class/3.java failed 0/1
  class/4.java passed 1/1
  class/5.java passed 1/1
  class/6.java passed 1/1
  class/7.java failed 0/1
  $ (echo '// @Test() @CountLoopIterations'; cat class/5.java) > Exact.java
  $ verdicts Exact.java class | grep passed
  class/5.java passed 1/1
