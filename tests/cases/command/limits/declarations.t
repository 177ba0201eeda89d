The limits on what a program declares, from both sides.

  $ . "$ROOT/tests/cases/command/limits/capped.sh"
  $ each() { seq "$1" | sed "s/.*/$2/" | paste -s -d "${3:- }" -; }
  $ runs() { echo "$1 void main() { int z = 0; double d = 1; $2 System.out.println(\"ran\"); }" > Main.java; assay run Main.java 2>&1 | head -n 1 | sed 's/.*error: //'; }

A call may have 200 arguments, even if the last is as deep an expression as is ever written into one line of C.

  $ deep="$(repeat 24 'd % (')d$(repeat 24 ')')"
  $ for count in 199 200; do runs "void f($(each $count 'int a&' ,), double last) {}" "f($(each $count 'z + &' ,), $deep);"; done
  ran
  unsupported: more than 200 parameters are not supported
  $ for count in 200 201; do runs "record R($(each $count 'int a&' ,)) {}" "new R($(each $count z ,)).toString();"; done
  ran
  unsupported: more than 200 parameters are not supported
  $ for count in 199 200; do runs '' "Object array = new int$(repeat $count '[1]')[(int) ($deep)];"; done
  ran
  unsupported: an array of more than 200 dimensions is not supported

A class may have 250 supertypes, of which Object is one.

  $ chain() { seq "$1" | awk '{ print "class C" $1 " extends C" $1 - 1 " {}" }'; }
  $ for count in 249 250; do runs "class C0 {} $(chain $count)" "new C$count();"; done
  ran
  unsupported: `C250` has more than 250 supertypes
  $ for count in 249 250; do runs "$(each $count 'interface I& {}') class C implements $(each $count 'I&' ,) {}" 'new C();'; done
  ran
  unsupported: `C` has more than 250 supertypes

256 variables without a value may be in scope at once.

  $ for count in 256 257; do runs '' "$(each $count 'int a&;')"; done
  ran
  unsupported: more than 256 variables without a value are in scope at once

Statements nest as deeply as expressions do.

  $ for count in 1990 2000; do runs '' "$(repeat $count 'if (z > 0) z++; else ') z--;"; done
  ran
  unsupported: this code is nested too deeply

A type is one however many tokens it has, and a long list of comparisons is none.

  $ type="$(repeat 300 'List<')String$(repeat 300 '>')"; runs '' "$type list = ($type) null;"
  ran
  $ runs '' "boolean[] less = {$(repeat 2000 'z < z, ') z > z};"
  ran
