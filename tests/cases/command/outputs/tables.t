A Canvas download whose first submissions have no tests to name the columns.

  $ . "$ROOT/tests/cases/command/outputs/hostile.sh"
  $ mkdir canvas
  $ echo text > canvas/student01_11_901_essay.pdf
  $ cp work/broken.java canvas/student02_12_902_Size.java
  $ cp work/right.java canvas/student03_LATE_13_903_Size.java
  $ cp work/looping.java canvas/student04_14_904_Size.java
  $ cp work/hostile.java canvas/student05_15_905_Size.java
  $ cp work/unjudged.java canvas/student06_16_906_Size.java
  $ cp work/right.java anon_12345_907_Size.java
  $ status assay grade Reference.java canvas --out results --title 'Size, part 1'
  3
  $ head -c 3 results/grades.csv | od -An -tx1
   ef bb bf
  $ rows results/grades.csv 1:11
  id|name|late|status|score|max_score|result_checks_passed|result_checks|algorithm_checks_passed|algorithm_checks|
  11|student01||unsupported||6.5|||||
  12|student02||compile-error|0|6.5|||||
  13|student03|yes|passed|6.5|6.5|8|8|4|4|
  14|student04||failed|0|6.5|8|8|0|4|
  15|student05||failed|0.5|6.5|2|8|1|4|
  16|student06||unsupported||6.5|6|6|3|3|
  $ rows results/grades.csv 12:
  size(1)|size(-1)|size(-1)|size(-4242)|
  ||||
  0|0|0|0|
  0.5|3|1|2|
  0|0|0|0|
  0.5|0|0|0|
  0.5|3|1||
  $ rows results/grades.csv 11:12 | sed -n 1,2p
  reason|
  there is no .java file, only essay.pdf|

Canvas gets no row for a submission without a score, or with an anonymous id.

  $ rows results/canvas.csv :
  Student|ID|Section|Size, part 1|
  Points Possible|||6.5|
  student02|12||0|
  student03|13||6.5|
  student04|14||0|
  student05|15||0.5|
  $ mkdir anonymous && mv anon_* anonymous
  $ assay grade Reference.java anonymous --format canvas 2> /dev/null | wc -l
  2

Moodle's worksheet gets feedback as HTML in the student's view. A row without a score stays as it was.

  $ send() { mkdir -p "moodle/$1_assignsubmission_file" && cp work/$2.java "moodle/$1_assignsubmission_file/Size.java"; }
  $ send '=1+1_21' right
  $ send '学生 "02", <b>_22' hostile
  $ send "$(printf ' @x;-1\033\377\n_23')" broken
  $ send 'student04_24' unjudged
  $ send 'Default team' right
  $ printf '%s\n' 'Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments' 'Participant 21,1+1,,13,,' \
  >     'Participant 22,"学生 ""02"", <b>",,13,,' 'Participant 23,x 1,,13,,' 'Participant 24,student04,,13,,' > worksheet.csv
  $ status assay grade Reference.java moodle --roster worksheet.csv --out other
  3
  $ rows other/moodle.csv :5
  Identifier|Full name|Grade|Maximum Grade|Last modified (grade)|
  Participant 21|1+1|13.00|13||
  Participant 22|学生 "02", <b>|1.00|13||
  Participant 23|x 1|0.00|13||
  Participant 24|student04||13||
  $ rows other/moodle.csv 5: | grep -c -e 4242 -e '<script' -e ";'"
  0
  [1]
  $ grep -o '<br>[^<]*hidden test[^<]*' other/moodle.csv
  <br>[fail] hidden test 1
  $ grep -o '&lt;&#61; n' other/moodle.csv
  &lt;&#61; n
  $ assay grade Reference.java moodle --format canvas | wc -l
  assay: --format canvas has rows only for that platform's own download, which this is not
  2

No cell is a formula, whether commas or semicolons part the cells.

  $ python3 - results/*.csv other/*.csv <<'END'
  > import csv, sys
  > for path in sys.argv[1:]:
  >     for separator in ',;':
  >         for row in csv.reader(open(path, encoding='utf-8-sig', newline=''), delimiter=separator):
  >             assert not any(cell.lstrip().startswith(tuple('=+-@')) for cell in row), row
  > END

Each member of a group has a row, and a class in which nothing ran still has its headings.

  $ mkdir -p export/submission_7 && cp work/broken.java export/submission_7
  $ printf '%s\n' 'submission_7:' '  :submitters:' '  - {":name": student01, ":sid": "1"}' '  - {":name": student02, ":sid": "2"}' > export/submission_metadata.yml
  $ assay grade Reference.java export --format csv > group.csv
  $ rows group.csv 1:7
  id|name|late|status|score|max_score|
  1|student01||compile-error|0|6.5|
  2|student02||compile-error|0|6.5|

JUnit XML is well formed, and no two cases have the same names.

  $ cat > cases.py <<'END'
  > import sys, xml.etree.ElementTree as tree
  > root = tree.parse(sys.argv[1]).getroot()
  > names = [(case.get('classname'), case.get('name')) for case in root.iter('testcase')]
  > assert len(names) == len(set(names))
  > for suite in root:
  >     assert [int(suite.get(key + 's')) for key in ('failure', 'error')] == [len(suite.findall('*/' + key)) for key in ('failure', 'error')]
  >     print(*[point.get('value') for point in suite.iter('property')], end=': ')
  >     print(*[case.get('name') + ''.join(' ' + child.tag for child in case) for case in suite.iter('testcase')], sep=', ')
  > END
  $ python3 cases.py results/junit.xml
  6.5: can be graded error
  0 6.5: compiles failure
  6.5 6.5: size(1), size(-1), size(-1) #2, size(-4242)
  0 6.5: size(1) failure, size(-1) failure, size(-1) #2 failure, size(-4242) failure
  0.5 6.5: size(1), size(-1) failure, size(-1) #2 failure, size(-4242) failure
  6.5: size(1), size(-1), size(-1) #2, size(-4242) error
  $ assay grade Reference.java work/right.java --format junit | grep -o 'classname="[^"]*"\|time="[^"]*"' | sort | uniq -c | xargs
  4 classname=work/right 6 time=0
  $ python3 cases.py other/junit.xml | wc -l
  5
  $ assay grade Reference.java work --format junit --audience student | grep -c 4242
  0
  [1]

`assay report` gives the same bytes.

  $ for folder in results other; do
  >     assay report $folder/results.jsonl --out again-$folder $([ $folder = results ] || echo --roster worksheet.csv) > /dev/null
  >     for file in $folder/*.csv $folder/junit.xml; do cmp $file again-$file; done
  > done
