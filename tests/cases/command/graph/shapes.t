The graph of each kind of statement.

  $ cat > Shapes.java <<'END'
  > import java.io.*;
  > class Shapes {
  >     static void empty() {}
  >     static int loops(int[] a, int key) {
  >         int sum = 0;
  >         outer:
  >         for (int i = 0; i < a.length; i++) {
  >             if (a[i] < 0) continue;
  >             int j = 0;
  >             do {
  >                 if (a[j] == key) break outer;
  >             } while (++j < i);
  >             for (int x : a) sum += x;
  >         }
  >         while (true) {
  >             if (!(sum < key)) return sum;
  >             sum++;
  >         }
  >     }
  >     static int cases(int n, String s) {
  >         switch (n) {
  >             case 1:
  >             case 2: n++;
  >             case 3: n--; break;
  >         }
  >         return switch (s) {
  >             case "a", "b" -> n;
  >             default -> { int m = -n; yield m; }
  >         };
  >     }
  >     static int patterns(Object o) {
  >         switch (o) {
  >             case null -> { return 0; }
  >             case Integer i when i > 0 -> { return 1; }
  >             default -> { return o instanceof String s && s.isEmpty() ? 2 : 3; }
  >         }
  >     }
  >     static int tries(String s, int d) {
  >         int r = 0;
  >         try {
  >             r = Integer.parseInt(s);
  >             if (r < 0) throw new IllegalStateException();
  >             if (r == 7) return 0;
  >             r /= d;
  >         } catch (NumberFormatException e) {
  >             r = -1;
  >         } catch (ArithmeticException | IllegalStateException e) {
  >             return -2;
  >         } finally {
  >             d++;
  >         }
  >         return r;
  >     }
  >     static int resource(String s) throws IOException {
  >         try (Reader in = new StringReader(s)) {
  >             assert s.length() < 9;
  >             return in.read();
  >         }
  >     }
  >     static void constants(int n) {
  >         if (false) n++;
  >         if (n > 0 && false) n--;
  >         for (;;) {}
  >     }
  > }
  > END
  $ shape() { assay graph --criterion none --method "$@" Shapes.java; }
  $ shape empty
  empty(): 2 nodes, 1 edge, cyclomatic complexity 1
  
  node  line  code    edges
     0        source  -> 1
     1        sink
  $ shape loops
  loops(int[], int): 17 nodes, 22 edges, cyclomatic complexity 7
  
  node  line  code             edges
     0        source           -> 1
     1     5  int sum = 0
           7  int i = 0        -> 2
     2     7  i < a.length     T -> 3  F -> 12
     3     8  a[i] < 0         T -> 4  F -> 5
     4     8  continue         -> 11
     5     9  int j = 0        -> 6
     6    11  a[j] == key      T -> 7  F -> 8
     7    11  break outer      -> 12
     8    12  ++j < i          T -> 6  F -> 9
     9    13  for (int x : a)  T -> 10  F -> 11
    10    13  sum += x         -> 9
    11     7  i++              -> 2
    12    15  while (true)     -> 13
    13    16  sum < key        T -> 15  F -> 14
    14    16  return sum       -> 16
    15    17  sum++            -> 12
    16        sink

Cases that share their code make one edge, and one with no `break` falls through.

  $ shape cases
  cases(int, String): 9 nodes, 11 edges, cyclomatic complexity 4
  
  node  line  code                                                 edges
     0        source                                               -> 1
     1    21  switch (n)                                           1, 2 -> 2  3 -> 3  no case -> 4
     2    23  n++                                                  -> 3
     3    24  n--
          24  break                                                -> 4
     4    26  switch (s)                                           "a", "b" -> 5  default -> 6
     5    27  n                                                    -> 7
     6    28  int m = -n
          28  yield m                                              -> 7
     7    26  return switch (s) { case "a", "b" -> n; default ...  -> 8
     8        sink

A statement with a choice inside it stands after that choice.

  $ shape patterns
  patterns(Object): 11 nodes, 15 edges, cyclomatic complexity 6
  
  node  line  code                                                 edges
     0        source                                               -> 1
     1    32  switch (o)                                           null -> 3  Integer i -> 2  default -> 5
     2    34  i > 0                                                T -> 4  F -> 1
     3    33  return 0                                             -> 10
     4    34  return 1                                             -> 10
     5    35  o instanceof String s                                T -> 6  F -> 8
     6    35  s.isEmpty()                                          T -> 7  F -> 8
     7    35  2                                                    -> 9
     8    35  3                                                    -> 9
     9    35  return o instanceof String s && s.isEmpty() ? 2 ...  -> 10
    10        sink

A `throw` and a division lead only to the `catch` that takes them, and a call to any. Each way out passes the `finally`.

  $ shape tries
  tries(String, int): 13 nodes, 19 edges, cyclomatic complexity 8
  
  node  line  code                                                   edges
     0        source                                                 -> 1
     1    39  int r = 0                                              -> 2
     2    40  try
          41  r = Integer.parseInt(s)                                -> 3  throws -> 8  throws -> 9  throws -> 10
     3    42  r < 0                                                  T -> 4  F -> 5
     4    42  throw new IllegalStateException()                      throws -> 9
     5    43  r == 7                                                 T -> 6  F -> 7
     6    43  return 0                                               -> 10
     7    44  r /= d                                                 -> 10  throws -> 9
     8    45  catch (NumberFormatException e)
          46  r = -1                                                 -> 10
     9    47  catch (ArithmeticException | IllegalStateException e)
          48  return -2                                              -> 10
    10    49  finally
          50  d++                                                    -> 12  -> 11
    11    52  return r                                               -> 12
    12        sink
  $ shape resource
  resource(String): 7 nodes, 8 edges, cyclomatic complexity 3
  
  node  line  code                        edges
     0        source                      -> 1
     1    55  try                         -> 2
     2    56  s.length() < 9              T -> 4  F -> 3  throws -> 5
     3    56  throw new AssertionError()  throws -> 5
     4    57  return in.read()            -> 5
     5    55  in.close()                  -> 6
     6        sink

What constants rule out is not drawn, and a method need not reach its sink.

  $ shape constants
  constants(int): 4 nodes, 4 edges, cyclomatic complexity 2
  
  node  line  code      edges
     0        source    -> 1
     1    62  n > 0     T -> 2  F -> 2
     2    63  for (;;)  -> 2
     3        sink

A call's path follows exceptions too. One that no edge shows ends the path where it is thrown.

  $ path() { assay graph --format json --method "$1" --call "$2" Shapes.java | jq -r '.calls[0] | "\(.result): \(.path) \(.complete)"'; }
  $ path tries '"8", 2'
  4: 0 1 2 3 5 7 10 11 12 true
  $ path tries '"7", 2'
  0: 0 1 2 3 5 6 10 12 true
  $ path tries '"x", 2'
  -1: 0 1 2 8 10 11 12 true
  $ path tries '"-1", 2'
  -2: 0 1 2 3 4 9 10 12 true
  $ path tries '"8", 0'
  -2: 0 1 2 3 5 7 9 10 12 true
  $ path patterns '-1'
  3: 0 1 2 1 5 8 9 10 true
  $ path cases '2, "b"'
  2: 0 1 2 3 4 5 7 8 true
  $ path cases '0, null'
  throws NullPointerException: 0 1 4 false
  $ path loops '{1, -1, 2}, 2'
  4: 0 1 2 3 5 6 8 9 10 9 10 9 10 9 11 2 3 4 11 2 3 5 6 8 6 8 9 10 9 10 9 10 9 11 2 12 13 14 16 true

The checks of a reference change no path.

  $ sed 's|static int loops|/* @Test({1}, 1) @CountArrayReads @CountLoopIterations @CountComparisons */ &|' Shapes.java > Checked.java
  $ assay graph --method loops --call '{1, -1, 2}, 2' Shapes.java > plain.txt
  $ assay graph --method loops --call '{1, -1, 2}, 2' Checked.java | diff - plain.txt

The counts take in recursive calls, and the path is the outermost call's.

  $ echo 'static int fib(int n) { if (n < 2) return n; return fib(n - 1) + fib(n - 2); }' > Fib.java
  $ assay graph --call 5 Fib.java
  fib(int): 5 nodes, 5 edges, cyclomatic complexity 2
  
  node  line  code                            edges (times taken)
     0        source                          -> 1 (15)
     1     1  n < 2                           T -> 2 (8)  F -> 3 (7)
     2     1  return n                        -> 4 (8)
     3     1  return fib(n - 1) + fib(n - 2)  -> 4 (7)
     4        sink
  
    test 1  fib(5): 5  [0 1 3 4]

A guard that fails leads back to its switch. Each case is required on its own line.

  $ cat > Guards.java <<'END'
  > sealed interface Shape {}
  > record Square(int side) implements Shape {}
  > record Dot() implements Shape {}
  > static int size(Shape shape) {
  >     return switch (shape) {
  >         case Square s when s.side() > 0 && s.side() < 5 -> 1;
  >         case Square s when s.side() == 9 -> 2;
  >         case Square s -> 3;
  >         case Dot d -> 0;
  >     };
  > }
  > END
  $ assay graph --criterion decision Guards.java
  size(Shape): 11 nodes, 16 edges, cyclomatic complexity 7
  
  node  line  code                                                 edges
     0        source                                               -> 1
     1     5  switch (shape)                                       Square s -> 2  Square s -> 4  Square s -> 7  Dot d -> 8
     2     6  s.side() > 0                                         T -> 3  F -> 1
     3     6  s.side() < 5                                         T -> 5  F -> 1
     4     7  s.side() == 9                                        T -> 6  F -> 1
     5     6  1                                                    -> 9
     6     7  2                                                    -> 9
     7     8  3                                                    -> 9
     8     9  0                                                    -> 9
     9     5  return switch (shape) { case Square s when s.sid...  -> 10
    10        sink
  
  Decision coverage: 8 of 8 requirements met by 4 paths
    path 1  size(new Square(1)): 1  [0 1 2 3 5 9 10]
    path 2  size(new Square(9)): 2  [0 1 2 3 1 4 6 9 10]
    path 3  size(new Square(0)): 3  [0 1 2 1 4 1 7 9 10]
    path 4  size(new Dot()): 0  [0 1 8 9 10]
    met         line 6: `switch (shape)` takes Square s  (path 1)
    met         line 7: `switch (shape)` takes Square s  (path 2)
    met         line 8: `switch (shape)` takes Square s  (path 3)
    met         line 9: `switch (shape)` takes Dot d  (path 4)
    met         line 6: `s.side() > 0 && s.side() < 5` is true  (path 1)
    met         line 6: `s.side() > 0 && s.side() < 5` is false  (path 3)
    met         line 7: `s.side() == 9` is true  (path 2)
    met         line 7: `s.side() == 9` is false  (path 3)
  $ echo 'static int f(Integer n) { switch (n) { case Integer i when i > 5: return 1; default: return 2; } }' > Total.java
  $ assay graph --criterion decision Total.java
  f(Integer): 6 nodes, 7 edges, cyclomatic complexity 3
  
  node  line  code        edges
     0        source      -> 1
     1     1  switch (n)  Integer i -> 2  default -> 4
     2     1  i > 5       T -> 3  F -> 1
     3     1  return 1    -> 5
     4     1  return 2    -> 5
     5        sink
  
  Decision coverage: 4 of 4 requirements met by 2 paths
    path 1  f(6): 1  [0 1 2 3 5]
    path 2  f(0): 2  [0 1 2 1 4 5]
    met         line 1: `switch (n)` takes Integer i  (path 1)
    met         line 1: `switch (n)` takes default  (path 2)
    met         line 1: `i > 5` is true  (path 1)
    met         line 1: `i > 5` is false  (path 2)
