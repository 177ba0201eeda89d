Objects compare by one rule in a scenario, a `@Test` and `@Explore`. Equal fields settle it, whatever toString says.

  $ . "$ROOT/tests/cases/command/comparing/answers.sh"
  $ vec() { echo "class Vec { private int x, y; public Vec(int x, int y) { this.x = x; this.y = y; } public Vec plus(Vec o) { return new Vec(x $1 o.x, y $1 o.y); } static Vec sum(int n) { return new Vec(1, 2).plus(new Vec(n, 4)); } $2 }"; }
  $ TEXT='public String toString() { return "(" + x + "," + y + ")"; }' OWN='public String toString() { return "Vec[" + x + ", " + y + "]"; }'
  $ reference "/* @Scenario(\"plus\") { Vec a = new Vec(1, 2); a.plus(new Vec(3, 4)); } */ $(vec + "$TEXT")"
  $ answers "$(vec +)" "$(vec + "$OWN")" "$(vec -)" "$(vec - "$TEXT")"
  passed passed failed failed
  $ reference "$(vec + | sed 's|static Vec sum|/* @Test(3) */ &|')"; answers "$(vec + "$OWN")" "$(vec -)"
  passed failed
  $ reference "/* @Explore */ $(vec + 'public int x() { return x; }')"; answers "$(vec + 'public int x() { return x; }')" "$(vec - 'public int x() { return x; }')"
  passed failed

With other fields, the observers that both classes have decide. They must account for every field.

  $ other() { echo "class Vec { private int[] at; Vec(int x, int y) { at = new int[] {x, y}; } static Vec sum(int n) { return new Vec($1); } $2 }"; }
  $ X='int x() { return at[0]; }' Y='int y() { return at[1]; }'
  $ reference "$(vec + "int x() { return x; } int y() { return y; } $TEXT" | sed 's|static Vec sum|/* @Test(3) */ &|')"
  $ answers "$(other '4, 6' "$X $Y")" "$(other '4, 7' "$X $Y")" "$(other '5, 6' "$X")" "$(other '4, 7' "$X")" "$(other '4, 6')"
  passed failed failed unsupported unsupported
  $ messages Reference.java class/12.java
  Expected the result (4,6), but found Vec{at=[4, 7]}. Its `y()` gives 7, but should give 6.
  $ SHOWS='public String toString() { return "(" + at[0] + "," + at[1] + ")"; }' FORMAT='public String toString() { return Arrays.toString(at); }'
  $ answers "$(other '4, 6' "$SHOWS")" "$(other '4, 7' "$SHOWS")" "$(other '4, 6' "$FORMAT")" "$(other '4, 7' "$FORMAT")"
  passed failed unsupported failed

A field that the reference lacks may change what the rest mean.

  $ answers "$(vec + "private double length; $OWN")" "$(vec + 'private int sign = -1; int x() { return sign * x; }')"
  passed unsupported

Private storage is free: another capacity, another container, and a capacity kept in a field.

  $ bag() { echo "class Bag { private $1; private int size; void add(int x) { $2; size++; } int size() { return size; } $3 /* @Test(3) */ static Bag upTo(int n) { Bag b = new Bag(); for (int i = 1; i <= n; i++) b.add(${4-i}); return b; } }"; }
  $ ARRAY='public String toString() { return Arrays.toString(Arrays.copyOf(data, size)); }' LIST='public String toString() { return data.toString(); }'
  $ reference "$(bag 'int[] data = new int[10]' 'data[size] = x' "$ARRAY")"
  $ answers "$(bag 'List<Integer> data = new ArrayList<>()' 'data.add(x)' "$LIST")" "$(bag 'int[] data = new int[16]' 'data[size] = x' "$ARRAY")" "$(bag 'List<Integer> data = new ArrayList<>()' 'data.add(x)' "$LIST" 'i * i')"
  passed passed failed
  $ reference "$(bag 'int capacity = 10; private int[] data = new int[capacity]' 'data[size] = x')"
  $ answers "$(bag 'int capacity = 16; private int[] data = new int[capacity]' 'data[size] = x')" "$(bag 'List<Integer> items = new ArrayList<>()' 'items.add(x)')" "$(bag 'int[] data = new int[16]' 'data[size] = x' '' 'i + 1')"
  passed passed failed

A size does not vouch for a list's contents.

  $ list() { echo "class Bag { private List<Integer> $1 = new ArrayList<>(); int size() { return $1.size(); } /* @Test() */ static Bag f() { Bag b = new Bag(); b.$1.addAll(List.of($2)); return b; } }"; }
  $ reference "$(list data '1, 2')"; answers "$(list items '1, 2')" "$(list data '1, 3')" "$(list items '1, 3')"
  passed failed unsupported

Linked nodes of another class, or a list in their place, may hold the same. A count or a tail is only bookkeeping.

  $ chain() { echo "class L { private static class N { int $1; N next; } private N $2; $3 int get(int i) { return 0; } /* @Test() */ static L f() { L l = new L(); for (int v : new int[] {$4}) { N n = new N(); n.$1 = v; n.next = l.$2; l.$2 = n; $5 } return l; } }"; }
  $ reference "$(chain value head 'private N tail; private int size;' '3, 0, 1' 'l.size++; if (l.tail == null) l.tail = n;')"
  $ answers "$(chain data first '' '3, 0, 1')" 'class L { private List<Integer> all = List.of(1, 0, 3); static L f() { return new L(); } }' "$(chain value head '' '3, 0, 2')" "$(chain data first '' '1, 0, 3')"
  passed passed failed unsupported

Other numbers are not.

  $ marks() { echo "class M { private List<Integer> marks = List.of(1, 2); private int $1; /* @Test() */ static M f() { return new M(); } }"; }
  $ reference "$(marks 'bonus = 50')"; answers "$(marks 'extra = 50')" "$(marks 'extra = 40')"
  passed unsupported

Where `peek()` agrees, a stack may count from 0 or -1, clear what it pops, or grow the other way.

  $ stack() { echo "class S { $1 /* @Test() */ static S f() { S s = new S(); s.push($2); s.push(5); s.push(6); s.pop(); return s; } }"; }
  $ CLEARS='private int[] d = new int[4]; private int top; void push(int x) { d[top++] = x; } void pop() { d[--top] = 0; } int peek() { return d[top - 1]; }'
  $ DEQUE='private Deque<Integer> d = new ArrayDeque<>(); void push(int x) { d.push(x); } void pop() { d.pop(); } int peek() { return d.peek(); }'
  $ reference "$(stack 'private int[] d = new int[10]; private int top = -1; void push(int x) { d[++top] = x; } void pop() { top--; } int peek() { return d[top]; }' 4)"
  $ answers "$(stack "$CLEARS" 4)" "$(stack "$DEQUE" 4)" "$(stack "$CLEARS" 3)"
  passed passed failed

Iteration is an observer. A method that changes the object is none, and looking leaves the scenario as it was.

  $ pile() { echo "class Pile implements Iterable<Integer> { private $1 items = new $1(); Pile push(int x) { items.$2; return this; } int pop() { return items.$3; } int drop() { $4; return 1; } public Iterator<Integer> iterator() { return items.iterator(); } $5 }"; }
  $ reference "/* @Scenario(\"s\") { Pile p = new Pile(); p.push(1); p.push(2); p.pop(); p.pop(); } */ $(pile 'ArrayList<Integer>' 'add(x)' 'removeLast()' 'pop()' 'public String toString() { return "pile"; }')"
  $ answers "$(pile 'ArrayDeque<Integer>' 'addLast(x)' 'removeLast()' 'if (true) return 7' 'public String toString() { items.clear(); return "pile"; }' | sed s/items/all/g)" "$(pile 'ArrayDeque<Integer>' 'addFirst(x)' 'removeFirst()' 'pop()' | sed s/items/all/g)"
  passed failed

An observer that assay cannot run, or that never ends, gives no answer and costs nothing.

  $ reference "$(vec + 'int x() { return x; }' | sed 's|static Vec sum|/* @Test(3) */ &|')"
  $ answers "$(vec + 'int x() { while (y > 0) {} return x; }')" "$(vec + 'int x() { System.exit(1); return x; }')"
  passed passed

How far a scanner or a reader has read is not compared.

  $ reference '/* @Test(new Scanner("1 2 3\\n")) */ static void printSum(Scanner in) { int t = 0; while (in.hasNextInt()) t += in.nextInt(); System.out.println(t); }'
  $ answers 'static void printSum(Scanner in) { int t = 0; for (String w : in.nextLine().split(" ")) t += Integer.parseInt(w); System.out.println(t); }' 'static void printSum(Scanner in) { System.out.println(in.nextInt()); }'
  passed failed
  $ outcomes Reference.java Reference.java
  printSum(new Scanner("1 2 3\n")): pass
