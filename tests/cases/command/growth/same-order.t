No algorithm fails against one of its own order: as it is, run 50 times, after a fixed cost, or beside a lower term.
These commands print only the exceptions.

  $ . "$ROOT/tests/cases/command/growth/growth.sh"
  $ same() { programs "$1" "$1"; disguised "$1" "disguised-$1" "$3"; graded passed "$1/$2" "$1" "disguised-$1"/*; }
  $ same 1 middle 'spin(Math.min(n, 100))'
  $ same log digits 'spin(Math.min(n, 100))'
  $ same root divisors 'spin(100 * digits(n))'
  $ same n clone 'spin(100 * divisors(n))'
  $ same nlog merge-sorted 'spin(100 * n)'
  $ same square concatenate 'spin(100 * n)'
  $ same cube matrix-product 'spin(20 * n * n)'
  $ programs exponential exponential
  $ rm exponential/permutations
  $ program exponential/times-50 'for (int turn = 0; turn < 50; turn++) subsets(n)'
  $ graded passed exponential/naive-fibonacci exponential

Nor when the disguise is the reference's.

  $ graded passed disguised-nlog/lower-term/merge-random nlog
  $ graded passed disguised-square/times-50/concatenate square
  $ graded passed disguised-square/lower-term/prepend square
  $ graded passed disguised-square/lower-term/insertion-random square
  $ graded passed disguised-cube/lower-term/three-sum cube

Nor when the reference's steps depend on luck.

  $ program lucky-search 'linearSearch(random, random[random[n - 1] % n])'
  $ graded passed lucky-search n
  $ program lucky-gcd 'gcd(n, random[n - 1] % n)'
  $ graded passed lucky-gcd log
