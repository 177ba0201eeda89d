  $ cat > R.java <<'END'
  > import java.util.*;
  > class R {
  >     // @Test({1, 2, 3}) @Points(2) @Test({}) @Hidden @CountLoopIterations(atMost 10%)
  >     static int sum(int[] a) { int sum = 0; for (int x : a) sum += x; return sum; }
  >     // @Test(x -> x + 1)
  >     static Set<Integer> some(java.util.function.IntUnaryOperator f) { return new HashSet<>(List.of(f.applyAsInt(15), 3, 10)); }
  >     // @Test({1, 2}) @TrackArgumentStates(a) @CheckArrayAllocations @Forbid(loops, Arrays.sort)
  >     static void show(int[] a) { a[0] = a.clone()[1]; System.out.println("one\ntwo"); }
  >     // @CheckComplexity(n -> n)
  >     static int count(int n) { int sum = 0; while (sum < n) sum++; return sum; }
  > }
  > /* @Scenario("steps") { Box box = new Box(); box.put(4); @CountSteps box.get(); box.self(); } */
  > class Box {
  >     int a, b = 2;
  >     void put(int n) { a = n; }
  >     int get() { return a; }
  >     Box self() { return this; }
  > }
  > END
  $ cp R.java Original

A missing record is a failure.

  $ assay verify R.java
  R.java: error: there is no record R.java.assay
        = hint: `assay verify --update` records the suite as it is now
  0 of 1 reference passed
  [1]
  $ assay verify --update R.java
  R.java: recorded 6 tests
  1 of 1 reference passed; 1 record written
  $ cat R.java.assay
  assay record 2
  # Written by `assay verify --update`. Commit it, and keep it from students.
  
  class Box
    checks: result
    scenario "steps"
      code: Box box=new Box();box.put(4);@CountSteps box.get();box.self();
      step box.get(): 4
      step box.self(): Box{a=4, b=2}
      checks of box.get(): steps
      steps of box.get(): 1
  
  method R.count(int)
    returns: int
    checks: result
    test (n->n)
      arguments at n = 8: 8
      growth: n
      result at n = 2: 2
      result at n = 3: 3
      result at n = 4: 4
      result at n = 5: 5
      result at n = 6: 6
      result at n = 7: 7
      result at n = 8: 8
  
  method R.show(int[])
    checks: result, side_effects, array_allocations, argument_states, forbidden
    forbidden: Arrays.sort, loops
    tracked parameter: 1
    test ([1, 2])
      result: returns
      arguments after: [2, 2]
      output: "one"
      output: "two"
      array_allocations: 1 of int[2]
      state: [1, 2]
      state: [2, 2]
  
  method R.some(IntUnaryOperator)
    returns: Set
    checks: result
    test (x->x+1)
      result: {3, 10, 16}
  
  method R.sum(int[])
    returns: int
    checks: result, loop_iterations(atMost 10%)
    test ([1, 2, 3])
      points: 2
      result: 6
      loop_iterations: 3
    test ([])
      hidden: yes
      result: 0
      loop_iterations: 0
  
  end
  $ assay verify R.java
  1 of 1 reference passed

Layout, order, names, the class of a collection and the spelling of an argument are no drift, and an update leaves the record alone.

  $ cp R.java.assay Kept
  $ cat > R.java <<'END'
  > import java.util.*;
  > /*
  > @Scenario("steps") {
  >     Box box = new Box();
  >     box.put( 4 );
  >     @CountSteps
  >     box . get ( ) ;
  >     box.self( // itself
  >     );
  > }
  > */
  > class Box { int b = 2, a; Box self() { return this; } int get() { return a; } void put(int n) { a = n; } }
  > class R {
  >     // @CheckComplexity(n->n)
  >     static int count(int limit) { int sum = 0; for (int i = 0; i < limit; i++) sum++; return sum; }
  >     // @Forbid(Arrays.sort, loops) @CheckArrayAllocations @Test({1, 2}) @TrackArgumentStates(all)
  >     static void show(int[] all) { all[0] = all.clone()[1]; System.out.println("one"); System.out.println("two"); }
  >     // @Test(x->x+1)
  >     static Set<Integer> some(java.util.function.IntUnaryOperator f) { return new TreeSet<>(List.of(f.applyAsInt(15), 3, 10)); }
  >     /** @CountLoopIterations(atMost 10%)
  >       * @Test(new int[0]) @Hidden @Hint("new")
  >       * @Test({1, 2, 1 + 2}) @Points(2) */
  >     static int sum(int[] values) { int total = 0; for (int i = 0; i < values.length; i++) total += values[i]; return total; }
  > }
  > END
  $ sed -i 's/$/\r/' R.java
  $ assay verify --update R.java; cmp Kept R.java.assay
  1 of 1 reference passed

Each change of meaning shows with its test, its old value and its new.

  $ edit() { sed "$1" Original > R.java; assay verify R.java | grep '^    [^ ]\|^      [-+]\|passed'; }
  $ sed 's/sum += x/sum += x * x/' Original > R.java; assay verify R.java
  R.java: error: the suite has drifted from its record R.java.assay
        = hint: if that is meant, `assay verify --update` records the suite as it is now
      method R.sum(int[]), test ([1, 2, 3])
        - result: 6
        + result: 14
  0 of 1 reference passed
  [1]
  $ edit 's/for (int x : a) sum += x/for (int x : a) for (int i = 0; i < x; i++) sum++/'
      method R.sum(int[]), test ([1, 2, 3])
        - loop_iterations: 3
        + loop_iterations: 9
  0 of 1 reference passed
  $ edit 's/atMost 10%/2/; s/@Points(2)//; s/@Hidden//; s/loops, //'
      method R.show(int[])
        - forbidden: Arrays.sort, loops
        + forbidden: Arrays.sort
      method R.sum(int[])
        - checks: result, loop_iterations(atMost 10%)
        + checks: result, loop_iterations(2)
      method R.sum(int[]), test ([1, 2, 3])
        - points: 2
      method R.sum(int[]), test ([])
        - hidden: yes
  0 of 1 reference passed
  $ edit 's/two/two\\nthree/; s/a.clone()\[1\]/a[1] + 1/'
      method R.show(int[]), test ([1, 2])
        - arguments after: [2, 2]
        + arguments after: [3, 2]
        + output (3): "three"
        - array_allocations: 1 of int[2]
        + array_allocations: none
        - state (2): [2, 2]
        + state (2): [3, 2]
  0 of 1 reference passed
  $ edit 's/while (sum < n) sum++/while (sum < n * n) sum++; sum \/= n/'
      method R.count(int), test (n->n)
        - growth: n
        + growth: n²
  0 of 1 reference passed
  $ edit 's/b = 2/b = 3/'
      class Box, scenario "steps"
        - step box.self(): Box{a=4, b=2}
        + step box.self(): Box{a=4, b=3}
  0 of 1 reference passed

Tests or methods that come or go make the record stale.

  $ sed 's/@Test({})/@Test({9})/; s/.*@CheckComplexity.*//' Original > R.java; assay verify R.java
  R.java: error: the record R.java.assay lists other tests than the suite
        = hint: if that is meant, `assay verify --update` records the suite as it is now
      method R.sum(int[]), test ([9]) is new
      method R.count(int) is gone
      method R.sum(int[]), test ([]) is gone
  0 of 1 reference passed
  [1]

An update shows what it accepts.

  $ assay verify --update R.java
  R.java: recorded 5 tests
      method R.sum(int[]), test ([9]) is new
      method R.count(int) is gone
      method R.sum(int[]), test ([]) is gone
  1 of 1 reference passed; 1 record written
  $ assay verify R.java
  1 of 1 reference passed

A change in the part of a value that is not shown is drift too: far into an array, a text, a long list of nodes or the output, or in a field that `toString` leaves out.

  $ cat > Original <<'END'
  > class Node { Node next; int value; public String toString() { return "node"; } }
  > class R {
  >     // @Test()
  >     static int[] array() { int[] a = new int[999]; a[998] = 1; return a; }
  >     // @Test()
  >     static String text() { return "x".repeat(999) + 1; }
  >     // @Test()
  >     static Node chain() { Node n = new Node(); n.next = n; n.value = 1; for (int i = 0; i < 99999; i++) { Node m = new Node(); m.next = n; n = m; } return n; }
  >     // @Test()
  >     static void lines() { for (int i = 0; i < 999; i++) System.out.println(i); System.out.println(1); }
  > }
  > END
  $ cp Original R.java; rm R.java.assay; assay verify --update R.java; wc -l < R.java.assay
  R.java: recorded 4 tests
  1 of 1 reference passed; 1 record written
  229
  $ sed 's/\([ (]\)1\([;)]\)/\12\2/' Original > R.java
  $ assay verify --format json R.java | jq -r '.references[].drift[] | "\(.subject) \(.fact) \(.old[-14:]) \(.new[-14:])"'
  method R.array() result  #626d5e88ceb2  #b734ac6f96b3
  method R.chain() result  #684c8cd6892b  #a273f30de959
  method R.lines() further output #feccec1c4906 #468a4db1a73b
  method R.text() result  #1bd8d8db1bba  #08c97dc93274

So is a list in place of an array, and a blank at the end of a value.

  $ printf '// @Test()\nstatic int[] f() { return new int[0]; }\n// @Test()\nstatic Object g() { return new StringBuilder("a"); }\n' > Original
  $ cp Original R.java; assay verify --update R.java > /dev/null
  $ edit 's/int\[\]/java.util.List<Integer>/; s/new int\[0\]/java.util.List.of()/; s/"a"/"a "/'
      method R.f()
        - returns: int[]
        + returns: List
      method R.f(), test ()
        - result: []
        + result: [] <list>
      method R.g(), test ()
        - result: a <StringBuilder>
        + result: a  <StringBuilder>
  0 of 1 reference passed

So is a change to what a test gives a submission, even where the reference's results stay the same.

  $ cat > Original <<'END'
  > import java.util.*;
  > class R {
  >     // @Fixture
  >     static Box filled() { Box box = new Box(); box.put(1); return box; }
  >     static int[] rising(int n) { int[] a = new int[n]; for (int i = 0; i < n; i++) a[i] = i; return a; }
  >     // @CheckComplexity(n -> rising(n))
  >     static int size(int[] a) { return a.length; }
  >     // @Alternative(size)
  >     static int counted(int[] a) { int n = 0; for (int x : a) n++; return n; }
  >     // @Test({1}, {1}) @TrackArgumentStates(first)
  >     static int same(int[] first, int[] second) { return 0; }
  >     // @Test(400000)
  >     static int slow(int n) { int i = 0; while (i < n) i++; return i; }
  >     enum Suit { RED } enum Colour { RED }
  >     // @Test()
  >     static List<Object> kinds() { return List.of(Suit.RED, new ArrayList<>(List.of(1)), 2); }
  >     // @Fixture
  >     static int unused() { return 8; }
  > }
  > class Box { void put(int n) {} int[] all() { return new int[] {7}; } }
  > /* @Scenario("s") { Box box = filled(); box.put(2); box.all(); } */
  > class Shelf {}
  > END
  $ cp Original R.java; rm R.java.assay; assay verify --update R.java | tail -1
  1 of 1 reference passed; 1 record written
  $ edit 's/put(2)/put(3)/'
      class Shelf, scenario "s"
        - code: Box box=filled();box.put(2);box.all();
        + code: Box box=filled();box.put(3);box.all();
  0 of 1 reference passed
  $ edit 's/put(1)/put(0)/'
      class Shelf, scenario "s"
        - fixtures: #95f69713828c
        + fixtures: #0a403547b265
  0 of 1 reference passed
  $ edit 's/a\[i\] = i/a[i] = -i/; s/States(first)/States(second)/'
      method R.same(int[], int[])
        - tracked parameter: 1
        + tracked parameter: 2
      method R.size(int[]), test (n->rising(n))
        - arguments at n = 8: [0, 1, 2, 3, 4, 5, 6, 7]
        + arguments at n = 8: [0, -1, -2, -3, -4, -5, -6, -7]
  0 of 1 reference passed

And to what it accepts: the growth of an alternative, the steps that a slow answer gets, or the kind of a value.

  $ edit 's/for (int x : a) n++/for (int x : a) { n++; for (int y : a) x++; }/; s/while (i < n) i++/i = n/'
      method R.size(int[]), test (n->rising(n))
        - [counted] growth: n
        + [counted] growth: n²
      method R.slow(int), test (400000)
        - step limit, roughly: 400000000
  0 of 1 reference passed
  $ edit 's/Suit.RED/Colour.RED/; s/int\[\] all() { return new int\[\] {7}/List<Integer> all() { return List.of(7)/'
      class Shelf, scenario "s"
        - step box.all(): [7]
        + step box.all(): [7] <list>
      method R.kinds(), test ()
        - result: [RED, [1], 2] <Suit> <list>
        + result: [RED, [1], 2] <Colour> <list>
  0 of 1 reference passed

The imports, a fixture's variables, one that no test calls and the width of a number make no difference.

  $ edit '1s/$/ import java.io.*;/; 4s/box/made/g; s/return 8/return 9/; s/)), 2)/)), 2L)/'
  1 of 1 reference passed
