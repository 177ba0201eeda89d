  $ printf '// @Test(1) @Test(2)\nstatic String f(int n) { return "é: " + n; }\n' > R.java
  $ assay verify --update R.java > /dev/null; cp R.java.assay Good
  $ try() { "$@" < Good > R.java.assay; assay verify R.java > out; echo "$? $(head -1 out)"; }

A record as Git on Windows or an editor leaves it means the same.

  $ try sed 's/$/\r/'
  0 1 of 1 reference passed
  $ try sed '1s/^/\xEF\xBB\xBF/'
  0 1 of 1 reference passed
  $ try sed 's/  /\t/g; s/$/ /'
  0 1 of 1 reference passed
  $ try head -c -1
  0 1 of 1 reference passed

Damage is never a pass, wherever the file is cut.

  $ try head -c 0
  1 R.java: error: the record R.java.assay is damaged: it is empty
  $ try head -n 8
  1 R.java: error: the record R.java.assay is damaged: it is cut short
  $ try sed 1d
  1 R.java: error: the record R.java.assay is damaged: it does not start with `assay record ` and a version
  $ try sed '6i<<<<<<< HEAD'
  1 R.java: error: the record R.java.assay is damaged: line 6 starts a merge conflict
  $ try sed '6iwhat is this'
  1 R.java: error: the record R.java.assay is damaged: line 6 cannot be read
  $ try iconv -f UTF-8 -t UTF-16
  1 R.java: error: the record R.java.assay is damaged: it is not UTF-8 text, and may have been saved as UTF-16
  $ try cat Good -
  1 R.java: error: the record R.java.assay is damaged: line 13 cannot be read
  $ try sed 8d
  1 R.java: error: the suite has drifted from its record R.java.assay
  $ for size in $(seq 0 7 $(($(wc -c < Good) - 2))); do try head -c "$size" | cut -c 1; done | uniq
  1

An update replaces a damaged record, but not one of a later version.

  $ assay verify --update R.java > /dev/null; cmp Good R.java.assay
  $ try sed '1s/2/3/'
  1 R.java: error: the record R.java.assay has version 3, and this assay knows 2
  $ status assay verify --update R.java; head -1 R.java.assay
  1
  assay record 3

A record that cannot be read or written gives no verdict, and an update leaves nothing behind.

  $ rm R.java.assay; mkdir R.java.assay; assay verify --update R.java
  R.java: error: the record R.java.assay cannot be read: Is a directory
  0 of 1 reference passed
  [3]
  $ rmdir R.java.assay
  $ (mkdir long; long=long/$(repeat 243 x).java; cp R.java "$long"; assay verify --update "$long" | sed 's/xx*/x/g'; ls -A long | sed 's/xx*/x/g')
  long/x.java: error: the record x.java.assay cannot be written: File name too long
  0 of 1 reference passed
  x.java

A record whose reference is gone is stale.

  $ mkdir course; cp Good course/Old.java.assay; assay verify --update course
  course/Old.java: error: this reference is gone, but its record is not
        = hint: move or delete course/Old.java.assay
  0 of 1 reference passed
  [1]

Whoever cannot read the reference cannot read its answers.

  $ chmod 600 R.java; assay verify --update R.java > /dev/null; stat -c %a R.java.assay
  600
