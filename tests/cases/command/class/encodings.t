A byte-order mark, CRLF, foreign bytes in a comment and a missing last line end change nothing.

  $ echo '/* @Test() */ String word() { return "café"; }' > Reference.java
  $ mkdir good bad
  $ printf '\357\273\277String word() { return "café"; }\n' > good/Mark.java
  $ printf '// note\r\nString word() {\r\n  return """\r\n  café""";\r\n}\r\n' > good/Windows.java
  $ printf '// Jos\351\nString word() { /* \377 */ return "café"; }' > 'good/with comment (1).txt'
  $ touch good/.DS_Store; mkdir good/__MACOSX
  $ verdicts Reference.java good
  good/Mark.java passed 1/1
  good/Windows.java passed 1/1
  good/with comment (1).txt passed 1/1

Anything else is not guessed at, and gets no score.

  $ printf '\312\376\272\276\0\0\0\101' > bad/Binary.java
  $ iconv -f UTF-8 -t LATIN1 Reference.java > bad/Latin.java
  $ iconv -f UTF-8 -t UTF-16 Reference.java > bad/Wide.java
  $ verdicts Reference.java bad
  bad/Binary.java unsupported null/1
  bad/Latin.java unsupported null/1
  bad/Wide.java unsupported null/1
  $ messages Reference.java bad/Wide.java | grep -o UTF-16 | head -n 1
  UTF-16
  $ verdicts --encoding latin1 Reference.java bad/Latin.java; verdicts --encoding UTF-16 Reference.java bad/Wide.java
  bad/Latin.java passed 1/1
  bad/Wide.java passed 1/1
  $ status assay check --encoding klingon Reference.java bad/Latin.java
  2

Characters from a word processor are named in a compile error.

  $ echo 'String word() { return “café”; }' > Curly.java
  $ printf 'String\302\240word() { return ""; }' > Space.java
  $ : > Empty.java
  $ verdicts Reference.java Curly.java Space.java Empty.java
  Curly.java compile-error 0/1
  Space.java compile-error 0/1
  Empty.java failed 0/1
  $ (messages Reference.java Curly.java; messages Reference.java Space.java) | grep -oE 'U\+(201C|00A0)'
  U+201C
  U+00A0

`--encoding` changes only the files that would be refused without it, so one class may mix encodings. Foreign bytes in a
comment are no reason to convert a file, but those after `//` in a string are.

  $ mkdir mixed; cp good/*.* bad/Latin.java mixed
  $ printf 'String word() { return "\\"//caf\351".substring(3); }' > mixed/Slashes.java
  $ printf 'String word() { char quote = \047"\047; /* \351 */ return "café"; }' > mixed/Quote.java
  $ verdicts --encoding cp1252 Reference.java mixed
  mixed/Latin.java passed 1/1
  mixed/Mark.java passed 1/1
  mixed/Quote.java passed 1/1
  mixed/Slashes.java passed 1/1
  mixed/Windows.java passed 1/1
  mixed/with comment (1).txt passed 1/1
  $ mkdir wide; cp bad/Wide.java wide/Word.txt
  $ verdicts --encoding UTF-16 Reference.java good | grep -c passed; outcomes --encoding UTF-16 Reference.java wide
  3
  word(): pass

It covers the reference too.

  $ iconv -f UTF-8 -t LATIN1 Reference.java > Old.java; verdicts --encoding latin1 Old.java good/Mark.java
  good/Mark.java passed 1/1
