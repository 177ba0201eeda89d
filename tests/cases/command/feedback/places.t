A wrong value points at the `return` that gave it, also when a scenario called the method.

  $ places() { assay check --format json "$@" | jq -r '.tests[] | "\(.name): \([.checks[].locations[]? | "\(.file):\(.line)"] | join(" "))"'; }
  $ cat > Reference.java <<'END'
  > // @Scenario("sign") { new Signs().of(-4); }
  > class Signs {
  >     // @Test(5) @Test(-5)
  >     int of(int n) {
  >         if (n > 0) return 1;
  >         return -1;
  >     }
  > }
  > END
  $ sed 's/return -*1/return 0/' Reference.java > Zero.java; places Reference.java Zero.java
  sign: Zero.java:6
  of(5): Zero.java:5
  of(-5): Zero.java:6

Tests of different classes have different names, and a message names the file where there are several.

  $ mkdir reference answer
  $ for name in One Two; do echo "class $name { /* @Test() */ public static void main(String[] words) { System.out.println(1); } }" > reference/$name.java; done
  $ cp reference/One.java answer; sed 's|(1)|(1 / words.length)|' reference/Two.java > answer/Two.java
  $ outcomes reference answer; messages reference answer | head -n 1
  One.main(): pass
  Two.main(): FAIL result output
  The call threw ArithmeticException at line 1 of Two.java: / by zero.

A loop that prints for ever shows the start of what it printed.

  $ echo 'class One { public static void main(String[] words) { for (int i = 1;; i++) System.out.println("row " + i); } }' > answer/One.java
  $ assay check --format json reference answer | jq -r '.tests[0].checks[0].details[]'
  It began by printing:
    row·1
    row·2
    row·3
    row·4
    row·5
    ...
