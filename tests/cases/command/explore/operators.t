Each operator's formula is what the operator does. The secret computes from arguments that it has only compared with
constants, so the solver must work its results out; the attempt has the constants themselves. Only if all agree is that a proof.

  $ prove() {
  >     type=$1 result=$2 expressions=$3; shift 3
  >     secret= attempt=
  >     for pair in "$@"; do
  >         start="if (x == ($type) (${pair%,*}) && y == ($type) (${pair#*,})) return new $result[]"
  >         secret="$secret $start {$expressions};"
  >         attempt="$attempt $start {$(echo "$expressions" | sed "s#\bx\b#(($type) (${pair%,*}))#g; s#\by\b#(($type) (${pair#*,}))#g")};"
  >     done
  >     echo "$result[] f($type x, $type y) { $secret return null; }" > Secret.java
  >     echo "$result[] f($type x, $type y) { $attempt return null; }" > Attempt.java
  >     assay duel --format json Secret.java Attempt.java | jq -r '"\(.verdict) \(.queries > 0)"'
  > }
  $ whole='x + y, x - y, x * y, x / y, x % y, x << y, x >> y, x >>> y, x & y, x | y, x ^ y, -x, ~x, (byte) x, (short) x, (char) x, (int) x'
  $ prove int long "$whole" -7,2 0x80000000,-1 0x7654fedc,-37 -1234567,33
  same true
  $ prove long long "$whole" -7,2 '1L<<63,-1' 0x7654fedc89abcdefL,-37 -1234567,65
  same true
  $ order='x < y, x > y, x <= y, x >= y, x == y, x != y, !(x < y) ^ x > y'
  $ prove int boolean "$order" -1,1 5,5
  same true
  $ prove double boolean "$order" -1.5,1 2.5,2.5
  same true
  $ prove double double 'x + y, x - y, x * y, -x, (float) x, Math.floor(x), Math.ceil(x), Math.rint(x)' 0.1,0.2 -2.5,1e308
  same true
  $ prove float float 'x + y, x * y, x / y' 0.1,3
  same true
  $ prove double long '(int) x, (long) x, (char) x, (byte) y, (long) (x - x)' -3.9,300.5 1e30,-1e30 1/0.0,1
  same true
  $ prove long double '(double) x, (float) y' '(1L<<53)+1,16777217'
  same true
