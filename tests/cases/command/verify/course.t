  $ found() { assay verify --format json "$@" | jq -r '.references[].reference'; }
  $ put() { mkdir -p "$(dirname "$1")"; printf '%s\n' "$2" > "$1"; }
  $ tested='/* @Test(1) */ static int f(int n) { return n; }'

In a course, a reference is a file with tests, or a file or folder called Reference. Submissions, JUnit tests, plain Java and hidden folders are passed over.

  $ put course/a/Sum.java "$tested"
  $ put course/a/Starter.java 'static int f(int n) { return 0; }'
  $ put course/a/SumTest.java 'import org.junit.Test; class SumTest { @Test void sums() {} }'
  $ put course/a/submissions/Copy.java "$tested"
  $ put course/.old/Sum.java "$tested"
  $ put course/b/Reference.java 'static int lostItsTests(int n) { return n; }'
  $ put course/c/reference/Main.java 'class Main { /* @Test(1) */ static int f(int n) { return Helper.twice(n); } }'
  $ put course/c/reference/Helper.java 'class Helper { static int twice(int n) { return 2 * n; } }'
  $ ln -s .. course/a/loop
  $ found course/
  course/a/Sum.java
  course/b/Reference.java
  course/c/reference

Any other folder is one reference with `--whole`, and from then on its record says so.

  $ cp -r course/c/reference course/lab
  $ assay verify --update --whole course/lab/
  course/lab: recorded 1 test
  1 of 1 reference passed; 1 record written
  $ found course | grep lab
  course/lab
  $ assay verify --mutate --effort 0 course/lab
  course/lab: line 100% (2/2), decision 100% (0/0), condition 100% (0/0), mutation 80% (4/5)
      Helper.java:1: `2 / n` for `2 * n` passes
  1 of 1 reference passed

A reference is verified once, however often it or its record is named.

  $ found course/lab course/lab.assay course/a course/a/Sum.java
  course/lab
  course/a/Sum.java

The order and the results do not depend on the number of jobs.

  $ for number in $(seq 20); do put many/R$number.java "/* @Test($number) */ static int f(int n) { return n < 9 ? 1 : 2; }"; done
  $ assay verify --mutate --effort 0 --jobs 1 many > one; assay verify --mutate --effort 0 --jobs 5 many | cmp - one; tail -2 one
  In all: line 100% (20/20), decision 50% (20/40), condition 50% (20/40), mutation 46.8% (103/220)
  0 of 20 references passed

Wrong calls verify nothing.

  $ mkdir empty; assay verify empty
  assay: empty holds no reference
  [2]
  $ assay verify course missing
  assay: missing: No such file or directory
  [2]
  $ assay verify --format csv course
  assay: --format takes text, json or junit, not `csv`
  [2]
  $ assay verify --effort 5 course
  assay: --effort goes with --mutate
  [2]
  $ assay verify --mutate --effort much course
  assay: --effort takes a number from 0 to 10000, not `much`
  [2]
  $ for list in line lines=5 line=101 line= line=5x line=nan; do status assay verify --minimum $list course; done | uniq -c
        6 2

JUnit XML has a suite for each reference, and text stays text.

  $ put 'x/<a&b>.java' '/* @Test("<&>") @CountSwaps */ static String f(String s) { return s; }'
  $ put x/Broken.java '/* @Test(1) */ static int f(int n) { return "]]>"; }'
  $ assay verify --update x > /dev/null; sed -i 's/return s/return s + 1/' 'x/<a&b>.java'
  $ assay verify --format junit --minimum line=100 x > report.xml; cat report.xml
  <?xml version="1.0" encoding="UTF-8"?>
  <testsuites time="0">
    <testsuite name="x/&lt;a&amp;b&gt;.java" tests="3" failures="1" errors="0" time="0">
      <testcase classname="x/&lt;a&amp;b&gt;" name="sound" time="0">
        <system-out>x/&lt;a&amp;b&gt;.java:1:17: warning: the reference has no swaps on any test [zero-count]
      1 | /* @Test(&quot;&lt;&amp;&gt;&quot;) @CountSwaps */ static String f(String s) { return s + 1; }
        |                 ^~~~~~~~~~~
        = hint: if none are allowed, say so with `@CountSwaps(atMost)`</system-out>
      </testcase>
      <testcase classname="x/&lt;a&amp;b&gt;" name="unchanged" time="0">
        <failure type="drift" message="the suite has drifted from its record &lt;a&amp;b&gt;.java.assay">x/&lt;a&amp;b&gt;.java: error: the suite has drifted from its record &lt;a&amp;b&gt;.java.assay
        = hint: if that is meant, `assay verify --update` records the suite as it is now
      method &lt;a&amp;b&gt;.f(String), test (&quot;&lt;&amp;&gt;&quot;)
        - result: &quot;&lt;&amp;&gt;&quot;
        + result: &quot;&lt;&amp;&gt;1&quot;</failure>
      </testcase>
      <testcase classname="x/&lt;a&amp;b&gt;" name="strong" time="0">
        <system-out>x/&lt;a&amp;b&gt;.java: line 100% (1/1), decision 100% (0/0), condition 100% (0/0)</system-out>
      </testcase>
    </testsuite>
    <testsuite name="x/Broken.java" tests="1" failures="1" errors="0" time="0">
      <testcase classname="x/Broken" name="sound" time="0">
        <failure type="broken" message="this has type `String`, but `int` is needed here">x/Broken.java:1:45: error: this has type `String`, but `int` is needed here
      1 | /* @Test(1) */ static int f(int n) { return &quot;]]&gt;&quot;; }
        |                                             ^~~~~
        = hint: to read a number from text, use `Integer.parseInt`</failure>
      </testcase>
    </testsuite>
  </testsuites>
  $ python3 -c 'import xml.etree.ElementTree as tree; print([suite.get("name") for suite in tree.parse("report.xml").getroot()])'
  ['x/<a&b>.java', 'x/Broken.java']
  $ assay verify --format json --coverage 'x/<a&b>.java'
  {"version":1,"references":[
  {"reference":"x/<a&b>.java","status":"failed","tests":1,"recorded":false,"findings":[{"kind":"zero-count","severity":"warning","file":"x/<a&b>.java","line":1,"column":17,"message":"the reference has no swaps on any test","hint":"if none are allowed, say so with `@CountSwaps(atMost)`"},{"kind":"drift","severity":"error","message":"the suite has drifted from its record <a&b>.java.assay","hint":"if that is meant, `assay verify --update` records the suite as it is now"}],"drift":[{"subject":"method <a&b>.f(String)","test":"test (\"<&>\")","fact":"result","old":"\"<&>\"","new":"\"<&>1\""}],"scores":{"line":{"met":1,"total":1},"decision":{"met":0,"total":0},"condition":{"met":0,"total":0}},"uncovered":[]}
  ],"summary":{"references":1,"passed":0,"failed":1,"broken":0,"not-judged":0,"tests":1,"warnings":1,"scores":{"line":{"met":1,"total":1},"decision":{"met":0,"total":0},"condition":{"met":0,"total":0}}}}
  [1]

A reference of several files is the same reference from within its folder.

  $ mkdir -p inside/reference; printf 'class A { // @Test()\nstatic int f() { return B.ONE; } }\n' > inside/reference/A.java
  $ echo 'class B { static final int ONE = 1; }' > inside/reference/B.java
  $ assay verify --update inside > /dev/null; (cd inside/reference; assay verify .)
  1 of 1 reference passed

A link that leads nowhere is not passed over if it is named as a reference is.

  $ ln -s nowhere inside/Lost.java; ln -s nowhere inside/notes.txt; assay verify inside
  inside/Lost.java: error: inside/Lost.java cannot be read: No such file or directory
  1 of 2 references passed
  [3]
