A private class with another name is paired for the allocation checks, if there is only one way.

  $ bag() { echo "/* @Scenario(\"add\") { Bag bag = new Bag(); @CheckObjectAllocations @CheckArrayAllocations bag.add(); } */ class Bag { private static class $1 { } private static class $2 { } void add() { $3; } }"; }
  $ makes() { bag Cell Link "$1" > Found.java; verdicts Reference.java Found.java; }
  $ bag Node Pair 'new Node(); Object all = new Node[2]' > Reference.java
  $ makes 'new Cell(); Object all = new Cell[2]'
  Found.java passed 1/1
  $ makes 'new Cell(); new Cell(); Object all = new Cell[2]'
  Found.java failed 0/1
  $ makes 'new Cell(); Object all = new Cell[3]'
  Found.java failed 0/1
  $ makes 'new Object(); Object all = new Cell[2]'
  Found.java failed 0/1
  $ bag Node Pair 'new Node(); new Pair()' > Reference.java
  $ makes 'new Cell(); new Link()'
  Found.java unsupported null/1
  $ makes 'new Cell()'
  Found.java failed 0/1
