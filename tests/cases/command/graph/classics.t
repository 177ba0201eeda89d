The four classic programs, and how many simple conditions each has.

  $ cp "$ROOT"/docs/graphs/*.java .
  $ names='Zodiac Triangle NextDate VendingMachine'
  $ for name in $names; do assay graph --format json $name.java > $name.json; done
  $ for name in $names; do jq -r '"\(.method): \([.nodes[] | select(.kind == "condition")] | length) conditions, complexity \(.complexity), \(.edges | length) - \(.nodes | length) + 2"' $name.json; done
  sign: 10 conditions, complexity 11, 27 - 18 + 2
  classify: 8 conditions, complexity 9, 21 - 14 + 2
  next: 16 conditions, complexity 17, 44 - 29 + 2
  vend: 13 conditions, complexity 17, 47 - 32 + 2

Each requirement is met or proved infeasible, but for one basis path of the vending machine.

  $ tally() { jq -r '.criteria[] | "\(.name): \([.requirements[].status] | group_by(.) | map("\(length) \(.[0])") | join(", "))"' "$@"; }
  $ tally Zodiac.json
  statement: 9 met
  decision: 6 met
  condition: 20 met
  multiple-condition: 2 infeasible, 13 met
  mcdc: 10 met
  basis: 2 infeasible, 9 met
  $ tally Triangle.json
  statement: 7 met
  decision: 6 met
  condition: 16 met
  multiple-condition: 11 met
  mcdc: 8 met
  basis: 1 infeasible, 8 met
  $ tally NextDate.json
  statement: 15 met
  decision: 14 met
  condition: 32 met
  multiple-condition: 23 met
  mcdc: 16 met
  basis: 17 met
  $ tally VendingMachine.json
  statement: 21 met
  decision: 18 met
  condition: 30 met
  multiple-condition: 24 met
  mcdc: 17 met
  basis: 16 met, 1 not found

Each criterion's own inputs, run as a student's tests, cover as much as was met and give the results listed.

  $ for name in $names; do for place in 0 1 2 3 4 5; do
  >     jq -r ".calls[.criteria[$place].calls[]] | \"@Test(\(.arguments)) @Expect(\(.result))\"" $name.json |
  >         sed -E 's/throws (\w+)/\1.class/' > tests.txt
  >     assay graph --criterion "$(jq -r ".criteria[$place].name" $name.json)" --effort 1 --tests tests.txt $name.java |
  >         sed -n 's/^[A-Z].*: \([0-9]*\) of .*/\1/p; /wrong/p'
  > done | xargs echo $name; done
  Zodiac 9 6 20 13 10 9
  Triangle 7 6 16 11 8 8
  NextDate 15 14 32 23 16 17
  VendingMachine 21 18 30 24 17 16

They can be written as JUnit tests.

  $ assay graph --criterion decision --format java-test Triangle.java | grep -o 'class .*\|assert.*", Triangle.classify' | sort
  assertEquals((Object) "equilateral", Triangle.classify
  assertEquals((Object) "isosceles", Triangle.classify
  assertEquals((Object) "not a triangle", Triangle.classify
  assertEquals((Object) "scalene", Triangle.classify
  class TriangleTest {

Trying every small input covers just what the search met, so nothing that was called infeasible.

  $ for a in 0 1 2 3 4 5; do for b in 0 1 2 3 4 5; do for c in 0 1 2 3 4 5; do echo "@Test($a, $b, $c)"; done; done; done > all.txt
  $ assay graph --format json --tests all.txt Triangle.java | tally
  statement: 7 covered
  decision: 6 covered
  condition: 16 covered
  multiple-condition: 11 covered
  mcdc: 8 covered
  basis: 8 covered, 1 infeasible
  $ for month in 2 3 4 5 6 7; do for day in 19 20 21; do echo "@Test($month, $day)"; done; done > all.txt
  $ assay graph --format json --tests all.txt Zodiac.java | tally
  statement: 9 covered
  decision: 6 covered
  condition: 20 covered
  multiple-condition: 13 covered, 2 infeasible
  mcdc: 10 covered
  basis: 9 covered, 2 infeasible

No coins take that path of the vending machine either, at any price.

  $ for button in W C J; do for quarters in $(seq 0 8); do for dimes in $(seq 0 20); do for spare in -99 99; do
  >     echo "@Test('$button', $quarters, $dimes, 1, $spare)"
  > done; done; done; done > all.txt
  $ assay graph --format json --criterion basis --effort 1 --tests all.txt VendingMachine.java > all.json
  [1]
  $ jq '.criteria[5].requirements[] | select(.status != "met").edges' VendingMachine.json > unmet.json
  $ jq --slurpfile unmet unmet.json -c '[.given, ([.calls[] | select(.edges == $unmet[0])] | length)]' all.json
  [1134,0]

The sets are small: here the smallest there are.

  $ jq -c '[.criteria[].calls | length]' Zodiac.json
  [4,4,8,8,8,9]

The same question gets the same answer.

  $ assay graph --format json NextDate.java | cmp - NextDate.json
