Feedback files show the student's view, and a student's text stays text in their names and on the terminal.

  $ . "$ROOT/tests/cases/command/downloads/downloads.sh"
  $ cat > Reference.java <<'END'
  > // @Test(2)
  > // @Test(31337) @Hidden
  > static int twice(int n) { return 2 * n; }
  > END
  $ pack class <<'END'
  > -rf $(x) `y`;%1B[2J%0A_501_assignsubmission_file/Twice.java = half
  > a b_502_assignsubmission_file/%1B[2J%C2%9B.pdf = binary
  > a*b_502_assignsubmission_file/Twice.java = int twice(int n) { throw new Error("\033[2J" + n); }
  > 学生_503_assignsubmission_file/Twice.java = int twice(int n) { %1B[2J }
  > END
  $ assay grade Reference.java class.zip --out results > shown.txt
  [3]
  $ assay grade Reference.java class.zip >> shown.txt
  [3]
  $ LC_ALL=C ls results/feedback | cat
  _rf___x___y__�_2J__501.txt
  a_b_502-3.txt
  a_b_502.txt
  学生_503.txt
  $ cat shown.txt results/feedback/* | LC_ALL=C grep -c "$(printf '\033\\|\302\233')"
  0
  [1]
  $ grep -c 31337 results/results.jsonl; cat results/feedback/* | grep -c '31337\|62674'
  2
  0
  [1]
  $ grep -l 'hidden test 1' results/feedback/* | wc -l
  2
