Each platform gets the same score, with status 0 and nothing on standard error.

  $ . "$ROOT/tests/cases/command/outputs/hostile.sh"
  $ as() { assay check --format "$1" Reference.java "work/$2.java" 2>&1 || echo "status $?"; }
  $ for name in right looping hostile broken unjudged; do
  >     verdicts Reference.java work/$name.java
  >     as gradescope $name | jq -c '[.score, ([.tests[].score] | add), ([.tests[].max_score] | add), .extra_data.status]'
  >     as prairielearn $name | jq -c '[.gradable, .score, ([.tests[].points] | add)]'
  >     as coderunner $name | jq -c '[.fraction, keys]'
  >     as vpl $name | grep '^Grade'
  > done
  work/right.java passed 6.5/6.5
  [6.5,6.5,6.5,"passed"]
  [true,1,6.5]
  [1,["fraction","prologuehtml","testresults"]]
  Grade :=>> 100.00000
  work/looping.java failed 0/6.5
  [0,0,6.5,"failed"]
  [true,0,0]
  [0,["fraction","prologuehtml","testresults"]]
  Grade :=>> 0.00000
  work/hostile.java failed 0.5/6.5
  [0.5,0.5,6.5,"failed"]
  [true,0.0769230769231,0.5]
  [0.0769230769231,["fraction","prologuehtml","testresults"]]
  Grade :=>> 7.69231
  work/broken.java compile-error 0/6.5
  [0,0,6.5,"compile-error"]
  [true,0,null]
  [0,["fraction","prologuehtml"]]
  Grade :=>> 0.00000
  work/unjudged.java unsupported null/6.5
  [4.5,4.5,4.5,"unsupported"]
  [false,null,4.5]
  [0.692307692308,["fraction","instructorhtml","prologuehtml","testresults"]]
  [1]

None shows anything of a hidden test, even if asked for the instructor's view.

  $ for format in gradescope prairielearn coderunner vpl; do
  >     for file in work/*; do assay check --audience instructor --format $format Reference.java $file; done
  > done 2>&1 | grep -c 4242
  0
  [1]
  $ as gradescope hostile | jq -c '.tests[-1], .output_format'
  {"name":"hidden test 1","status":"failed","score":0,"max_score":2,"output":"[fail] hidden test 1"}
  "text"
  $ as gradescope unjudged | jq -r '.tests[].name, .output'
  size(1)
  size(-1)
  size(-1)
  hidden test 1
  The mark shown is not final: it is only the 4.5 of 6.5 points that are certain so far.
  No score yet: a person must look at this submission.
  3 of 4 tests passed, and 1 needs a person
  work/unjudged.java: error: unsupported: a hidden test could not be judged, so a person must look at this submission

CodeRunner's HTML is escaped.

  $ as coderunner broken | jq -r .prologuehtml | grep -o '<[^>]*>'
  <pre>
  </pre>
  $ as coderunner hostile | jq -c '.testresults[] | .[:3]'
  ["iscorrect","Test","Points"]
  [1,"size(1)","0.5 of 0.5"]
  [0,"size(-1)","0 of 3"]
  [0,"size(-1)","0 of 1"]
  [0,"hidden test 1","0 of 2"]

In VPL no line starts with a student's text, and no heading ends as a deduction does.

  $ (export VPL_GRADEMIN=1 VPL_GRADEMAX=14; as vpl hostile) | tr '\r' '\n' | grep -v '^>'
  <|--
  -size(1): 0.5 of 0.5
  -size(-1): 0 of 3
  -size(-1): 0 of 1
  -hidden test 1: 0 of 2
  --|>
  Grade :=>> 2.00000

Many tests with long output stay under each platform's limit, and their points still add up.

  $ { echo '/*'; seq -f '@Test(%g)' 900; echo '@CheckOutput */ static void say(int n) { if (n % 3 > 0) System.out.println(n); }'; } > Reference.java
  $ echo 'static void say(int n) { if (n % 3 > 0) for (int i = 0; i < 20; i++) System.out.println("\"é<".repeat(40)); }' > work/flood.java
  $ test "$(as vpl flood | wc -c)" -lt 32000 && as vpl flood | tail -n 1
  Grade :=>> 33.33333
  $ test "$(as prairielearn flood | wc -c)" -lt 1000000 && as prairielearn flood | jq -c '[.tests[].points] | add'
  300
  $ test "$(as coderunner flood | wc -c)" -lt 2000000 && as coderunner flood | jq .fraction
  0.333333333333
  $ as gradescope flood | python3 -c 'import json, sys; print(sum(test["max_score"] for test in json.loads(sys.stdin.buffer.read().decode())["tests"]))'
  900
