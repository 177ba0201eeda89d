Without a platform, each file, folder or archive is a submission.

  $ . "$ROOT/tests/cases/command/downloads/downloads.sh"
  $ pack class <<'END'
  > student01.java = right
  > student02/src/Twice.java = caller
  > student02/src/Helper.java = helper
  > student03.zip!student03/Twice.java = half
  > student04.pdf = binary
  > student05/
  > student06/.idea/workspace.xml = <project/>
  > %E9tudiant.java = right
  > .DS_Store = binary
  > END
  $ every_form class
  student01.java: 2
  student02: 2
  student03.zip: 1
  student04.pdf: there is no .java file, only student04.pdf
  student05: there is no .java file
  student06: there is no .java file
  �tudiant.java: 2

Names that only resemble a platform's are never merged.

  $ plain() { rm -rf names; mkdir names; for name; do cp Reference.java "names/$name.java"; done; roll names; }
  $ plain lab_1_2027_student01 lab_1_2027_student02
  lab_1_2027_student01.java: 2
  lab_1_2027_student02.java: 2
  $ plain student01_2027_10_15 student02_2027_11_16
  student01_2027_10_15.java: 2
  student02_2027_11_16.java: 2
  $ plain Lab_1_1001_Twice Lab_1_1002_Twice
  Lab_1_1001_Twice.java: 2
  Lab_1_1002_Twice.java: 2
  $ mkdir -p monday/submission_1 tuesday/submission_1
  $ cp Reference.java monday/submission_1; cp Reference.java tuesday/submission_1
  $ roll monday tuesday
  submission_1: 2
  submission_1: 2

Where the names cannot tell, assay asks.

  $ plain lab_1_1001_first lab_1_1002_second lab_2_1003_third
  names: error: these names could be one Canvas student's files, or each a submission; choose with `--layout canvas` or `--layout plain`
  $ roll --layout plain names
  lab_1_1001_first.java: 2
  lab_1_1002_second.java: 2
  lab_2_1003_third.java: 2

A whole download inside the folder that was named is not taken for one student's work.

  $ pack outer <<'END'
  > submissions.zip!student01_401_9001_Twice.java = right
  > submissions.zip!student02_402_9002_Twice.java = half
  > END
  $ every_form outer
  submissions.zip: this holds several students' work from a course platform; name it on the command line itself
