Java in a hidden folder is never graded, but it is named.

  $ . "$ROOT/tests/cases/command/downloads/downloads.sh"
  $ pack class <<'END'
  > First_501_assignsubmission_file/work.zip!.src/Twice.java = right
  > Second_502_assignsubmission_file/.work/src/Twice.java = right
  > Third_503_assignsubmission_file/Twice.java = half
  > Third_503_assignsubmission_file/._Twice.java = binary
  > Third_503_assignsubmission_file/.history/Twice_1.java = right
  > END
  $ every_form class
  First#501: the only Java is in hidden files or folders, such as work.zip/.src/Twice.java
  Second#502: the only Java is in hidden files or folders, such as .work/src/Twice.java
  Third#503: 1
  $ assay grade --format jsonl Reference.java class | jq -r 'select(.score) | .left_out[]'
  .history/Twice_1.java

A document with the name of a Java file goes to a person, unless the answer is elsewhere. So does a text file with words
around its code. A mistake in the code itself is still a mistake.

  $ put() { mkdir -p "$(dirname "saved/$1")"; printf '%b\n' "$2" > "saved/$1"; }
  $ code='class Twice { static int twice(int n) { return n + n; } }'
  $ rtf='{\\rtf1\\ansi class Twice \\{ static int twice(int n) \\{ return n + n; \\} \\}}'
  $ put rtf/Twice.java "$rtf"; put rtf-beside/Twice.java "$code"; put rtf-beside/Notes.java '{\\rtf1 Notes}'
  $ put rtf-and-main/Answer.java "$rtf"; put page/Twice.java "<html><pre>$code</pre></html>"
  $ put above/twice.txt "Name: First Student\nQuestion 2\n\n$code"; put below/twice.txt "$code\nThanks for reading"
  $ put mistake/twice.txt "pubic $code"; put named-java/Twice.java "First Student\n$code"
  $ for name in rtf-and-main above below mistake; do put $name/Main.java 'class Main {}'; done
  $ roll saved
  above: this text file has lines around its code that are not Java
  below: this text file has lines around its code that are not Java
  mistake: 0
  named-java: 0
  page: this file is saved as a web page, not as plain text
  rtf: this file is saved as rich text (RTF), not as plain text
  rtf-and-main: this file is saved as rich text (RTF), not as plain text
  rtf-beside: 2
