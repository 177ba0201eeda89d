The puzzles of Pex for Fun. Two values that collide in the last slot of a hash set make it forget one.

  $ tasks="$ROOT/harness/serve/content/arcade/tasks"
  $ assay explore --format json "$tasks/hash-set/Starter.java" | jq -r '.rows[] | select(.finding) | .arguments' |
  > awk -F', ' '{ print ($1 % 13 + 13) % 13, ($2 % 13 + 13) % 13, $1 != $2 }'
  12 12 1

The card number has the right check digit by a sum of this test's own.

  $ assay explore --format json "$tasks/card-number/Starter.java" > card
  $ jq '.branches == .branches_reached' card
  true
  $ jq -r '.rows[] | select(.result == "\"valid\"") | .arguments | fromjson' card | head -n 1 | python3 -c '
  > digits = [int(digit) for digit in input()]
  > print(len(digits), digits[0], sum(digits[1::2] + [sum(divmod(2 * digit, 10)) for digit in digits[::2]]) % 10)'
  16 4 0

From a string to its character codes.

  $ assay duel "$tasks/character-codes/Secret.java" "$tasks/character-codes/Starter.java"
          text  your result  secret's result
  [same]  ""    []           []
  [diff]  "a"   []           [97]
  [diff]  "b"   []           [98]
  [diff]  "aa"  []           [97, 97]
  
  Different: found 3 counterexamples.
  [1]
  $ echo 'int[] puzzle(String text) { return text.chars().toArray(); }' > Right.java
  $ assay duel --effort 5 --format json "$tasks/character-codes/Secret.java" Right.java | jq -r .verdict
  no-difference-found
