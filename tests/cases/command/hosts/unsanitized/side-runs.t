A grade also rests on runs of the reference. Where one of those does not fit, there is no score either.

  $ . "$ROOT/tests/cases/command/hosts/hosts.sh"

The condition of an `@Accept` has no room for the answer of a second class in the submission, which does better.

  $ cat > Accepts.java <<'END'
  > class Size {
  >     // @Test(1) @Test(2) @Accept(fits(result))
  >     static int f(int n) { return n; }
  >     static boolean fits(int size) { return new byte[size << 20].length > 0; }
  > }
  > END
  $ mkdir both; echo 'class Size { static int f(int n) { return n % 2; } }' > both/Size.java
  $ echo 'class Other { static int f(int n) { return 200; } }' > both/Other.java
  $ mkdir class; mv both class
  $ results Accepts.java class; under -v 300000 results Accepts.java class
  class/both unsupported null: the class Other in class/both/Other.java does better than the code that was taken for the answer
  class/both error null: this host allows too little memory for this code: 292 MB (ulimit -v)

It has none for the reference's own answer, which is no flaw of the reference.

  $ sed 's/@Test(2)/@Test(200)/' Accepts.java > Heavy.java
  $ results Heavy.java Heavy.java; under -v 300000 assay check Heavy.java Heavy.java
  Heavy.java passed 2
  Heavy.java: error: this host allows too little memory for this code: 292 MB (ulimit -v)
  [3]

The reference's results with other random numbers do not fit. That must not leave students fewer bugs to catch.

  $ cat > Fare.java <<'END'
  > // @GradeTests
  > class Fare {
  >     static int of(int age) { return age < 5 ? 0 : 10; }
  >     static int twice(int n) { new java.util.Random().nextInt(); return 2 * n; }
  > }
  > END
  $ cat > FareTest.java <<'END'
  > import static org.junit.jupiter.api.Assertions.assertEquals;
  > class FareTest { @org.junit.jupiter.api.Test void young() { assertEquals(0, Fare.of(4)); assertEquals(10, Fare.of(5)); } }
  > END
  $ results Fare.java FareTest.java | cut -d ' ' -f 2; under -f 80 assay check Fare.java FareTest.java 2>&1 | head -1
  failed
  Fare.java:1:4: error: this host allows too small a file for this code's results: 40 KB (ulimit -f)

An alternative does not fit on a generated input. That does not make the input an unfair one.

  $ cat > Two.java <<'END'
  > // @Test(1) @Explore
  > static int f(int n) { return n == 7 ? 1 : 0; }
  > // @Alternative(f)
  > static int g(int n) { if (n == 7) System.out.print("x".repeat(60000)); return f(n); }
  > END
  $ results Two.java Two.java; under -f 80 assay check Two.java Two.java
  Two.java passed 2
  Two.java: error: this host allows too small a file for this code's results: 40 KB (ulimit -f)
  [3]

The judge names the limit even where it has no room to write its report, or too little stack.

  $ for size in $(seq 4096 4096 40960); do under -d "$size" assay grade Accepts.java class 2>&1 | grep -c 'ulimit -d'; done | sort -u
  1
  $ under -s 64 assay check Accepts.java Accepts.java
  assay: this host allows too little stack: 64 KB (ulimit -s); assay needs 128 KB
  [3]
