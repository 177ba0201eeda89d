A small number has no absolute slack, even beside a subtraction that cancels.

  $ . "$ROOT/tests/cases/command/comparing/answers.sh"
  $ force() { echo "/* @Test(2, 3, 5, 5, 9) */ static double force(double m, double n, double x, double y, double z) { return $1; }"; }
  $ reference "$(force '6.674e-11 * m * n / ((x - y) * (x - y) + z * z)')"
  $ answers "$(force 'm * n / z / z * 6.674e-11')" "$(force 0)" "$(force '6.674e-11 * m * n / z')"
  passed failed failed
  $ reference "$(force '1e-30 * m / (x - y + z)')"; answers "$(force 'm / z * 1e-30')" "$(force 0)"
  passed failed

What is left after larger numbers cancel is noise, however it is scaled and wherever it is kept.

  $ f() { echo "/* @Test($1) */ static $2 f(double a, double b, double c) { return $3; }"; }
  $ same() { reference "$(f "$1" "$2" "$3")"; answers "$(f "$1" "$2" "$4")" "$(f "$1" "$2" "$5")"; }
  $ same '0.1, 0.2, 0.3' double 'a + b - c' 'a + (b - c)' 6.7e-11
  passed failed
  $ same '0.3, 0.1, 0.2' double 'a - b - c' 'a - (b + c)' 1e-9
  passed failed
  $ same '0.1, 0.2, 0.3' double '(a + b - c) * 1e6' 0 0.001
  passed failed
  $ same '180, 0, 0' double 'Math.sin(Math.toRadians(a))' 0 6.7e-11
  passed failed
  $ same '0, 0, 0' 'double[]' 'new double[] {Math.cos(Math.PI / 2), 1e-17}' 'new double[] {0, 1e-17}' 'new double[] {0, 0}'
  passed failed
  $ same '0.1, 0.2, -0.3' 'List<Double>' 'List.of(DoubleStream.of(a, b, c).sum())' 'List.of(a + b + c)' 'List.of(1e-6)'
  passed failed
  $ same '0.1, 0.2, 0.3' float '(float) a + (float) b - (float) c' 0 0.001f
  passed failed

Another formula for a variance of zero has noise of its own. A jump in the disturbed run gives no slack.

  $ same '0.1, 0.1, 0.1' double 'Math.pow(a - (a + b + c) / 3, 2)' '(a * a + b * b + c * c) / 3 - Math.pow((a + b + c) / 3, 2)' 1e-9
  passed failed
  $ same '1000.25, 1000, 0' double 'Math.floor((a - b) * 100) / 100' 0.25 0.24
  passed failed

`@Expect` and scenarios have the same slack.

  $ reference '/* @Test() @Expect(0.0) */ static double f() { return Math.sin(Math.PI); }'; answers 'static double f() { return 0; }'
  passed
  $ till() { echo "class Till { private double sum; void add(double x) { sum += x; } double sum() { return $1; } }"; }
  $ reference "/* @Scenario(\"s\") { Till t = new Till(); t.add(0.1); t.add(0.2); t.add(-0.3); t.sum(); } */ $(till sum)"
  $ answers "$(till 'Math.round(sum * 100) / 100.0')" "$(till 'sum + 1e-9')"
  passed failed
