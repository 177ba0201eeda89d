Results whose tests ran may also hold the errors of a file that does not compile, and name files that were set aside.

  $ printf '// @Test(1) @Test(2)\nstatic int twice(int n) { return 2 * n; }\n' > Reference.java
  $ mkdir class
  $ echo 'static int twice(int n) { return n + n; }' > class/right.java
  $ echo 'static int twice(int n) { return 2; }' > class/wrong.java
  $ echo 'static int twice(int n) { return n < 2 ? 2 : String.format("%a", 1.0).length(); }' > class/undecided.java
  $ assay grade --format jsonl Reference.java class | jq -c '.left_out = ["notes.pdf"] | .file_count = 2
  >     | .diagnostics = [{file: "Other.java", line: 3, column: 1, message: "expected `;`"}] + .diagnostics' > results.jsonl

Such an error is not given as the reason for a verdict, nor called unsupported.

  $ assay report results.jsonl | head -n 5
  passed            2/2  class/right.java
  unsupported         -  class/undecided.java
      undecided.java, line 1: this code needs the format conversion %a at line 1, which assay cannot do as Java does
  failed            1/2  class/wrong.java
      twice(2): Expected the result 4, but found 2.
  $ status assay report results.jsonl --out results
  3
  $ grep -h 'error' results/feedback/undecided.txt | cut -c 1-60
  Other.java:3:1: error: expected `;`
  class/undecided.java:1:46: error: unsupported: this code nee

Each output for the student has the error and the file.

  $ cat results/feedback/right.txt
  Exercise: right.java
  Score: 2 of 2
  
  Other.java:3:1: error: expected `;`
  [pass] twice(1)
      Expected result: 2
  [pass] twice(2)
      Expected result: 4
  
  Some code does not compile. That costs only the tests that need it.
  notes.pdf was set aside and not graded.
  2 of 2 tests passed
  $ for format in gradescope prairielearn coderunner vpl; do
  >     head -n 1 results.jsonl | assay report --format $format - | grep -o -e 'Other.java:3' -e 'notes.pdf was set aside' | xargs
  > done | uniq -c
        4 notes.pdf was set aside Other.java:3

Many files that are not Java are only counted.

  $ mkdir project; echo 'static int one() { return 1; }' > project/One.java; echo 'class {' > project/Scratch.java
  $ (echo '// @Test()'; cat project/One.java) > One.java; for page in 1 2 3 4 5; do echo > project/page$page.html; done
  $ assay check One.java project | grep -e aside -e '^So'
  project/Scratch.java was set aside and not graded.
  project/page1.html was set aside and not graded.
  project/page2.html was set aside and not graded.
  project/page3.html was set aside and not graded.
  So were 2 more files.
