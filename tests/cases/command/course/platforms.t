The recipes of docs/platforms.md, in mocks of each platform's folders.

  $ page=docs/platforms.md; example="$ROOT/docs/examples/binary-search"
  $ cp "$example/Reference.java" .; cp "$example/submissions/Stuck.java" Search.java

Canvas and Moodle.

  $ cp Search.java student_401_9001_Search.java; zip -q submissions.zip student_*
  $ blocks $page sh submissions.zip | statuses; tr -d '\r' < results/canvas.csv
  0
  Student,ID,Section,Binary search
  Points Possible,,,2
  student,401,,1
  $ cp Search.java Student_501_assignsubmission_file_Search.java; zip -q download.zip Student_*
  $ blocks $page sh download.zip | statuses; sed -n 2p results/moodle.csv | cut -d , -f 1-3
  0
  Participant 501,Student,1

Gradescope.

  $ blocks $page sh autograder.zip | sh -e | sed 1d | jq .score
  1

PrairieLearn.

  $ mkdir -p grade/tests grade/student; cp Reference.java grade/tests; cp Search.java grade/student
  $ blocks $page sh prairielearn | sed 's| /grade| grade|g' | sh -e; jq .score grade/results/results.json
  0.5

CodeRunner.

  $ blocks $page python | sed "s|{{.*}}|$(tr -d '\n' < Search.java)|" | python3 | jq .fraction
  0.5

VPL.

  $ echo 'export VPL_SUBFILES=Search.java VPL_GRADEMIN=0 VPL_GRADEMAX=10' > vpl_environment.sh
  $ blocks $page sh vpl_environment | bash; ./vpl_execution | tail -n 1
  Grade :=>> 5.00000
