The student's view shows none of the reference's source, even when the reference is at fault.

  $ views() { for format in text json; do assay check --audience student --format $format "$@"; done; for format in text jsonl; do assay grade --audience student --format $format "$@"; done; } 2>&1
  $ echo 'static int one() { return 1; }' > One.java
  $ leaks() { echo "$1" > Reference.java; echo "$(status assay check --audience student Reference.java One.java) $(views Reference.java One.java | grep -c -i secret)"; }
  $ leaks '/* @Test() */ static int one() { return secret; }'
  2 0
  $ assay check --audience student Reference.java One.java
  the exercise: error: this exercise cannot be graded now; its instructor can see why
  [2]
  $ leaks '/* @Test() */ static int one() { return 1 secret }'
  2 0
  $ leaks '/* @Test(secret) */ static int one() { return 1; }'
  2 0
  $ leaks '/* @Test() @Expect(1) */ static int one() { throw new Error("secret"); }'
  2 0
  $ leaks '/* @Test() */ static int one() { new java.net.Socket(); return 1; } // secret'
  3 0

Nor when it is a fixture that does not fit the submission, or a count that differs.

  $ leaks 'class Part { } /* @Fixture */ static int make() { Part secret = new Part(); return 1; } /* @Scenario("a") { make(); } */ static int one() { return 1; }'
  1 0
  $ leaks '/* @Test() @CountLoopIterations */ static int one() { int secret = 0; while (secret < 1) secret++; return secret; }'
  1 0
