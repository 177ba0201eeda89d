The commands of the pages that have no transcript of their own. The README's example is the first test of an exercise.

  $ example="$ROOT/docs/examples/binary-search"; cp "$example"/submissions/* .
  $ sed '/, 18)/d; /, 6)/d; /@CheckSideEffects/d' "$example/Reference.java" > Reference.java
  $ cp -r "$ROOT/docs/examples/lending" .
  $ replay README.md
  $ assay check --format json Reference.java Linear.java | jq . > report.json
  $ blocks docs/output.md json | jq . | diff - report.json
  $ replay docs/java.md

The README's `make demo`.

  $ (unset MAKEFLAGS MAKELEVEL; make -s -C "$ROOT" -o all demo) | grep -e '^. submissions' -e 'tests passed'
  3 submissions: 1 passed, 2 failed
  4 submissions: 1 passed, 2 failed, 1 compile-error
  0 of 3 tests passed

Grading a download.

  $ cp Halving.java first_401_9001_Search.java; cp Linear.java second_402_9002_Search.java; zip -q submissions.zip *_Search.java
  $ ln -s "$BUILD" build
  $ blocks README.md sh | grep '^build/assay' | statuses; ls results | xargs
  0
  canvas.csv feedback grades.csv junit.xml report.html results.jsonl
  $ jq -s '{version: 1, comments: [{text: "Halve the range.", members: map({submission})}]}' results/results.jsonl > comments.json
  $ blocks docs/html-report.md sh | statuses; grep -c '</html>' report.html results/report.html
  0 0 0
  report.html:1
  results/report.html:1
  $ blocks docs/classes.md sh 'zip --out' | statuses; mv results whole
  0

The shards, on one machine.

  $ blocks docs/classes.md sh parallel | sed -E 's/ --(sshlogin|basefile) [^ ]+| --cleanup//g' | HOME=$PWD sh -e > /dev/null 2>&1
  $ diff -r whole results

The example course, and the first commands of docs/verify.md.

  $ cp -R "$ROOT/docs/examples/stack" .
  $ blocks docs/examples/README.md sh | sed '/^assay/s|$| > /dev/null; echo $?|' | sh | xargs
  0 1 0
  $ mkdir course lab3; cp Reference.java course; cp Reference.java lab3/Search.java
  $ blocks docs/verify.md sh 'sound and unchanged?' | statuses
  0 0 0
  $ grep -o 'assay verify --update --whole [^`]*' "$ROOT/docs/verify.md" | statuses
  0

The server behind a proxy, with a folder and a port of the test's own.

  $ mkfifo said; eval "$(blocks docs/serve.md sh | sed 's|/var/lib/assay|data --port 0|') > said &"
  $ head -n 1 said | cut -d ' ' -f 1,2; kill $!; wait $!
  Serving at

The host of docs/embedding.md fits the header.

  $ blocks docs/embedding.md c | cc -Wall -Wextra -Werror -fsyntax-only -I "$ROOT/harness/api" -x c -

The example in each command's help, but for that of `serve`, whose port may be taken. `explore` has a finding.

  $ cp Halving.java Search.java; echo "int twice(int n) { return 2 * n; }" > Solution.java; cp Halving.java Secret.java; cp Halving.java Attempt.java; cp "$ROOT/docs/graphs/Zodiac.java" .
  $ cp whole/results.jsonl shard-1.jsonl; echo 'void main() { IO.println(IO.readln()); }' > Main.java; echo 1 > input.txt
  $ cp -r "$ROOT/docs/examples/lending/reference" course-project
  $ for command in $(assay --help | awk '/^  assay/ && $2 != "serve" { print $2 }'); do
  >     echo "$command $(assay $command --help | sed -n 's/^example: //p' | statuses)"
  > done
  check 0
  grade 0
  test 0
  report 0
  gradescope 0
  init 0
  verify 0
  explore 1
  duel 0
  graph 0
  run 0
  compile 0
  doctor 0
