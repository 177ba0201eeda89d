A few lines can keep a Java compiler busy for ever. Each of these is refused, within the cap.

  $ . "$ROOT/tests/cases/command/limits/capped.sh"; MEGABYTES=600
  $ checked() { echo "$1 void main() { int z = 0; $2 }" > Main.java; assay compile Main.java 2>&1 | head -n 1 | sed 's/.*error: //' | grep . || echo valid; }

A type that doubles with each call.

  $ doubled() { checked 'class P<A, B> { P<P<A, B>, P<A, B>> twice() { return null; } }' "new P<String, String>()$(repeat "$1" '.twice()');"; }
  $ doubled 15; doubled 60
  valid
  unsupported: checking this program takes too much work; the limit was reached here

A question of subtyping that leads to two more.

  $ checked 'interface N<Y, Z> {} class C implements N<N<? super C, ? super C>, N<? super C, ? super C>> {}' 'N<? super C, ? super C> n = new C();'
  unsupported: the types here are nested too deeply to be compared

Record patterns whose cases multiply.

  $ covered() {
  >     cases=$(for at in $(seq "$1"); do echo "case P($(seq "$1" | sed "s/^$at\$/T _/; s/^[0-9]*\$/I _/" | paste -s -d ,)) -> z++;"; done)
  >     checked "sealed interface I {} record T() implements I {} record F() implements I {} record P($(seq -f 'I a%g' -s , "$1")) {}" \
  >         "switch ((P) null) { $cases case P($(seq "$1" | sed 's/.*/F _/' | paste -s -d ,)) -> z++; }"
  > }
  $ covered 10; covered 40
  valid
  unsupported: checking this program takes too much work; the limit was reached here

What costs the square of its number is refused only far beyond what one of javac's methods can hold.

  $ for count in 6000 60000; do checked '' "$(seq -f 'int a%g = z;' $count)"; done
  valid
  unsupported: checking this program takes too much work; the limit was reached here

The rest of the class is graded as usual, whatever files the refused program has.

  $ echo '/* @Test() */ int one() { return 1; }' > Reference.java
  $ mkdir class class/costly; cp Reference.java class/plain.java; doubled 60 > /dev/null
  $ sed 's/void main() {/int one() {/; s/}$/return 1; }/' Main.java > class/costly/Main.java
  $ for n in $(seq 50); do echo "class Other$n {}" > class/costly/Other$n.java; done
  $ verdicts --jobs 1 Reference.java class
  class/costly unsupported null/1
  class/plain.java passed 1/1

A program on one long line takes no longer than on many.

  $ echo "void main() { int z = 0; /* é */ $(repeat 50000 'while (z > 0) z--;') }" > Main.java; status assay run Main.java
  0
