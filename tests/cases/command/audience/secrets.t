A submission cannot bring what a hidden JUnit test holds into a test that students see.

  $ shown() { assay check --audience student "$@"; }
  $ mkdir course; cat > course/SumTest.java <<'END'
  > import static org.junit.jupiter.api.Assertions.*;
  > import org.junit.jupiter.api.*;
  > @TestMethodOrder(MethodOrderer.MethodName.class)
  > class SumTest {
  >     // @Hidden
  >     @Test void a() { assertEquals(7770, Sum.upTo(7770) * 0 + Sum.latest); }
  >     @Test void b() { assertEquals(6, Sum.upTo(3)); }
  >     // @CountLoopIterations(atMost)
  >     @Test void c() { assertEquals(10, Sum.upTo(4)); }
  > }
  > END
  $ answer() { echo "class Sum { static int latest, most; static int upTo(int n) { latest = n; most = Math.max(most, n); int sum = 0; $2 } }" > "$1"; }
  $ loop='for (int i = 1; i <= n; i++) sum += i;'
  $ answer course/Sum.java "$loop return sum;"

It is told what its code gives with no hidden test before it.

  $ answer Returns.java 'return most;'
  $ shown course Returns.java
  [pass] hidden test 1
  [fail] b
      Expected result: 6
      Found: 3
      This is checked on line 7 of SumTest.java.
        Returns.java:1:114  return most;
  [fail] c
      Expected result: 10
      Found: 4
      This is checked on line 9 of SumTest.java.
        Returns.java:1:114  return most;
  
  1 of 3 tests passed
  [1]

That holds for exceptions, counts and code that assay cannot run. The verdicts are JUnit's, though the second run's are not.

  $ answer Throws.java "if (most > n) throw new Error(\"\" + most); $loop return sum;"
  $ answer Counts.java 'for (int i = 1; i <= most; i++) if (i <= n) sum += i; return sum;'
  $ answer Stops.java "if (most > n) java.util.regex.Pattern.compile(\"a{\" + most + \"0}\"); $loop return sum;"
  $ answer Needs.java "$loop return most > 100 ? sum : 0;"
  $ verdicts course Throws.java Counts.java Stops.java Needs.java
  Throws.java failed 1/3
  Counts.java failed 2/3
  Stops.java unsupported null/3
  Needs.java passed 3/3
  $ for each in Throws Counts Stops Needs; do shown --format json course $each.java; done 2>&1 | grep -c '7,\?770'
  0
  [1]
  $ shown course Throws.java
  [pass] hidden test 1
  [fail] b
      Expected result: the test passes
      Found: not shown
      It goes this way only after hidden tests have run. Look for what your code keeps from one test to the next, as in a static field. Those tests may also have drawn random numbers, or run away in the same loop.
  [fail] c
      Expected result: the test passes
      Found: not shown
      It goes this way only after hidden tests have run. Look for what your code keeps from one test to the next, as in a static field. Those tests may also have drawn random numbers, or run away in the same loop.
  
  1 of 3 tests passed
  [1]

The instructor sees the reason, and the feedback files do not have it.

  $ assay check course Throws.java | grep -m2 '7770\|told' | cut -c 1-80
      Found: threw Error at line 1: 7770
      The student is told only: It goes this way only after hidden tests have run.
  $ assay grade course Throws.java Counts.java Stops.java --out results > /dev/null 2>&1; ls results/feedback | wc -l; cat results/feedback/* | grep -c '7,\?770'
  3
  0
  [1]

Stored results keep both views. The student's does not say where a test could not be judged.

  $ assay report results/results.jsonl --out again > /dev/null; diff -r results/feedback again/feedback
  $ grep -c '7,\?770' again/results.jsonl
  3
  $ shown course Stops.java 2>&1 | head -n 1
  Stops.java: error: unsupported: a test cannot be judged, for a reason that is not shown

A test may build on a hidden one. Its second run would only mislead.

  $ cp -r course builds; sed -i 's/assertEquals(6, Sum.upTo(3))/assertEquals(7770, Sum.most)/' builds/SumTest.java
  $ answer Forgets.java "most = -n; $loop return sum;"
  $ shown builds Forgets.java
  [pass] hidden test 1
  [fail] b
      Expected result: the test passes
      Found: not shown
      This test builds on hidden tests, so no more is shown.
  [pass] c
      Expected: at most 4 loop iterations
  
  2 of 3 tests passed
  [1]

So it does if the solution's counts rest on what a hidden test left.

  $ cp -r course counts; answer counts/Sum.java 'for (int i = most; i <= n; i++) sum++; return n * (n + 1) / 2;'
  $ answer Loops.java "$loop return sum;"; shown counts Loops.java | grep -A3 '] c'
  [fail] c
      Expected result: the test passes
      Found: not shown
      This test builds on hidden tests, so no more is shown.

With no solution that cannot be known, so a second run that fails in another way comes with a warning.

  $ rm builds/Sum.java; sed -i /@Count/d builds/SumTest.java
  $ answer Strays.java 'most++; return 1;'; shown builds Strays.java | grep -A1 Found
      Found: 0
      This is checked on line 7 of SumTest.java. That is how it goes without the hidden tests, which it may build on. After them it fails in another way.
  --
      Found: 1
      This is checked on line 8 of SumTest.java.

A project's data files are there in every test. The solution shows which of them students' code needs.

  $ mkdir -p files/provided; cat > files/SizeTest.java <<'END'
  > import static org.junit.jupiter.api.Assertions.*;
  > import java.nio.file.*;
  > import org.junit.jupiter.api.*;
  > @TestMethodOrder(MethodOrderer.MethodName.class)
  > class SizeTest {
  >     static String wanted;
  >     @BeforeAll static void read() throws Exception { wanted = Files.readString(Path.of("wanted.txt")); }
  >     // @Hidden
  >     @Test void a() throws Exception { assertEquals(wanted, Loud.of("secret.txt")); }
  >     @Test void b() throws Exception { assertEquals("OPEN", Loud.of("open.txt")); }
  > }
  > END
  $ for each in open secret; do printf $each > files/$each.txt; done; printf SECRET > files/wanted.txt; printf given > files/provided/given.txt
  $ answer() { echo "import java.nio.file.*; class Loud { static String read(String name) throws Exception { return Files.readString(Path.of(name)); }
  > $3
  > static String of(String name) throws Exception { return $2; } }" > "$1"; }
  $ answer files/Loud.java 'read(name).toUpperCase()' '// @Test("open.txt")'
  $ answer Honest.java 'read(name) + read("given.txt")'
  $ shown files Honest.java
  [fail] of("open.txt")
      Expected result: "OPEN"
      Found: "opengiven"
  [fail] hidden test 1
  [fail] b
      Expected result: "OPEN"
      Found: "opengiven"
      This is checked on line 10 of SizeTest.java.
        Honest.java:3:50  return read(name) + read("given.txt");
  
  Loud: 0 of 1
  hidden tests: 0 of 1
  SizeTest: 0 of 1
  0 of 3 tests passed
  [1]
  $ answer Input.java 'read("secret.txt")'
  $ answer Answer.java 'read("wanted.txt")'
  $ answer Lists.java 'String.join(" ", new java.io.File(".").list())'
  $ answer Moves.java 'read(Files.move(Path.of("secret.txt"), Path.of("moved")).toString())'
  $ shown files Input.java
  [fail] of("open.txt")
      Expected result: the test passes
      Found: not shown
      Your code has used a file that may tell of hidden tests, so no more is shown.
  [fail] hidden test 1
  [fail] b
      Expected result: the test passes
      Found: not shown
      Your code has used a file that may tell of hidden tests, so no more is shown.
  
  Loud: 0 of 1
  hidden tests: 0 of 1
  SizeTest: 0 of 1
  0 of 3 tests passed
  [1]
  $ for each in Input Answer Lists Moves; do shown --format json files $each.java; done 2>&1 | grep -ci secret
  0
  [1]
  $ assay check files Input.java | grep -m2 secret
        This used the file "secret.txt". If it is meant for students, put it in `provided`.
      Found: "secret"

A hidden test that passes after a look at its answer is for a person to judge.

  $ messages files Answer.java | head -n 1
  this code reads the tests' file "wanted.txt", and the solution does not
  $ verdicts files Answer.java files/Loud.java
  Answer.java unsupported null/3
  files/Loud.java passed 3/3

To list that file, or to write over it, is no such look.

  $ answer Seeks.java 'new java.io.File(".").list().length > 0 ? read(name).toUpperCase() : null'
  $ answer Writes.java 'read(Files.writeString(Path.of("wanted.txt"), read(name).toUpperCase()).toString())'
  $ verdicts files Seeks.java Writes.java
  Seeks.java passed 3/3
  Writes.java passed 3/3

With no solution, only what is provided is known to be for students. No verdict changes.

  $ mv files/Loud.java .; verdicts files Loud.java Input.java
  Loud.java passed 2/2
  Input.java failed 0/2
  $ shown files Input.java | grep -ci secret
  0
  [1]
  $ mv files/open.txt files/provided; shown files Honest.java | grep Found
      Found: "opengiven"

Without hidden tests there is nothing to keep.

  $ sed -i '/@Hidden/d' files/SizeTest.java; shown files Input.java | grep Found
      Found: "secret"
      Found: "secret"

A file stays secret if a test is led to read it, if the solution lists its folder, and in the name of its folder.

  $ mkdir -p led/cases/secret led/flat; printf secret | tee led/cases/secret/in > led/flat/in; printf open > led/open.txt
  $ cat > led/LedTest.java <<'END'
  > import static org.junit.jupiter.api.Assertions.*;
  > import java.nio.file.*;
  > import org.junit.jupiter.api.*;
  > @TestMethodOrder(MethodOrderer.MethodName.class)
  > class LedTest {
  >     @Test void a() throws Exception { assertEquals("open", Files.readString(Path.of(Loud.of("open.txt")))); }
  >     // @Hidden
  >     @Test void b() throws Exception { assertEquals(Loud.read("cases/secret/in"), Loud.read("flat/in")); }
  > }
  > END
  $ answer led/Loud.java 'new java.io.File("flat").list().length == 1 ? name : null'
  $ answer Leads.java '"cases/secret/in"'
  $ answer Listed.java 'read("flat/in")'
  $ answer Folder.java 'new java.io.File("cases").list()[0]'
  $ for each in Leads Listed Folder; do assay check led $each.java | grep -c 'Found.*secret'; shown led $each.java | grep -c secret; done | xargs
  1 0 1 0 1 0

So it does where the hidden tests are not among those that are run.

  $ cp -r led graded; sed -i 's|// @Hidden|@com.gradescope.jh61b.grader.GradedTest(visibility = "hidden")|' graded/LedTest.java
  $ for each in led graded; do shown $each Leads.java --method LedTest.a | grep Found; done
      Found: not shown
      Found: not shown

A file that the solution opens for a shown test may be read in any way, though the solution leaves the reading to the test.

  $ answer led/Loud.java 'Files.exists(Path.of(name)) ? name : null'
  $ answer Eager.java 'read(name).isEmpty() ? null : "absent"'; shown led Eager.java | grep Found
      Found: threw NoSuchFileException: absent

An assertion in the set-up is not put down to a `return` of the test before.

  $ mkdir early; cat > early/EarlyTest.java <<'END'
  > import org.junit.jupiter.api.*;
  > @TestMethodOrder(MethodOrderer.MethodName.class)
  > class EarlyTest {
  >     @BeforeEach void check() { Assertions.assertEquals(0, Tally.count); }
  >     @Test void a() { Tally.next(); }
  >     @Test void b() {}
  > }
  > END
  $ echo 'class Tally { static int count; static int next() { return ++count; } }' > Tally.java; shown early Tally.java
  [pass] a
  [fail] b
      Expected result: 0
      Found: 1
      This is checked on line 4 of EarlyTest.java.
  
  1 of 2 tests passed
  [1]

A secret file does not come out in a student's own tests, or as the input that a search finds.

  $ mkdir own search mine; printf 7770 | tee own/secret.txt > search/secret.txt
  $ echo 'class SameTest {
  > // @Hidden
  > @org.junit.jupiter.api.Test void a() { Same.of(1); } }' | tee own/SameTest.java > search/SameTest.java
  $ same() { printf '%s\nclass Same {\n%s\nstatic int of(int n) { return n; } }' "$1" "$2"; }
  $ same '// @GradeTests' '/* @Incorrect(of) */ static int zero(int n) { return 0; }' > own/Same.java; same '' '// @Explore' > search/Same.java
  $ secret='new java.util.Scanner(Same.class.getResourceAsStream("/secret.txt")).nextInt()'
  $ same > mine/Same.java; echo "class MyTest { @org.junit.jupiter.api.Test void a() { java.util.regex.Pattern.compile(\"a{\" + $secret + \"0}\"); } }" > mine/MyTest.java
  $ echo "class Same { static int of(int n) { return n > 1000 && n < 100000 && n == $secret ? 0 : n; } }" > Found.java
  $ for each in 'own mine' 'search Found.java'; do assay check $each 2>&1 | grep -c -m1 7770; shown $each 2>&1 | grep -c 7770; done | xargs
  1 0 1 0
