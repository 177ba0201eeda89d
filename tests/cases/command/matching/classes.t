Objects compare by field where the fields have the same names, else by toString, else not at all.

  $ cat > Reference.java <<'END'
  > class Point { int x, y; Point(int x, int y) { this.x = x; this.y = y; } public String toString() { return x + "," + y; } }
  > class Geometry { /* @Test(1, 2) */ static Point make(int a, int b) { return new Point(a, b); } }
  > END
  $ mkdir class
  $ point() { echo "class $2 { int $3, $4; $2(int p, int q) { $3 = p; $4 = q; } $5 } class Mine { $2 make(int a, int b) { return new $2($6); } }" > "class/$1.java"; }
  $ point Fields Point y x '' 'b, a'
  $ point FieldsWrong Point x y '' 'b, a'
  $ point Renamed Spot x y '' 'a, b'
  $ point Text Point u v 'public String toString() { return u + "," + v; }' 'a, b'
  $ point TextWrong Point u v 'public String toString() { return u + "," + v; }' 'b, a'
  $ point Unknowable Point u v '' 'a, b'
  $ verdicts Reference.java class
  class/Fields.java passed 1/1
  class/FieldsWrong.java failed 0/1
  class/Renamed.java passed 1/1
  class/Text.java passed 1/1
  class/TextWrong.java failed 0/1
  class/Unknowable.java unsupported null/1

An argument is built from the submission's own class.

  $ cat > Lists.java <<'END'
  > class Node { Node next; Node(Node next) { this.next = next; } }
  > class Lists { /* @Test(new Node(new Node(null))) */ static int size(Node node) { return node == null ? 0 : 1 + size(node.next); } }
  > END
  $ sed 's/next/rest/g; s/Node/Link/g' Lists.java > Links.java
  $ verdicts Lists.java Links.java
  Links.java passed 1/1
