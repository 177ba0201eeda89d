Whatever native code does in one child, the reports of the other submissions are the same bytes. One forgery is
harmless: a plain child that says to go on at test 0 has only asked for the collector.

  $ . "$ROOT/tests/cases/command/sandbox/sandbox.sh"
  $ mkdir class; number=10
  $ for when in plain collector; do for order in spoil-memory spoil-channel 'forge -1' 'forge 0' 'forge 1' 'forge 2' 'forge 3' fork; do
  >     number=$((number + 1))
  >     intruder $when "$order" > class/$number-intruder.java
  >     echo "int f(int n) { return n * (new byte[$((number % 3 / 2 * 9000000))].length + n) % $number; }" > class/$number-neighbour.java
  >     echo 'int f(int n) { return n; }' > class/$number-right.java
  > done; done
  $ assay grade --jobs 1 --format jsonl Reference.java class > with
  [3]
  $ jq -r '"\(.submission | sub(".*-"; "")) \(.status)"' with | sort | uniq -c | xargs -L 1
  15 intruder.java error
  1 intruder.java passed
  16 neighbour.java failed
  16 right.java passed
  $ for file in class/*-intruder.java; do cp Reference.java "$file"; done
  $ assay grade --jobs 1 --format jsonl Reference.java class | grep -v intruder > without
  $ grep -v intruder with | cmp - without
