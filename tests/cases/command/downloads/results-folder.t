Results that are written inside the class's folder are no student, in that job or in a later one.

  $ . "$ROOT/tests/cases/command/downloads/downloads.sh"
  $ mkdir -p class/student02 class/student03; cp Reference.java class/student01.java; cp Reference.java class/student02
  $ touch class/student03/grades.csv class/student03/report.html
  $ for out in results results runs/first runs/second . . student02/results; do assay grade Reference.java class --out class/$out | sed -n 1p; done | uniq -c | xargs
  7 3 submissions: 2 passed, 1 unsupported
  $ assay grade Reference.java class --format csv --out class/table | sed -n 1p; rm -r class/table
  3 submissions: 2 passed, 1 unsupported
  $ roll class
  student01.java: 2
  student02: 2
  student03: there is no .java file, only grades.csv and 1 more
  $ roll class/student01.java class/results
  student01.java: 2

Nor do they hide a download in a folder beside them.

  $ echo 'submissions/student01_401_9001_Twice.java = right' | pack wrapped
  $ for job in 1 2; do assay grade Reference.java wrapped --out wrapped/results > /dev/null; jq -r '.students[].id' wrapped/results/results.jsonl; done
  401
  401
