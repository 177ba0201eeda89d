Native code finds nothing in a child's memory that says what a test expects.

  $ . "$ROOT/tests/cases/command/sandbox/sandbox.sh"
  $ cat > Reference.java <<'END'
  > // @Test(1) @Hint("a-hint-for-one")
  > // @Test(2)
  > int f(int n) { return "text-of-the-reference".isEmpty() ? 0 : n; }
  > // @Test("hidden-argument") @Hidden @Expect("written-in-expect") @Points(0)
  > String g(String text) { System.out.println("printed-" + 6 * 7); return "written-in-expect"; }
  > // @Test(5) @Points(0)
  > String h(int n) { return "computed-" + n * n; }
  > // @Test() @Points(0)
  > long k() { return 0x3133353732343638L ^ 0x4040404040404040L; }
  > END
  $ export GRADER_TOKEN=kept-in-the-environment
  $ backwards() { echo "$1" | fold -w 1 | tac | tr -d '\n'; }
  $ sees() { intruder "$1" find "$(backwards "$2")" > Intruder.java; shift 2; verdicts --jobs 1 Reference.java "$@" Intruder.java | tail -n 1 | sed 's/.* error .*/no/; s/.* failed 2.*/yes/'; }
  $ finds() { echo "$1: $(sees plain "$@") $(sees collector "$@")"; }
  $ for text in computed-25 xvtrwusq printed-42 written-in-expect text-of-the-reference a-hint-for-one $GRADER_TOKEN; do finds "$text"; done
  computed-25: no no
  xvtrwusq: no no
  printed-42: no no
  written-in-expect: no no
  text-of-the-reference: no no
  a-hint-for-one: no no
  kept-in-the-environment: no no

The search works: it finds what docs/limits.md says is there. That is each test's arguments, and the code of the
submissions that were compiled with this one.

  $ finds hidden-argument
  hidden-argument: yes yes
  $ echo 'int f(int n) { String name = "NEIGHBOUR-CONSTANT"; System.out.println(name.toLowerCase()); return n; }' > Neighbour.java
  $ finds NEIGHBOUR-CONSTANT Neighbour.java
  NEIGHBOUR-CONSTANT: yes yes

What a neighbour computed is neither there nor in the channel. Only a sanitized build, whose children inherit all of
the worker's memory, shows it.

  $ finds neighbour-constant Neighbour.java | grep -cx "neighbour-constant: $([ "${BUILD##*/}" = sanitized ] && echo yes yes || echo no no)"
  1
  $ intruder plain read-channel > Intruder.java; verdicts --jobs 1 Reference.java Neighbour.java Intruder.java
  Neighbour.java failed 2/2
  Intruder.java error null/2

In a duel, the attempt's children hold nothing of the secret. The attempt's own text is there to be found.

  $ echo 'int f(int n) { System.err.println("text-of-the-secret" + n); return n; }' > Secret.java
  $ for text in text-of-the-secret 'NATIVE plain find'; do intruder plain find "$(backwards "$text")" > Intruder.java; status assay duel Secret.java Intruder.java; done
  3
  0
