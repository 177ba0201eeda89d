A student's own test or scratch file does not cost the grade, as long as the tested code does not use it.

  $ cat > Reference.java <<'END'
  > class Doubler {
  >     // @Test(2)
  >     static int twice(int n) { return 2 * n; }
  > }
  > END
  $ put() { mkdir -p "class/$(dirname "$1")"; echo "$2" > "class/$1"; }
  $ right='class Doubler { static int twice(int n) { return Adder.add(n, n); } } // See Scratch'
  $ adder='class Adder { static int add(int a, int b) { return a + b; } }'
  $ for name in junit syntax gui old-copy; do put $name/Doubler.java "$right"; put $name/Adder.java "$adder"; done
  $ put junit/DoublerTest.java 'import org.junit.Test; class DoublerTest { @Test void works() { assert Doubler.twice(1) == 2; } }'
  $ put syntax/Scratch.java 'class Scratch { void f( { return twice(1) '
  $ put gui/Window.java 'class Window extends javax.swing.JFrame {}'
  $ put old-copy/Old.java 'class Old { static int twice(int n) { return n +; } }'

The class need not have the reference's name.

  $ put renamed/Mine.java 'class Mine { static int twice(int n) { return n + n; } }'
  $ put renamed/Try.java 'class Try { int x = Mine.twice("1"); }'

A broken file that is used, or that is the answer itself, still counts.

  $ put used/Doubler.java "$right"
  $ put used/Adder.java 'class Adder { static int add(int a, int b) { return a + b } }'
  $ put broken/Doubler.java 'class Doubler { static int twice(int n) { return n + n } }'
  $ put broken/Old.java 'class Old { static int twice(int n) { return n + n; } }'

Between two answers, a person must choose.

  $ put two/Doubler.java 'class Doubler { static int twice(int n) { return n + n; } }'
  $ put two/backup/Doubler.java 'class Doubler { static int twice(int n) { return n; } }'
  $ assay grade --format jsonl Reference.java class | jq -r '"\(.submission) \(.status) \(.left_out // [] | join(" "))" | rtrimstr(" ")'
  class/broken compile-error class/broken/Old.java
  class/gui passed class/gui/Window.java
  class/junit passed class/junit/DoublerTest.java
  class/old-copy passed class/old-copy/Old.java
  class/renamed passed class/renamed/Try.java
  class/syntax passed class/syntax/Scratch.java
  class/two unsupported
  class/used compile-error
  $ messages Reference.java class/two
  either class/two/Doubler.java or class/two/backup/Doubler.java may be the answer, and they do not compile together

A class that scenarios test is found by its name, or else by its methods.

  $ cat > Scenario.java <<'END'
  > // @Scenario("counts") { Counter c = new Counter(); c.add(); c.total(); }
  > class Counter { private int n; void add() { n++; } int total() { return n; } }
  > END
  $ put tally/Tally.java 'class Tally { int k; void add() { k++; } int total() { return k; } }'
  $ put tally/Demo.java 'class Demo { void main() { new Tally().add() } }'
  $ outcomes Scenario.java class/tally
  counts: pass
