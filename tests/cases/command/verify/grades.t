  $ cat > Old.java <<'END'
  > // @Test(2) @Test(3)
  > static int size(int n) { return Math.abs(n); }
  > END
  $ mkdir class
  $ echo 'static int size(int n) { return n < 0 ? -n : n; }' > class/Right.java
  $ echo 'static int size(int n) { return n; }' > class/Same.java
  $ echo 'static int size(int n) { return 2; }' > class/Two.java
  $ echo 'static int size(int n) { return m; }' > class/Invalid.java
  $ echo 'static int size(int n) { return n > 0 ? n : new java.util.concurrent.Phaser().getPhase(); }' > class/Rare.java
  $ printf '\0\1' > class/Binary.java
  $ assay grade Old.java class --out last-term > /dev/null 2>&1
  [3]
  $ assay grade Old.java class --format jsonl > bare.jsonl 2> /dev/null
  [3]
  $ sed 's/@Test(3)/@Points(2) @Test(-4)/' Old.java > New.java; assay verify --update New.java Old.java > /dev/null

Results that hold their source are enough. Whoever keeps the same share of the points is not listed. A file that was not UTF-8 is not in them as it was.

  $ assay verify New.java --results last-term/results.jsonl | tee all
  The edit moves 2 of 5 grades.
      Same.java: 2/3, was 2/2
          passes size(2), whose points went from 1 to 2
          fails the new test size(-4): Expected the result 4, but found -4.
          passed size(3), which is gone
      Two.java: 2/3, was 1/2
          passes size(2), whose points went from 1 to 2
          fails the new test size(-4): Expected the result 4, but found 2.
          failed size(3), which is gone
      class/Binary.java could not be compared
  1 of 1 reference passed

So are the submissions with the older reference, or with results that hold no source, wherever the class is kept now.

  $ mv class moved; grep "^    " all | grep -v Binary > expected
  $ assay verify New.java --before Old.java --submissions moved | grep "^    " | diff - expected
  $ assay verify New.java --results bare.jsonl --submissions moved | grep "^    " | diff - expected
  $ assay verify New.java --results last-term/results.jsonl --before Old.java | diff - all

No edit moves nobody. Whoever has no earlier result is named.

  $ cp moved/Two.java moved/Late.java
  $ assay verify Old.java --results bare.jsonl --submissions moved
  The edit moves 0 of 6 grades.
      moved/Late.java could not be compared
  1 of 1 reference passed

A change to the solution moves grades both ways.

  $ sed 's/Math.abs(n)/2/' Old.java > New.java; assay verify --update New.java > /dev/null
  $ assay verify New.java --results last-term/results.jsonl --format json | jq -c '.references[].grades.moved[] | [.student, .old.score, .new.score, .reasons]'
  ["Right.java",2,1,["now fails size(3): Expected the result 2, but found 3."]]
  ["Same.java",2,1,["now fails size(3): Expected the result 2, but found 3."]]
  ["Two.java",1,2,["now passes size(3)"]]

What is missing or wrong is said before anything is verified.

  $ assay verify New.java --results bare.jsonl
  assay: bare.jsonl:1: this result does not hold its source; give --submissions too
  [2]
  $ assay verify New.java --submissions moved
  assay: to compare grades, give --results, or two of --results, --before and --submissions
  [2]
  $ assay verify New.java Old.java --results bare.jsonl
  assay: grades are compared for one reference, and there are 2
  [2]
  $ assay verify New.java --results Old.java
  assay: Old.java:1: this is not a whole line of JSON
  [2]
  $ assay verify New.java --results /dev/null
  assay: /dev/null holds no reports
  [2]
  $ assay verify New.java --before Old.java --submissions nowhere
  assay: nowhere: No such file or directory
  [2]
  $ assay verify New.java --before moved/Invalid.java --submissions moved
  assay: moved/Invalid.java: line 1: nothing named `m` is declared here
  [2]

An earlier result without its submission is named too. Results of one name, as from two sections, are each held against their own.

  $ rm moved/Late.java moved/Right.java; assay verify Old.java --results bare.jsonl --submissions moved
  The edit moves 0 of 5 grades.
      class/Right.java could not be compared
  1 of 1 reference passed
  $ for section in Same Two; do mkdir -p $section/class; cp moved/$section.java $section/class/A.java; (cd $section; assay grade ../Old.java class --out out > /dev/null); done
  $ cat Same/out/results.jsonl Two/out/results.jsonl > both.jsonl; assay verify Old.java --results both.jsonl
  The edit moves 0 of 2 grades.
  1 of 1 reference passed
