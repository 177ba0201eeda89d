Seeded bugs in a linked list, a search tree and a graph search are each found with a smallest input.

  $ mutant() { sed "$2" "$1" > Attempt.java; ! cmp -s "$1" Attempt.java || echo "no edit"; }
  $ smallest() {
  >   mutant "$1" "$3"
  >   assay duel --method "$2" --format json "$1" Attempt.java | jq -r '[.rows[] | select(.match | not).arguments] | first'
  > }

  $ cat > Lists.java <<'END'
  > class ListNode { int value; ListNode next; ListNode(int value) { this.value = value; } }
  > class Lists {
  >     static ListNode without(ListNode head, int unwanted) {
  >         while (head != null && head.value == unwanted) head = head.next;
  >         for (ListNode node = head; node != null; node = node.next)
  >             while (node.next != null && node.next.value == unwanted) node.next = node.next.next;
  >         return head;
  >     }
  >     static boolean isSorted(ListNode node) {
  >         return node == null || node.next == null || node.value <= node.next.value && isSorted(node.next);
  >     }
  >     // @Assume(isSorted(head))
  >     static int distinct(ListNode head) {
  >         int count = 0;
  >         for (ListNode node = head; node != null; node = node.next)
  >             if (node.next == null || node.value != node.next.value) count++;
  >         return count;
  >     }
  > }
  > END
  $ smallest Lists.java without 's/while (head/if (head/'
  n1, 0 where { ListNode n1 = new ListNode(0), n2 = new ListNode(0); n1.next = n2; }
  $ smallest Lists.java without 's/while (node.next/if (node.next/'
  n1, 0 where { ListNode n1 = new ListNode(1), n2 = new ListNode(0), n3 = new ListNode(0); n1.next = n2; n2.next = n3; }
  $ smallest Lists.java distinct 's/return count/return Math.min(count, 5)/'
  n1 where { ListNode n1 = new ListNode(0), n2 = new ListNode(1), n3 = new ListNode(2), n4 = new ListNode(3), n5 = new ListNode(4), n6 = new ListNode(5); n1.next = n2; n2.next = n3; n3.next = n4; n4.next = n5; n5.next = n6; }

This edit matters only to a list that the `@Assume` rules out.

  $ smallest Lists.java distinct 's/node.value != node.next.value/node.value < node.next.value/'
  null

  $ cat > Trees.java <<'END'
  > class TreeNode { int key; TreeNode left, right; TreeNode(int key) { this.key = key; } }
  > class Trees {
  >     static boolean isWithin(TreeNode node, long low, long high) {
  >         return node == null || low < node.key && node.key < high && isWithin(node.left, low, node.key) && isWithin(node.right, node.key, high);
  >     }
  >     // @Assume(isWithin(root, Long.MIN_VALUE, Long.MAX_VALUE))
  >     static TreeNode delete(TreeNode root, int key) {
  >         if (root == null) return null;
  >         if (key < root.key) root.left = delete(root.left, key);
  >         else if (key > root.key) root.right = delete(root.right, key);
  >         else if (root.left == null) return root.right;
  >         else if (root.right == null) return root.left;
  >         else {
  >             TreeNode next = root.right;
  >             while (next.left != null) next = next.left;
  >             root.key = next.key;
  >             root.right = delete(root.right, next.key);
  >         }
  >         return root;
  >     }
  >     // @Assume(isWithin(root, Long.MIN_VALUE, Long.MAX_VALUE))
  >     static int ancestor(TreeNode root, TreeNode p, TreeNode q) {
  >         if (p.key < root.key && q.key < root.key) return ancestor(root.left, p, q);
  >         return p.key > root.key && q.key > root.key ? ancestor(root.right, p, q) : root.key;
  >     }
  > }
  > END
  $ smallest Trees.java delete 's/while (next.left/if (next.left/'
  n1, 1 where { TreeNode n1 = new TreeNode(1), n2 = new TreeNode(0), n3 = new TreeNode(4), n4 = new TreeNode(3), n5 = new TreeNode(2); n1.left = n2; n1.right = n3; n3.left = n4; n4.left = n5; }
  $ smallest Trees.java delete 's/return root.left;/return null;/'
  n1, 0 where { TreeNode n1 = new TreeNode(0), n2 = new TreeNode(-1); n1.left = n2; }
  $ smallest Trees.java ancestor 's/ancestor(root.right, p, q)/root.right.key/'
  n1, n3, n4 where { TreeNode n1 = new TreeNode(0), n2 = new TreeNode(1), n3 = new TreeNode(3), n4 = new TreeNode(2); n1.right = n2; n2.right = n3; n3.left = n4; }

  $ cat > Graphs.java <<'END'
  > import java.util.*;
  > class Vertex { int label; List<Vertex> neighbours = new ArrayList<>(); Vertex(int label) { this.label = label; } }
  > class Graphs {
  >     static int distance(Vertex start, Vertex goal) {
  >         Map<Vertex, Integer> steps = new HashMap<>(Map.of(start, 0));
  >         Deque<Vertex> waiting = new ArrayDeque<>(List.of(start));
  >         while (!waiting.isEmpty()) {
  >             Vertex vertex = waiting.removeFirst();
  >             for (Vertex next : vertex.neighbours)
  >                 if (steps.putIfAbsent(next, steps.get(vertex) + 1) == null) waiting.addLast(next);
  >         }
  >         return steps.getOrDefault(goal, -1);
  >     }
  > }
  > END
  $ smallest Graphs.java distance 's/removeFirst/removeLast/'
  n1, n5 where { Vertex n1 = new Vertex(0), n2 = new Vertex(2), n3 = new Vertex(1), n4 = new Vertex(3), n5 = new Vertex(4); n4.neighbours.add(n5); n5.neighbours.add(n4); n2.neighbours.add(n4); n4.neighbours.add(n2); n3.neighbours.add(n5); n5.neighbours.add(n3); n1.neighbours.add(n3); n3.neighbours.add(n1); n1.neighbours.add(n2); n2.neighbours.add(n1); }
  $ smallest Graphs.java distance 's/putIfAbsent/put/'
  n1, n1 where { Vertex n1 = new Vertex(0), n2 = new Vertex(1); n1.neighbours.add(n2); n2.neighbours.add(n1); }
  $ smallest Graphs.java distance 's/goal, -1/goal, 0/'
  n1, n2 where { Vertex n1 = new Vertex(1), n2 = new Vertex(0); }

A list or a binary tree can be proved the same within a bound. A graph has none.

  $ bound() { assay duel --effort 10 --method "$2" "$1" "$1" | tail -1 | sed 's/ in [0-9,]* runs//; s/ up to.*//'; }
  $ bound Lists.java without; bound Trees.java ancestor; bound Graphs.java distance
  No difference for any input with lengths
  No difference for any input with objects
  No difference found. That is not a proof.

A row shows the statements below its values. As a `@Test` it has them after `where`, and it kills the bug.

  $ mutant Lists.java 's/while (head/if (head/'
  $ assay duel --method without Lists.java Attempt.java | grep -m1 -A1 diff
  [diff]  n1               0         ListNode{value=0, next=null}  null
        where ListNode n1 = new ListNode(0), n2 = new ListNode(0); n1.next = n2;
  $ for each in Lists:without Trees:delete Graphs:distance; do
  >   assay explore --fair --format tsl --method "${each#*:}" "${each%:*}.java" > "${each%:*}.txt"
  >   awk -v tests="${each%:*}.txt" "/static .* ${each#*:}\\(/ { while ((getline line < tests) > 0) print line } !/@Assume/" "${each%:*}.java" > "${each%:*}Suite.java"
  >   assay check --format json "${each%:*}Suite.java" "${each%:*}.java" | jq -r .status
  > done
  passed
  passed
  passed
  $ grep -m1 where Lists.txt
  // @Test(n1, 0 where { ListNode n1 = new ListNode(0), n2 = new ListNode(0); n1.next = n2; }) @Expect(null)
  $ status assay check ListsSuite.java Attempt.java
  1

Generated JUnit checks a linked result field by field, so it passes on the code and fails on the bug.

  $ mkdir right wrong; cp Lists.java right; cp Attempt.java wrong/Lists.java
  $ assay explore --fair --format java-test --method without Lists.java | tee right/ListsTest.java > wrong/ListsTest.java
  $ grep -m1 -A3 n2 right/ListsTest.java
          ListNode n1 = new ListNode(0), n2 = new ListNode(0);
          n1.next = n2;
          assertNull(Lists.without(n1, 0));
      }
  $ status assay test right; status assay test wrong
  0
  1

Each usual way to write a node is joined by its own means. `linked` prints the smallest input that has a second node.

  $ linked() {
  >   printf '%s\n' "import java.util.*; $1" "class P { static boolean f($2) { return $3; } }" > P.java
  >   assay explore --fair --effort 10 --method P.f --format json P.java | jq -r '[.rows[] | select(.result == "true").arguments] | first'
  > }
  $ linked 'record Cons(int first, Cons rest) {}' 'Cons list' 'list.rest() != null'
  new Cons(0, new Cons(0, null))
  $ linked 'class T { T left, right; char c; T(T right, char c, T left) { this.left = left; this.c = c; this.right = right; } }' 'T t' 't.left != null'
  new T(null, 'a', new T(null, 'a', null))
  $ linked 'class Node<E> { E item; Node<E> prev, next; }' 'Node<String> head' 'head.next.prev == head'
  n1 where { Node<String> n1 = new Node<>(), n2 = new Node<>(); n1.item = ""; n2.item = ""; n1.next = n2; n2.prev = n1; }
  $ linked 'class Node { private int v; private Node next; Node(int v) { this.v = v; } Node getNext() { return next; } void setNext(Node n) { next = n; } }' 'Node head' 'head.getNext() != null'
  n1 where { Node n1 = new Node(0), n2 = new Node(0); n1.setNext(n2); }
  $ linked 'class Node { int v; Node parent; List<Node> children; Node(int v) { this.v = v; } }' 'Node root' 'root.children.get(1).parent == root'
  n1 where { Node n1 = new Node(0), n2 = new Node(0), n3 = new Node(0); n1.children = new ArrayList<>(); n2.children = new ArrayList<>(); n3.children = new ArrayList<>(); n1.children.add(n2); n2.parent = n1; n1.children.add(n3); n3.parent = n1; }
  $ linked 'class City { private final Set<City> adjacent = new LinkedHashSet<>(); String name; boolean visited; City(String n) { name = n; }
  >   void connect(City other) { adjacent.add(other); other.adjacent.add(this); } int roads() { return adjacent.size(); } }' 'City[] all' 'all[0].roads() > 0'
  new City[] {n1, n2} where { City n1 = new City("a"), n2 = new City("b"); n1.connect(n2); }
  $ node='class Node { int v; Node next; Node(int v) { this.v = v; } }'
  $ linked "$node" 'List<Node> lists' 'lists.get(0) == null && lists.get(1).next != null'
  new ArrayList<>(Arrays.asList((Node) null, n1)) where { Node n1 = new Node(0), n2 = new Node(0); n1.next = n2; }
  $ linked "$node class Line { Node head, tail; int size; }" 'Line line' 'line.size == 2 && line.head.next == line.tail'
  line1 where { Node n1 = new Node(0), n2 = new Node(0); n1.next = n2; Line line1 = new Line(); line1.head = n1; line1.tail = n2; line1.size = 2; }
  $ linked "$node class Pile { private Node top; void push(int v) { Node n = new Node(v); n.next = top; top = n; } boolean isDeep() { return top.next != null; } }" 'Pile pile' 'pile.isDeep()'
  pile1 where { Pile pile1 = new Pile(); pile1.push(0); pile1.push(0); }

A class with a field that no rule gives a value is not joined, and nor is a ring.

  $ linked 'class Node { int key, height = 1; Node left, right; Node(int k) { key = k; } }' 'Node root' 'root.left != null'
  null
  $ linked 'class Node { int v; Node next, twin; Node(int v) { this.v = v; } }' 'Node head' 'head.next != null'
  null
  $ linked 'class Person { int age; Person spouse; Person(int a) { age = a; } }' 'Person p' 'p.spouse != null'
  null
  $ linked 'class Town { int id; List<Town> roads = new ArrayList<>(); Town(int i) { id = i; } }' 'Town t' 't.roads.size() > 0'
  null
  $ linked 'class Node { int v; Node next = this; Node(int v) { this.v = v; } }' 'Node head' 'head.next != head'
  null
  $ linked 'class Node { int v; Node next; Node(int v) { this.v = v; next = this; } }' 'Node head' 'head.next != head'
  null

A class under test that cannot add to itself is given its nodes. Nothing in the `setUp:` is a step.

  $ echo "$node class Line { Node head; int second() { return head == null || head.next == null ? -1 : head.next.v; } }" > Line.java
  $ smallest Line.java Line 's/head.next.v/head.v/'
  Line theLine = new Line(); setUp: { Node n1 = new Node(0), n2 = new Node(1); n1.next = n2; theLine.head = n1; } theLine.second();
  $ assay explore --fair --format java-test --method Line Line.java > right/LineTest.java; rm right/Lists*; cp Line.java right
  $ status assay test right; sed 's/head.next == null/true/' Line.java > right/Line.java; status assay test right
  0
  1

`graph`, `init` and `verify` make such inputs too.

  $ assay graph --method without --format json Lists.java | jq '[.. | .arguments? | strings | select(contains("n2.next = n3"))] | length > 0'
  true
  $ assay init --method without --out Drafted.java Lists.java | grep -o 'mutation.*'; status assay verify --update Drafted.java
  mutation 100% (12/12)
  0
  $ sed 's|static ListNode without|/* @Test(new ListNode(1), 1) @Test(new ListNode(1), 2) */ &|' Lists.java > Weak.java
  $ assay verify --update --mutate Weak.java | grep -m1 'add at'
          add at line 3: @Test(n1, 0 where { ListNode n1 = new ListNode(0), n2 = new ListNode(0); n1.next = n2; })

Only plain statements can follow `where`.

  $ echo '/* @Test(n where { int n = 1; return; }) */ static int f(int n) { return n; }' > Bad.java
  $ assay check Bad.java Bad.java 2>&1 | head -1
  Bad.java:1:31: error: only declarations, assignments and calls can follow `where`

A record from when only single nodes were made still verifies, and a changed answer is still drift.

  $ echo "$node class Rec { /* @Explore */ static int count(Node n) { return n == null ? 0 : 1 + count(n.next); } }" > Rec.java
  $ cat > Rec.java.assay <<'END'
  > assay record 1
  > method Rec.count(Node)
  >   returns: int
  >   checks: result
  >   test of generated inputs
  >     chosen from code: #9066775247dd
  >   generated (Node{next=null, v=0})
  >     result: 1
  >   generated (Node{next=null, v=71961})
  >     result: 1
  >   generated (null)
  >     result: 0
  > end
  > END
  $ status assay verify Rec.java
  0
  $ sed -i 's/result: 0/result: 5/' Rec.java.assay; status assay verify Rec.java
  1

Two equal nodes in such a record are not taken for a list and its own node.

  $ echo "$node class Rec { /* @Explore */ static boolean has(Node head, Node node) { return head == node; } }" > Rec.java
  $ printf '%s\n' 'assay record 1' 'method Rec.has(Node, Node)' 'returns: boolean' 'checks: result' 'test of generated inputs' \
  >   'chosen from code: #ccf732e7807b' 'generated (Node{next=null, v=0}, Node{next=null, v=0})' 'result: false' end > Rec.java.assay
  $ status assay verify Rec.java
  0
