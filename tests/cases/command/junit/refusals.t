A suite that needs what assay lacks is refused at once, by name and line.

  $ echo 'class Sum { static int of(int a, int b) { return a + b; } }' > Sum.java
  $ try() { rm -rf course; mkdir course; printf '%s\n' "$1" "$2" > course/SumTest.java; [ -z "$3" ] || echo "$3" > course/Sum.java; assay check course Sum.java 2>&1 | head -1; }
  $ five='import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*;'
  $ try "$five import static org.mockito.Mockito.*;" 'class SumTest { @Test void adds() { Sum sum = mock(Sum.class); } }'
  course/SumTest.java:2:47: error: unsupported: `org.mockito.Mockito.mock` is not in assay's class library
  $ try "$five import org.junit.jupiter.api.extension.ExtendWith;" '@ExtendWith(Mine.class) class SumTest { @Test void adds() { Sum.of(1, 2); } }'
  course/SumTest.java:2:2: error: unsupported: `org.junit.jupiter.api.extension.ExtendWith` is not in assay's class library
  $ try 'import org.junit.*; import org.junit.runner.RunWith;' '@RunWith(Mine.class) public class SumTest { @Test public void adds() { Sum.of(1, 2); } } class Mine {}'
  course/SumTest.java:2:35: error: `SumTest` needs the runner `Mine`, which assay does not have
  $ try "$five" 'class SumTest { @Tset void adds() { Sum.of(1, 2); } @Test void other() {} }'
  course/SumTest.java:2:18: error: there is no annotation named `Tset`
  $ try "$five" 'class SumTest { @Test void adds() { assertSimilar(Sum.of(1, 2)); } }'
  course/SumTest.java:2:37: error: unsupported: `Assertions.assertSimilar` is not in assay's class library
  $ try "$five" 'class SumTest { @Test void adds() { Sum.of(1, 2) } }'
  course/SumTest.java:2:50: error: expected `;` here, but found `}`
  $ try "$five" '@Test @interface Check {} class SumTest { @Check void adds() { Sum.of(1, 2); } }'
  course/SumTest.java:2:18: error: `Check` is made of JUnit's annotations, which assay reads only where they are written on a test
  $ try 'import org.junit.*;' 'public class SumTest { @Test void adds() { Sum.of(1, 2); } }'
  course/SumTest.java:2:35: error: `adds` must be `public void`, without `static` or parameters, to be a test in JUnit 4
  $ try "$five" 'class SumTest { @org.junit.jupiter.params.ParameterizedTest @org.junit.jupiter.params.provider.MethodSource("pairs") void adds(int n) { Sum.of(n, 2); } }'
  course/SumTest.java:2:123: error: the tests have no method `pairs` to give this one its parameters

So is one that anything would pass, and one whose solution fails or does not fit it.

  $ try "$five" 'class Sum { static int of(int a) { return a; } } class SumTest { @Test void adds() { assertEquals(1, Sum.of(1)); } }'
  course/SumTest.java:2:56: error: these tests use no class that students write, so any submission would pass
  $ try "$five" 'class SumTest { @Test @Disabled void adds() { Sum.of(1, 2); } }'
  course: error: there is no JUnit test here that is not disabled
  $ try "$five" 'class SumTest { @Test void adds() { assertEquals(3, Sum.of(1, 2)); } }' 'class Sum { static int of(int a, int b) { return 0; } }'
  course/SumTest.java:2:28: error: the reference fails the test `adds`. Expected 3, but found 0. This is checked on line 2 of SumTest.java.
  $ try "$five" 'class SumTest { @Test void adds() { assertEquals(3, Sum.of(1, 2)); } }' 'class Sum {}'
  course/SumTest.java:2:57: error: `Sum` has no method named `of`

What is never run does not matter: a disabled test, a `main`, or a test that the solution skips.

  $ try "$five" 'class SumTest { @Test void adds() { Sum.of(1, 2); } @Test @Disabled void later() { org.mockito.Mockito.mock(Sum.class); }
  >   @Test void elsewhere() { Assumptions.assumeTrue(false); } public static void main(String[] a) { org.junit.runner.JUnitCore.main(a); } }' "$(cat Sum.java)"
  [pass] adds
  $ verdicts course Sum.java
  Sum.java passed 1/1

Nor does a part of a helper that the solution's tests do not reach. It sends to a person a submission that does reach it.

  $ helped() { try "$five" "class SumTest { @Test void adds() { check(Sum.of(1, 2), $1); }
  >   static void check(int sum, int wanted) { if (sum != wanted) javax.swing.JOptionPane.showMessageDialog(null, sum); } }" "$2"; }
  $ helped 4 "$(cat Sum.java)"
  course/SumTest.java:2:28: error: unsupported: the reference fails the test `adds`. The test needs `javax.swing.JOptionPane` at line 3 of SumTest.java, which assay cannot do as Java does.
  $ helped 3
  course/SumTest.java:3:63: error: unsupported: `javax.swing.JOptionPane` is not in assay's class library
  $ helped 3 "$(cat Sum.java)"
  [pass] adds
  $ sed 's/a + b/a/' Sum.java > Wrong.java; verdicts course Sum.java Wrong.java
  Sum.java passed 1/1
  Wrong.java unsupported null/1

Nor does a file that no test leads to, such as the listener of another grader, or a `suite` that lists its own class.

  $ echo 'class Printer extends org.junit.runner.notification.RunListener { @Override public void testStarted(org.junit.runner.Description test) {} }' > Printer.java
  $ listen() { try "import org.junit.Test;" "public class SumTest { @Test public void adds() { $1 } public static void main(String[] a) { new Printer(); } }" "$(cat Sum.java)" > /dev/null
  >   mkdir course/test; cp Printer.java course/test; assay check course Sum.java 2>&1 | head -1; }
  $ listen 'Sum.of(1, 2);'
  [pass] adds
  $ listen 'Sum.of(1, 2); new Printer();' | cut -d ' ' -f 2-
  error: unsupported: `org.junit.runner.notification.RunListener` is not in assay's class library
  $ three='import junit.framework.Test; import junit.framework.TestCase; import junit.framework.TestSuite;'
  $ try "$three" 'public class SumTest extends TestCase { public static Test suite() { return new TestSuite( SumTest.class ); } public void testAdds() { Sum.of(1, 2); } }'
  [pass] testAdds
  $ try "$three" 'public class SumTest extends TestCase { public static Test suite() { return new TestSuite(); } public void testAdds() { Sum.of(1, 2); } }'
  course/SumTest.java:2:55: error: unsupported: `junit.framework.Test` is not in assay's class library

A class whose tests cannot even be found still counts, unless `--method` takes another.

  $ try "$five" 'class SumTest { @Test void adds() { Sum.of(1, 2); } }' "$(cat Sum.java)"
  [pass] adds
  $ mkdir course/test; echo 'public class OldTest extends student.TestCase { public void testAdds() { org.junit.Assert.fail(); } }' > course/test/OldTest.java
  $ assay test course 2>&1 | head -1
  course/test/OldTest.java:1:14: error: `OldTest` seems to have tests, but builds on a class that is not here
  $ assay check --method SumTest course Sum.java | head -1
  [pass] adds

What the frameworks or the JDK have and assay lacks is never taken for a mistake of the students'.

  $ try "$five import java.time.temporal.ChronoField;" 'class SumTest { @Test void adds() { Object field = ChronoField.YEAR; Sum.of(1, 2); } }'
  course/SumTest.java:2:52: error: unsupported: `java.time.temporal.ChronoField` is not in assay's class library
  $ try "$five import org.junit.jupiter.api.condition.*;" 'class SumTest { @Test @EnabledIf("ready") void adds() { Sum.of(1, 2); } }'
  course/SumTest.java:2:24: error: unsupported: `org.junit.jupiter.api.condition.EnabledIf` is not in assay's class library
  $ try "$five" 'class SumTest { @RepeatedTest(value = 2, failureThreshold = 1) void adds() { Sum.of(1, 2); } }'
  course/SumTest.java:2:61: error: unsupported: `RepeatedTest.failureThreshold` is not in assay's class library

A class that an object stream refuses is refused again in the next test.

  $ try "$five import java.io.*;" 'class SumTest { @RepeatedTest(2) void adds() throws Exception {
  >   new ObjectOutputStream(new ByteArrayOutputStream()).writeObject((Runnable & Serializable) () -> Sum.of(1, 2)); } }' > /dev/null
  $ verdicts course Sum.java 2> /dev/null
  Sum.java unsupported null/2
