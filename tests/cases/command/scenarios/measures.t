A check measures the one statement or block after it, and neither fixtures nor the scenario's own loops count.

  $ cat > Reference.java <<'END'
  > class Bag<T> {
  >     /*
  >     @Scenario("measured") {
  >         Bag<String> bag = filled(4);
  >         @CountArrayWrites
  >         bag.add("x");
  >         @CountLoopIterations @CountArrayReads(atMost)
  >         { bag.has("1"); for (int turn = 0; turn < 2; turn++) bag.has("none"); }
  >         @CountLoopIterations
  >         filled(2).has("0");
  >     }
  >     @Scenario("unmeasured") { filled(2).has("1"); }
  >     */
  >     boolean has(T item) { for (int at = 0; at < count; at++) if (items[at].equals(item)) return true; return false; }
  >     void add(T item) { items[count++] = item; }
  >     private Object[] items = new Object[8];
  >     private int count;
  > 
  >     // @Fixture
  >     static Bag<String> filled(int size) { Bag<String> bag = new Bag<>(); for (int item = 0; item < size; item++) bag.add("" + item); return bag; }
  > }
  > END
  $ cat > Backwards.java <<'END'
  > class Bag<E> {
  >     private Object[] data = new Object[8];
  >     private int size;
  >     boolean has(E item) { for (int at = size - 1; at >= 0; at--) if (data[at].equals(item)) return true; return false; }
  >     void add(E item) { data[size++] = item; }
  > }
  > END

Forwards takes 2 + 5 + 5 iterations, and backwards 4 + 5 + 5. The last statement takes 1 and 2.

  $ checks Reference.java Backwards.java
  pass measured result: every step as in the reference | every step as in the reference
  pass measured array_writes: 1 | 1
  FAIL measured loop_iterations: 12 | 14
  FAIL measured array_reads: 12 | 14
  FAIL measured loop_iterations: 1 | 2
  pass unmeasured result: every step as in the reference | every step as in the reference

A fixture builds the submission's own classes for a method's arguments too.

  $ cat > Reference.java <<'END'
  > class Node { int value; Node next; Node(int value, Node next) { this.value = value; this.next = next; } }
  > class Lists {
  >     // @Fixture
  >     static Node chain(int length) { return length == 0 ? null : new Node(length, chain(length - 1)); }
  >     // @Test(chain(3)) @CheckObjectAllocations
  >     static int sum(Node node) { return node == null ? 0 : node.value + sum(node.next); }
  > }
  > END
  $ cat > Renamed.java <<'END'
  > class Node { int data; Node link; Node(int d, Node l) { data = d; link = l; } }
  > class Lists { static int sum(Node n) { int s = 0; for (; n != null; n = n.link) s += n.data; return s; } }
  > END
  $ outcomes Reference.java Renamed.java
  sum(Node{value=3, next=Node{value=2, next=Node{value=1, next=null}}}): pass
