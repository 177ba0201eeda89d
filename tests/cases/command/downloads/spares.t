A student with no `.java` file is graded on the files that are plainly Java. A note that quotes code is not graded.

  $ . "$ROOT/tests/cases/command/downloads/downloads.sh"
  $ pack class <<'END'
  > student01_401_9001_Twice.java.txt = right
  > student02_402_9002_Twice.jav = half
  > student03_403_9003_work.zip!src/Twice = caller
  > student03_403_9003_work.zip!src/Helper.TXT = helper
  > student03_403_9003_work.zip!README.txt = Start at class Twice { ... }, please.
  > student03_403_9003_work.zip!gradlew = #!/bin/sh%0Aexec java ${1}
  > student04_404_9004_notes.txt = I wrote int twice(int n) { return 2 * n; } in the PDF.
  > student04_404_9005_work.pdf = binary
  > student05_405_9006_Twice.java.rtf = {\rtf1 class Twice \{ \}}
  > student06_406_9007_Twice.java.txt = binary
  > student07_407_9008_work.zip!Twice.txt = link
  > END
  $ every_form class
  student01#401: 2
  student02#402: 1
  student03#403: 2
  student04#404: there is no .java file, only notes.txt and 1 more
  student05#405: there is no .java file, only Twice.java.rtf
  student06#406: there is no .java file, only Twice.java.txt
  student07#407: there is no .java file, only Twice.txt

The same holds for one folder, but not for a reference, nor for a link to one.

  $ mkdir text linked; cp Reference.java text/Twice.txt; ln -s ../Reference.java linked/Twice.txt
  $ outcomes Reference.java text; messages Reference.java linked
  twice(2): pass
  twice(3): pass
  there is no .java file, only Twice.txt
  $ assay check text Reference.java 2>&1 | grep -o 'there is no .java file'
  there is no .java file

Such files never put a submission over a limit.

  $ mkdir -p large/one; cp Reference.java large/one/Twice.java; repeat 3000000 'a{' > large/one/data.txt
  $ for n in $(seq 1100); do echo "class Note$n {}" > large/one/$n.txt; done; (cd large; zip -q -r one.zip one)
  $ roll large
  one: 2
  one.zip: 2
