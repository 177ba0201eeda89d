An instructor's comments for groups. The page that writes their file is tested in tests/browser.

  $ echo '/* @Test(1) @Test(3) @Hidden */ static int twice(int n) { return 2 * n; }' > Reference.java
  $ hand_in() { mkdir -p "class/Student $1_$1_assignsubmission_file"; echo "$2" > "class/Student $1_$1_assignsubmission_file/A.java"; }
  $ hand_in 1 'class {'
  $ hand_in 2 'static int twice(int n) { return 2; }'
  $ hand_in 3 'static int twice(int n) { return n + n; }'
  $ assay grade Reference.java class --out results > /dev/null
  $ comment() { jq -s --arg text "$1" "{version: 1, comments: [{\$text, members: [.[$2] | {submission} + ${3:-{\}}]}]}" results/results.jsonl; }
  $ comment "$(printf '=Use <n>,\n\nnot "2".\033[1m')" 0,1 > comments.json
  $ printf '%s\n' 'Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments' > sheet.csv
  $ for id in 1 2 3; do echo "Participant $id,Student $id,Submitted,,10.00,Yes,-,-,"; done >> sheet.csv
  $ assay report results/results.jsonl --comments comments.json --roster sheet.csv --out results > /dev/null

Each member has it in the feedback, the table and Moodle's worksheet, and it stays text.

  $ head -n 8 results/feedback/Student_2*
  twice: Student 2
  Score: 1 of 2
  
  Comment from your instructor:
      =Use <n>,
  
      not "2".�[1m
  
  $ grep -c 'Comment from' results/feedback/*
  results/feedback/Student_1_1.txt:1
  results/feedback/Student_2_2.txt:1
  results/feedback/Student_3_3.txt:0
  $ python3 -c 'import csv; print(*(row[-1:] for row in csv.reader(open("results/grades.csv"))))'
  ['comment'] ['\'=Use <n>,  not "2".�[1m'] ['\'=Use <n>,  not "2".�[1m'] ['']
  $ sed -n 's/.*\(<pre>Comment.*<br><br>[0-9]\).*/\1/p' results/moodle.csv
  <pre>Comment from your instructor:<br>    =Use &lt;n&gt;,<br><br>    not &quot;2&quot;.&#65533;[1m<br><br>1

The results keep it, so the outputs can be made again. A later worksheet gets the new comment in place of the old.

  $ assay report results/results.jsonl --format csv | cmp - results/grades.csv
  $ comment 'Compile it first.' 0 > later.json
  $ comment '' 1 > removal.json
  $ assay report results/results.jsonl --comments later.json --comments removal.json --format jsonl | jq .comment
  "Compile it first."
  null
  null
  $ assay report results/results.jsonl --comments later.json --roster results/moodle.csv 2> /dev/null | grep -o 'instructor:<br> *[A-Z=][A-Za-z]*'
  instructor:<br>    Compile
  instructor:<br>    =Use

A path is the same whether its accents are composed, or stand apart as on a Mac.

  $ mkdir accents; cp class/*2*/A.java "$(printf 'accents/Zoe\314\210.java')"
  $ echo '{"version": 1, "comments": [{"text": "Hello.", "members": [{"submission": "accents/Zo\u00eb.java"}]}]}' > composed.json
  $ assay grade Reference.java accents --sources --format jsonl | assay report - --comments composed.json --format jsonl | jq .comment
  "Hello."

Whoever has been graded again, with other marks, does not get it.

  $ comment 'Stale.' 1 '{marks: "--"}' > stale.json
  $ assay report results/results.jsonl --comments stale.json --format jsonl | grep -c Stale
  assay: class/Student 2_2 does not get its comment, which was written when other tests failed
  0
  [1]

Nor does other code at the same path with the same marks, as in another section's or another week's download.

  $ for section in 1 2; do
  >     mkdir -p $section/export/submission_1
  >     echo "class { $section" > $section/export/submission_1/A.java
  >     printf 'submission_1:\n  :submitters:\n  - :name: Student %s\n    :sid: "%s"\n' $section $section > $section/export/submission_metadata.yml
  >     (cd $section; assay grade ../Reference.java export --out results > /dev/null)
  >     grep '"work":' $section/results/report.html | jq "{version: 1, comments: [{text: \"For $section.\", members: [{submission, marks, work}]}]}" > $section.json
  > done
  $ given() { assay report "$@" --format jsonl > given.jsonl; jq -r '"\(.students[0].name): \(.comment)"' given.jsonl; }
  $ given 2/results/results.jsonl --comments 1.json
  assay: export/submission_1 does not get its comment, which was written for other code
  Student 2: null
  $ given ?/results/results.jsonl --comments 1.json --comments 2.json
  Student 1: For 1.
  Student 2: For 2.

A comment is not lost in silence where a later download replaces its submission.

  $ cp -r 1/export later; assay grade Reference.java later --format jsonl > later.jsonl
  $ given 1/results/results.jsonl later.jsonl --comments 1.json
  assay: these results lack 1 of the 1 submission that the comments are for, such as export/submission_1

A wrong file changes nothing.

  $ try() { cat > bad.json; assay report results/results.jsonl --comments bad.json --out other; echo "$? $(ls other 2> /dev/null)" | xargs; }
  $ try < sheet.csv
  assay: bad.json: this is not valid JSON, as a file of comments is
  2
  $ head -n 1 results/results.jsonl | try
  assay: bad.json: this is not a file of comments, as the HTML report downloads it
  2
  $ jq 'del(.comments[0].text)' comments.json | try
  assay: bad.json: comment 1: it needs a `text` and `members`
  2
  $ jq '.comments[0].members = ["A.java"]' comments.json | try
  assay: bad.json: comment 1: each member needs a `submission`
  2
  $ jq '.comments[0].members = [{submission: "B.java"}]' comments.json | try
  assay: these results lack 1 of the 1 submission that the comments are for, such as B.java
  2
  $ comment "$(repeat 6001 x)" 1 | try
  assay: bad.json: comment 1: it is over the limit of 6000 bytes
  2
  $ comment "$(repeat 6000 x)" 1 > long.json; assay report results/results.jsonl --comments long.json --format csv | grep -c "$(repeat 6000 x)"
  1
  $ assay report results/results.jsonl --comments none.json
  assay: none.json: No such file or directory
  [2]
