A file that was added to a download by hand does not cost the gradebook.

  $ echo '/* @Test(2) */ static int twice(int n) { return 2 * n; }' > Twice.java
  $ mkdir first second
  $ cp Twice.java first/Emailed.java
  $ cp Twice.java first/student01_401_9001_Twice.java
  $ echo 'static int twice(int n) { return n; }' > first/student02_402_9002_Twice.java
  $ assay grade Twice.java first --out results > /dev/null
  $ grep student results/canvas.csv | tr -d '\r'
  student01,401,,1
  student02,402,,0

A student who is graded again, from another download, counts once.

  $ cp Twice.java second/student02_402_9003_Twice.java
  $ assay grade Twice.java second --layout canvas --format jsonl | cat results/results.jsonl - > both.jsonl
  $ assay report both.jsonl --format canvas 2> /dev/null | grep student | tr -d '\r'
  student01,401,,1
  student02,402,,1

What an earlier job left in the folder is pointed out.

  $ assay grade Twice.java first/Emailed.java --out results > /dev/null
  assay: results/feedback also holds 2 files that are not from this job
  assay: results/canvas.csv is not from this job
