Shards and `assay report` give the same bytes as one job.

  $ . "$ROOT/tests/cases/command/downloads/downloads.sh"
  $ mkdir class
  $ for n in $(seq 10 29); do echo "int twice(int n) { return n * $((n % 3 + 1)); } // é" > class/student$n.java; done
  $ printf '\357\273\277int twice(int n) {\r\n\treturn }\r\n' > class/broken.java
  $ echo 'int twice(int n) { return n / 0; }' | tee "class/$(printf '\350').java" > "class/$(printf '\351').java"
  $ mkdir class/empty
  $ assay grade Reference.java class --jobs 1 --out whole > whole.txt
  [3]
  $ assay grade Reference.java class --jobs 8 --out wide > /dev/null; diff -r whole wide
  $ HOME=$PWD parallel --will-cite 'assay grade Reference.java class --format jsonl --shard {}/3 > shard-{}.jsonl' ::: 1 2 3
  [1]
  $ assay report shard-3.jsonl shard-1.jsonl shard-2.jsonl --out merged | sed s/merged/whole/ | diff whole.txt -
  $ diff -r whole merged

A shard that is repeated counts once, and one that is missing is noticed.

  $ cat shard-*.jsonl shard-2.jsonl | assay report --format jsonl - | cmp - whole/results.jsonl
  $ assay report shard-1.jsonl shard-3.jsonl > /dev/null
  assay: 8 of the class's 24 submissions are missing from these files; has every shard finished?
  [3]

There may be more files than can be open at once, and other tools may have been over them.

  $ split -l 1 whole/results.jsonl line-; (ulimit -n 16; assay report --format jsonl line-*) | cmp - whole/results.jsonl
  $ jq -c '{version, status} + .' whole/results.jsonl | sed 's/$/\r/' | assay report --format jsonl - | wc -l
  24

Lines that were cut or edited are refused, and nothing is written.

  $ head -c -20 shard-1.jsonl > cut.jsonl; assay report cut.jsonl shard-2.jsonl shard-3.jsonl --out cut; ls -A cut
  assay: cut.jsonl:8: this is not a whole line of JSON
  $ jq -c '.score = "many"' line-ac | assay report -
  assay: -:1: this is not a report that this assay can read: `score` is missing or wrong
  [2]
  $ { repeat 1000000 '['; repeat 1000000 ']'; } | assay report -
  assay: -:1: this is not a whole line of JSON
  [2]
