A class from Canvas's download to its gradebook export, filled in.

  $ . "$ROOT/tests/cases/command/roster/roster.sh"
  $ pack submissions <<'END'
  > studentfirst_401_9001_Twice.java = right
  > ostudentsécond_LATE_402_9002_Twice.java = half
  > studentthird_403_9003_report.pdf = binary
  > studentfifth_405_9005_Twice.java = half
  > personother_406_9006_Twice.java = right
  > studentleft_407_9007_Twice.java = right
  > Emailed.java = right
  > END
  $ cat > export.csv <<'END'
  > Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (71),"Lab 2, doubling (72)",Labs Current Score,Current Score (2027)
  > ,,,,,,Manual Posting,,,,,
  >     Points Possible,,,,,10.00,100.00,(read only),(read only)
  > "Student, First",401,007001,s1,A,9.00,,90.00,90.00
  > "O'Student, Sécond",402,007002,s2,A and B,8.50,1.00,85.00,85.00
  > "Student, Third",403,007003,s3,A,,55.00,,
  > "Student, Fourth",404,007004,s4,A,,,,
  > "Student, Fifth",405,007005,s5,A,,EX,,
  > "Student, Sixth",406,007006,s6,A,,,,
  > "Student, Test",499,,f00d,A,,,,
  > END
  $ assay grade Reference.java submissions.zip --roster export.csv --title 'Lab 2, doubling' --out results | sed -n '/^Roster/,$p'
  Roster: 2 of 7 grades filled in, under `Lab 2, doubling (72)`, out of 100
  
  No submission; left as they were (3):
      Student, Fourth (404)
      Student, Sixth (406)
      Student, Test (499)
  
  No score yet; left as they were (1):
      Student, Third (403)
  
  Excused or not assigned; left as they were (1):
      Student, Fifth (405)
  
  Not in the roster; their grades are not in it (3):
      Emailed.java
      personother (406): that id is Student, Sixth in the roster
      studentleft (407)
  
  The results are in results
  $ diff export.csv results/canvas.csv | sed -n 's/^> //p'
  "Student, First",401,007001,s1,A,9.00,100.00,90.00,90.00
  "O'Student, Sécond",402,007002,s2,A and B,8.50,66.67,85.00,85.00
  $ assay report results/results.jsonl --roster export.csv --out again > /dev/null; cmp results/canvas.csv again/canvas.csv

To forget the roster does not put unscaled scores in its place.

  $ assay report results/results.jsonl --out results
  assay: results/canvas.csv holds a gradebook from Canvas: name the export with --roster, or delete that file
  [2]
  $ status assay grade Reference.java submissions.zip --out results; cmp results/canvas.csv again/canvas.csv
  2
  $ for round in 1 2; do status assay report results/results.jsonl --out unscaled; done | xargs
  3 3

Without a roster, the summary says what the assignment must be worth.

  $ assay grade Reference.java submissions.zip --out plain | grep Canvas
  Canvas does not scale what it imports: the assignment must be worth 3 points there.
  To have the scores scaled instead, name Canvas's gradebook export with --roster.

One assignment needs no title. The separator and the decimal mark are kept.

  $ cat > semicolons.csv <<'END'
  > LastName;FirstName;ID;SIS Login ID;Section;Übung 2 (72)
  >     Points Possible;;;;;1.500,00
  > Student;First;401;s1;A;
  > O'Student;Sécond;402;s2;A;
  > END
  $ fill semicolons.csv submissions.zip
  LastName;FirstName;ID;SIS Login ID;Section;Übung 2 (72)
      Points Possible;;;;;1.500,00
  Student;First;401;s1;A;1500,00
  O'Student;Sécond;402;s2;A;1000,00
  $ printf '%s\n' 'Student,ID,Section,Lab (72)' '    Points Possible,,,"7,50"' '"Student, First",401,A,' > quoted.csv; fill quoted.csv submissions.zip
  Student,ID,Section,Lab (72)
      Points Possible,,,"7,50"
  "Student, First",401,A,"7,50"

A group's download has one member's id. The others get the grade too if a column of notes names their group.

  $ pack groups <<'END'
  > team_1_401_9001_Twice.java = right
  > redteam_403_9002_Twice.java = half
  > END
  $ cat > groups.csv <<'END'
  > Student,ID,Section,Notes,Lab (72)
  >     Points Possible,,,,30.00
  > "Student, First",401,A,Team_1,
  > "Student, Second",402,A,Team_1,
  > "Student, Third",403,A,Red team,
  > "Student, Fourth",404,A,Red team,
  > END
  $ fill groups.csv groups.zip
  Student,ID,Section,Notes,Lab (72)
      Points Possible,,,,30.00
  "Student, First",401,A,Team_1,30.00
  "Student, Second",402,A,Team_1,30.00
  "Student, Third",403,A,Red team,20.00
  "Student, Fourth",404,A,Red team,20.00
  $ sed 's/Team_1\|Red team//' groups.csv > bare.csv; fill bare.csv groups.zip; sed -n '/^Groups/,$p' summary.txt
  Student,ID,Section,Notes,Lab (72)
      Points Possible,,,,30.00
  "Student, First",401,A,,30.00
  "Student, Second",402,A,,
  "Student, Third",403,A,,
  "Student, Fourth",404,A,,
  Groups whose members the roster does not name; only the member who handed in has the grade (1):
      team_1: Student, First (401)
  
  Not in the roster; their grades are not in it (1):
      redteam (403): that id is Student, Third in the roster
