@Tolerance sets the error allowed, relative or absolute, at any depth of a value.

  $ gives() { echo "/* @Test() $3 */ static double[] value() { return new double[] {$2}; }" > "$1"; }
  $ mkdir class; gives class/Absolute.java '0.009, 1000'; gives class/Relative.java '0, 1009'; gives class/Beyond.java '0.011, 1000'; gives class/Rounding.java '0, 1000.0000001'
  $ gives Reference.java '0, 1000' '@Tolerance(0.01)'; verdicts Reference.java class
  class/Absolute.java passed 1/1
  class/Beyond.java failed 0/1
  class/Relative.java passed 1/1
  class/Rounding.java passed 1/1
  $ gives Reference.java '0, 1000'; verdicts Reference.java class | grep passed
  class/Rounding.java passed 1/1
  $ gives Reference.java '0, 1000' '@Tolerance(0)'; verdicts Reference.java class | grep -c passed
  0
  [1]
