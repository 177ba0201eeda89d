`assay report` refuses to mix the results of two suites. It names both, and writes nothing.

  $ printf '// @Test(1)\nstatic int f(int n) { return n; }\n// @Test(1)\nstatic int g(int n) { return n; }\n' > A.java
  $ sed '1s/1/2/' A.java > B.java
  $ mkdir class
  $ echo 'static int f(int n) { return n; }' > class/a.java
  $ echo 'static int f(int n) { return n + 0; }' > class/b.java
  $ assay grade --format jsonl --shard 1/2 A.java class > 1
  $ assay grade --format jsonl --shard 2/2 B.java class > 2
  $ assay report 1 2 --out results
  assay: these results are of different suites: 1:1 has d66fa20e5fad5018, and 2:1 has 09bd82dad15df84b; grade all with the same reference and --method
  [2]
  $ test -e results
  [1]

The fingerprint is of what is tested. The path, the file's time, line ends and a byte-order mark do not count; `--method` does.

  $ suite() { assay check --format json "$@" class/a.java | jq -r .suite; }
  $ mkdir elsewhere
  $ { printf '\357\273\277'; sed 's/$/\r/' A.java; } > elsewhere/Renamed.java
  $ touch -d 2001-01-01 elsewhere/Renamed.java
  $ { suite A.java; suite elsewhere/Renamed.java; suite elsewhere; } | uniq | wc -l
  1
  $ { suite A.java; suite --method f A.java; suite --method g A.java; } | sort -u | wc -l
  3

What is made for one student has none, since it would differ with the hidden tests. A class in the student's view has.

  $ suite --audience student A.java
  null
  $ assay grade --format jsonl --audience student B.java class | status assay report - 2
  0

It is kept when results are turned into results. Those that a later line replaces are no mixture.

  $ assay report --format jsonl 1 2> /dev/null | cmp - 1
  $ assay grade --format jsonl B.java class > again
  $ status assay report 1 again
  0

Results with no fingerprint still open, but not together with those that have one.

  $ jq -c 'del(.suite)' 2 > old
  $ jq -c 'del(.suite)' 1 | status assay report - old
  0
  $ assay report old 1
  assay: these results are of different suites: old:1 has no fingerprint, as from assay 0.1.0, and 1:1 has d66fa20e5fad5018; grade all with the same reference and --method
  [2]

The solver's version is there only where a grade used it.

  $ printf '// @Explore\nstatic int f(int n) { return n; }\n' > Explored.java
  $ echo 'static int f(int n) { return }' > class/broken.java
  $ assay grade --format jsonl Explored.java class > explored
  $ jq '.solver // "" | test("^Z3 [0-9]+[.][0-9]+[.][0-9]+$")' explored 1
  true
  true
  false
  false
  $ status assay report explored
  0
  $ jq -c 'if .solver then .solver = "Z3 " + .submission[6:7] else . end' explored | assay report -
  assay: these results are of different solvers: -:1 has Z3 a, and -:2 has Z3 b; grade all with the same one
  [2]
