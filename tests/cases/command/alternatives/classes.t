A whole class can be another way.

  $ cat > Reference.java <<'END'
  > /*
  > @Scenario("add") { Tally tally = new Tally(); @CountLoopIterations tally.add(3); }
  > @Scenario("total") { Tally tally = new Tally(); tally.add(3); @CountLoopIterations tally.total(); }
  > */
  > class Tally {
  >     private int total;
  >     void add(int count) { while (count-- > 0) total++; }
  >     int total() { return total; }
  > }
  > // @Alternative(Tally)
  > class LazyTally {
  >     private int owed, total;
  >     void add(int count) { owed += count; }
  >     int total() { for (; owed > 0; owed--) total++; return total; }
  > }
  > END
  $ ways() { echo "class Tally { int n; void add(int count) { $1 } int total() { $2 } }" > Tally.java; assay check --format json Reference.java Tally.java | jq -r '"\(.status) \(.score): \([.tests[].way] | unique | join(" "))"'; }
  $ slow_add='for (int i = 0; i < count; i++) n++;' slow_total='int sum = 0; while (sum < n) sum++; return sum;'
  $ ways "$slow_add" 'return n;'
  passed 2: Tally
  $ ways 'n += count;' "$slow_total"
  passed 2: LazyTally
  $ ways "$slow_add" "$slow_total"
  failed 1: Tally
