Rare inputs that first-year code hides. Each attempt lacks the one line that returns 1.

  $ needle() {
  >   printf '%s\n' "static int f($1) { $2 if ($3) return 1; return 0; }" > Secret.java
  >   printf '%s\n' "static int f($1) { $2 return 0; }" > Attempt.java
  >   assay duel --format json Secret.java Attempt.java | jq -r .verdict
  > }

A number's digits, a product of two unknowns, and a division of fractions.

  $ needle 'int n' 'int code = 0; for (int rest = n; rest > 0; rest /= 10) code = code * 13 + rest % 10;' 'code == 150866'
  different
  $ needle 'long a, long b' '' 'a > 1000 && b > 1000 && a < 999999 && b < 999999 && a * b == 104729L * 15013'
  different
  $ needle 'double a, double b' '' 'b > 3 && a / b == 7.25 && a + b == 66'
  different

A count that many earlier branches must add to.

  $ needle 'String s' 'int count = 0; for (int i = 0; i < s.length() / 2; i++) if (s.charAt(i) - s.charAt(s.length() - 1 - i) == 5) count++;' 'count >= 6'
  different
  $ needle 'int[] a' 'int count = 0; for (int i = 0; i < a.length; i++) if (a[i] > 1000 && a[i] % 97 == i) count++;' 'count == 7'
  different

The pieces of a text, regular expressions, and numbers that are written or read.

  $ needle 'String s' 'String[] words = s.trim().split("\\s+");' 'words.length == 4 && words[3].equals("done") && words[0].length() == 9'
  different
  $ needle 'String s' '' 's.matches("\\w+@\\w+\\.(com|org)") && s.length() == 14 && s.startsWith("zed")'
  different
  $ needle 'String s' 'var id = java.util.regex.Pattern.compile("id=(\\d{1,5});").matcher(s);' 'id.find() && Integer.parseInt(id.group(1)) == 31337'
  different
  $ needle 'int n' '' 'String.format("%06d", n - 5).equals("048213")'
  different

A truth value needs no branch, and two patterns are told apart by what nearly matches.

  $ duel() { printf '%s\n' "$1" > Secret.java; printf '%s\n' "$2" > Attempt.java; assay duel --format json Secret.java Attempt.java | jq -r .verdict; }
  $ duel 'static boolean f(int n) { return Integer.toBinaryString(n).endsWith("1011001110001111010"); }' 'static boolean f(int n) { return false; }'
  different
  $ duel 'static boolean f(String s) { return s.matches("[A-Z]{3}-\\d{4}"); }' 'static boolean f(String s) { return s.matches("[A-Z]{3}-\\d{3,4}"); }'
  different

Exploring and grading search in the same way.

  $ echo 'static int f(String s) { String[] p = s.split(":"); if (p.length == 3 && p[1].equals("none") && p[2].length() == 5) return 1; return 0; }' > Secret.java
  $ assay explore Secret.java | tail -1 | sed 's/.*\. \([0-9]\)/\1/'
  6 of 6 branches reached.
  $ { echo '// @Explore'; cat Secret.java; } > Reference.java
  $ echo 'static int f(String s) { return 0; }' > Attempt.java
  $ status assay check Reference.java Attempt.java
  1

Rounding noise on many inputs does not hide a bug that needs every element to be negative.

  $ cat > Reference.java <<'END'
  > // @Explore @Assume(v.length > 2)
  > static double f(double[] v) {
  >     double sum = 0, sorted[] = java.util.Arrays.stream(v).sorted().toArray();
  >     for (int i = 1; i < v.length - 1; i++) sum += sorted[i];
  >     return sum / (v.length - 2);
  > }
  > END
  $ for start in 0 'v[0]'; do
  >   echo "static double f(double[] v) { double sum = 0, low = v[0], high = $start;
  >     for (double x : v) { sum += x; low = Math.min(low, x); high = Math.max(high, x); } return (sum - low - high) / (v.length - 2); }" > Attempt.java
  >   status assay check Reference.java Attempt.java
  > done
  1
  0

A sum that overflows only where two arguments are large fails, though Z3 4.8 does not find it within the budget.

  $ for type in int long; do
  >     echo "/* @Explore */ static $type middle($type low, $type high) { return low < 0 || high <= low ? 0 : low + (high - low) / 2; }" > Middle.java
  >     echo "static $type middle($type low, $type high) { return low < 0 || high <= low ? 0 : (low + high) / 2; }" > Sum.java
  >     echo "static $type middle($type low, $type high) { return low < 0 || high <= low ? 0 : (low + high) >>> 1; }" > Shift.java
  >     verdicts Middle.java Sum.java Shift.java
  > done
  Sum.java failed 0/1
  Shift.java passed 1/1
  Sum.java failed 0/1
  Shift.java passed 1/1

The sum of numbers that are parsed from a text is reached, with or without a check of its form.

  $ for check in '' 'if (p.length != 3) return -1;'; do
  >   echo "static int f(String s) { String[] p = s.split(\",\"); $check
  >     int a = Integer.parseInt(p[0].trim()), b = Integer.parseInt(p[1].trim()), c = Integer.parseInt(p[2].trim());
  >     if (a + b + c == 98765) return -5; // needle
  >     return a; }" > Secret.java
  >   grep -v needle Secret.java > Attempt.java
  >   assay duel --format json Secret.java Attempt.java | jq -r .verdict
  > done
  different
  different
