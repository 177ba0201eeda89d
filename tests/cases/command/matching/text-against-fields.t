A toString decides only where the fields do not contradict it. `list FIELD FORMAT LENGTH START MORE` writes a program.

  $ list() { echo "class Node { Node next; int $1; $5 public String toString() { return \"$2\" + $1; } } class L { /* @Test() */ static Node f() { Node head = null; for (int i = $3; i > 0; i--) { Node node = new Node(); node.$1 = i + $4; node.next = head; head = node; } return head; } }"; }
  $ found() { list "$@" > Found.java; verdicts Reference.java Found.java; }
  $ list value 'Node ' 3 0 > Reference.java
  $ found data 'Node ' 3 0
  Found.java passed 1/1
  $ found data 'Node ' 3 1
  Found.java failed 0/1

A caller can follow `next`, so a shorter list is wrong whatever its text. Another text for the right one gives no verdict.

  $ found data 'Node ' 1 0
  Found.java failed 0/1
  $ found data '#' 3 0
  Found.java unsupported null/1
  $ found data 'Node ' 1 0 'Node previous;'
  Found.java failed 0/1
  $ found data 'Node ' 3 0 'Node previous;'
  Found.java passed 1/1

A difference deep in a list is found.

  $ list value 'Node ' 5000 0 | sed 's/public String toString/String text/' > Reference.java
  $ sed 's/= i + 0/= i == 4000 ? 0 : i/' Reference.java > Found.java
  $ messages Reference.java Found.java | grep -o 'The first difference.*'
  The first difference is at .next (× 3999).value: expected 4000, but found 0.
