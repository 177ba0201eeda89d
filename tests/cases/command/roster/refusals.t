A roster that could be read in two ways, or that does not fit the class, is refused before any grading.

  $ . "$ROOT/tests/cases/command/roster/roster.sh"
  $ printf '%s = right\n' studentfirst_401_9001_A.java studentsecond_402_9002_A.java | pack canvas
  $ printf '%s_assignsubmission_file/A.java = right\n' 'First Student_501' 'Second Student_502' | pack moodle
  $ try() { cat > roster.csv; assay grade Reference.java --roster roster.csv --out results "$@"; echo "$? $(ls -A results 2> /dev/null)" | xargs; }
  $ export_with() { printf '%s\n' "Student,ID,Section,$1" "Points Possible,,,$2" "\"Student, First\",401,A,$3"; }
  $ export_with 'Lab (1),Quiz (2)' 5,5 , | try canvas
  assay: roster.csv: this has several assignments; choose with --title from `Lab (1)`, `Quiz (2)`
  2
  $ export_with 'Lab (1),Lab (2)' 5,5 , | try canvas --title Lab
  assay: roster.csv: several assignments are called `Lab`; choose with --title from `Lab (1)`, `Lab (2)`
  2
  $ export_with 'Lab (1)' 5 | try canvas --title 'Lab 2'
  assay: roster.csv: no assignment is called `Lab 2`; choose with --title from `Lab (1)`
  2
  $ export_with 'Lab (1)' 0.00 | try canvas
  assay: roster.csv: `Lab (1)` has no points possible; set them in Canvas, and export again
  2
  $ export_with 'Lab (1)' '"1,000"' | try canvas
  assay: roster.csv: the points possible of `Lab (1)` are `1,000`, which could be thousands or decimals; write them with two decimals
  2
  $ { export_with 'Lab (1)' 5; echo 'Again,401,A,'; } | try canvas
  assay: roster.csv: lines 3 and 4 both have the id 401
  2
  $ { export_with 'Lab (1)' 5; echo 'Short,402'; } | try canvas
  assay: roster.csv: line 4 has 2 cells, but the headings on line 1 have 4
  2
  $ { export_with 'Lab (1)' 5; echo '"Cut, Sh'; } | try canvas
  assay: roster.csv: the cell that starts on line 4 has a quote out of place, or is cut short
  2
  $ export_with 'Lab (1)' 5 | sed s/First/Other/ | try canvas
  assay: roster.csv: no submission has both the id and the name of a row, or the name of a group; `studentfirst` has the id 401, which here is `Student, Other`
  2
  $ export_with 'Lab (1)' 5 | sed s/401/401.0/ | try canvas
  assay: roster.csv: line 3 has `401.0` for an id
  2
  $ export_with 'Lab (1)' 5 | head -n 2 | try canvas
  assay: roster.csv: this lists no students
  2
  $ export_with 'Lab (1)' 5 | try moodle
  assay: roster.csv: this roster is from canvas, and fits only that platform's own download
  2
  $ export_with 'Lab (1)' 5 | try canvas --format moodle
  assay: roster.csv: this roster comes back as --format canvas, not moodle
  2
  $ export_with 'Lab (1)' 5 | try canvas --shard 1/2
  assay: a shard has only part of the class; give --roster to `assay report`
  2
  $ printf '%s\n' name,mark 'First Student,1' | try moodle
  assay: roster.csv: this is neither Moodle's grading worksheet, whose rows start as `Participant 12` does, nor Canvas's gradebook export, whose first line is as `Student,ID,Section,Lab 1 (345)` is; give the file as it was downloaded, with the headings first and the columns in their order
  2
  $ try moodle < moodle.zip
  assay: roster.csv: this is not a CSV file; give the file as it was downloaded, not a spreadsheet's own
  2
  $ try moodle < /dev/null
  assay: roster.csv: this is empty, or is not a file
  2

The same for Moodle: a scale, two columns that look like the grade, and groups that cannot be told apart.

  $ printf '%s\n' Identifier,Full\ name,Status,Grade,Scale 'Participant 501,First Student,Submitted,,"Poor' 'Good"' | try moodle
  assay: roster.csv: no column holds one maximum grade for everyone; an assignment that is graded on a scale, or not at all, cannot be filled in
  2
  $ printf '%s\n' ID,Naam,Telefoon,Jaar,Status,Cijfer,Maximum,Wijzigbaar 'Deelnemer 501,First Student,,2,Ingestuurd,,10,Ja' | try moodle
  assay: roster.csv: either `Telefoon` or `Cijfer` could be the column of the grade; download the worksheet with Moodle set to English
  2
  $ printf '%s_assignsubmission_file/A.java = right\n' AB_5 | pack groups
  $ worksheet() { printf '%s\n' 'Identifier,Full name,Group,Grade,Maximum grade' "Participant 1,First Student,$1,,10" "Participant 2,Second Student,$2,,10"; }
  $ worksheet Red Blue | sed '3s/10$/n.a./' | try groups
  assay: roster.csv: line 3 has `n.a.` for the maximum grade, which must be one number above 0 for everyone
  2
  $ worksheet A:B A/B | try groups
  assay: roster.csv: the download's `AB` could be the group `A:B` or `A/B`
  2
  $ printf '%s_assignsubmission_file/A.java = right\n' Red_5 Red_6 | pack twins; worksheet Red Red | try twins
  assay: roster.csv: the work of both `Red` (5) and `Red` (6) would go to First Student, on line 2
  2
  $ worksheet A/B AB > exact.csv; fill exact.csv groups
  Identifier,Full name,Group,Grade,Maximum grade
  Participant 1,First Student,A/B,,10
  Participant 2,Second Student,AB,10.00,10

`assay report` refuses the same, and writes nothing.

  $ assay grade Reference.java moodle --format jsonl > moodle.jsonl; assay report moodle.jsonl --roster exact.csv --out none; ls -A none
  assay: exact.csv: no submission has both the id and the name of a row, or the name of a group; `First Student` has the id 501, which here is no one's
  $ export_with 'Lab (1),Quiz (2)' 5,5 , > two.csv; assay grade Reference.java canvas --format jsonl | assay report - --roster two.csv
  assay: two.csv: this has several assignments; choose with --title from `Lab (1)`, `Quiz (2)`
  [2]
