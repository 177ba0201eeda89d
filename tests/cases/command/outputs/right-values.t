When every value is right and only the way to it is not, each output says so first.

  $ cat > Reference.java <<'END'
  > // @CountLoopIterations @CountMemoryUsage @Test(3)
  > static int sum(int n) { return n * (n + 1) / 2; }
  > END
  $ mkdir class
  $ echo 'static int sum(int n) { int[] s = new int[4]; while (n > 0) s[0] += n--; return s[0]; }' > class/loop.java
  $ assay check Reference.java class/loop.java
  Your answers here are right, but this exercise also checks how your code gets them. What fails is the number of loop iterations and how much memory it takes.
  
  [pass] sum(3)
      Expected result: 6
  [fail] sum(3)
      Expected: 0 loop iterations (± 0)
      Found: 3
        class/loop.java:1:47  while (n > 0)  3 times
  [fail] sum(3)
      Expected: 0 allocated bytes (± 0)
      Found: 32
        class/loop.java:1:35  new int[4]  32 bytes
  
  0 of 1 test passed
  [1]
  $ as() { assay check --format "$1" Reference.java class/loop.java; }
  $ assay grade Reference.java class --out results > /dev/null
  $ { as json | jq -r .notice; as gradescope | jq -r .output | head -n 1; as prairielearn | jq -r .output | head -n 1
  >   as coderunner | jq -r .prologuehtml | head -n 1; as vpl | sed -n 2p; sed -n 4p results/feedback/loop.txt
  > } | grep -c 'Your answers here are right'
  6

A location's count has its unit.

  $ as json | jq -c '.tests[].checks[].locations[]? | [.count, .unit]'
  [3,"time"]
  [32,"byte"]

One wrong value is enough to leave the notice out. A student is not told by it whether a hidden test's value was right.

  $ sed -i '1s/$/ @Test(-3) @Hidden/' Reference.java
  $ echo 'static int sum(int n) { int s = n * (n + 1) / 2; for (int i = 0; i < 1; i++); return s; }' > right.java
  $ sed 's/return s/return n < 0 ? 0 : s/' right.java > wrong.java
  $ for audience in instructor student; do for name in right wrong; do
  >     assay check --format json --audience $audience Reference.java $name.java | jq -r '.notice // "none" | split(", but")[0]'
  > done; done
  Your answers here are right
  none
  Outside the hidden tests, your answers here are right
  Outside the hidden tests, your answers here are right

Only the top of a deep stack is kept, so its calls are not counted out. Those of a shallow one are.

  $ printf '// @Test(5) @Test(5000) @Test(-1)\nstatic int down(int n) { return 0; }\n' > Down.java
  $ echo 'static int down(int n) { return n == 0 ? 1 / n : down(n - 1); }' > Deep.java
  $ assay check Down.java Deep.java | grep -o -e '  [0-9]* calls$' -e '  again and again'
    5 calls
    again and again
    again and again
  $ assay check --format json Down.java Deep.java | jq -c '[.tests[].checks[0].locations[-1] | [.unit, .at_least]]'
  [["call",null],["call",true],["call",true]]

Where a submission has several files, a reason names the file.

  $ mkdir -p files/one files/two
  $ echo 'class A { static int down(int n) { return n } }' | tee files/one/A.java > files/two/A.java
  $ echo 'class B { }' > files/two/B.java
  $ assay grade --format jsonl Down.java files | assay report - | grep line
      line 1: expected `;` here, but found `}`
      A.java, line 1: expected `;` here, but found `}`
