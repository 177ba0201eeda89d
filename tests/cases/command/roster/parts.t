A broken file costs its own tests, and its errors are shown. Where a test needs a person, no grade is given anywhere.

  $ . "$ROOT/tests/cases/command/downloads/downloads.sh"
  $ cat > Reference.java <<'END'
  > class First { /* @Test(1) */ static int first(int n) { return n; } }
  > class Second { /* @Test(1) */ static int second(int n) { return n; } }
  > END
  $ pack class <<'END'
  > Broken Student_501_assignsubmission_file/First.java = class First { static int first(int n) { return n; } }
  > Broken Student_501_assignsubmission_file/Second.java = class Second { static int second(int n) { return missing; } }
  > Unusual Student_502_assignsubmission_file/First.java = class First { static int first(int n) { return n; } }
  > Unusual Student_502_assignsubmission_file/Second.java = class Second { static int second(int n) { new javax.swing.JFrame(); return n; } }
  > END
  $ printf '%s\n' 'Identifier,Full name,Grade,Maximum grade,Feedback comments' 'Participant 501,Broken Student,,10,' 'Participant 502,Unusual Student,,10,' > worksheet.csv
  $ assay grade Reference.java class --roster worksheet.csv --out results > /dev/null
  [3]
  $ cut -d , -f 1-4 results/moodle.csv; grep -c 'Second.java:1:[0-9]*: error' results/moodle.csv
  Identifier,Full name,Grade,Maximum grade
  Participant 501,Broken Student,5.00,10
  Participant 502,Unusual Student,,10
  1
  $ grep -o 'failures="." errors="."\|<failure\|<error\|<system-err' results/junit.xml | xargs
  failures=1 errors=0 <failure <system-err failures=0 errors=1 <error <system-err
  $ for student in class/*/; do assay check --format vpl Reference.java "$student" | grep '^-[^-]\|^Grade'; done
  -first(1): 1 of 1
  -second(1): 0 of 1
  Grade :=>> 50.00000
  -first(1): 1 of 1
  -second(1): ? of 1
