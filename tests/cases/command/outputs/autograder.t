The autograder runs in a tree like Gradescope's, even if unpacking loses the files' modes, as Python's does.

  $ . "$ROOT/tests/cases/command/outputs/hostile.sh"
  $ assay gradescope Reference.java --out autograder.zip
  Upload autograder.zip as the assignment's autograder.
  $ python3 -c 'import zipfile
  > for file in zipfile.ZipFile("autograder.zip").infolist(): print("%o" % (file.external_attr >> 16), file.filename)' | grep -v bin/lib
  100755 bin/assay
  100755 bin/assay-worker
  100755 bin/loader
  100644 reference/Reference.java
  100755 setup.sh
  100755 run_autograder
  $ export AUTOGRADER_ROOT="$PWD/mock root"
  $ upload() { rm -rf 'mock root'; python3 -m zipfile -e "$1" 'mock root/source' && mkdir 'mock root/submission' && sh 'mock root/source/setup.sh'; }
  $ submit() { cp "$1" 'mock root/submission/Size.java'; sh 'mock root/source/run_autograder' && jq -c '[.score, .extra_data.status]' 'mock root/results/results.json'; }
  $ upload autograder.zip
  $ for file in work/*; do submit "$file"; grep 4242 'mock root/results/results.json'; done
  [0,"compile-error"]
  [0.5,"failed"]
  [0,"failed"]
  [6.5,"passed"]
  [4.5,"unsupported"]
  [1]

It takes no library from the system.

  $ (cd 'mock root/source' && bin/loader --library-path bin --list bin/assay) | grep ' => /'
  [1]

On another kind of processor, the build says so.

  $ mkdir other; printf '#!/bin/sh\necho riscv64\n' > other/uname; chmod +x other/uname
  $ PATH="$PWD/other:$PATH" sh 'mock root/source/setup.sh' 2>&1 | sed "s/$(uname -m)/THIS/"
  This ZIP was made on THIS. Make it again on riscv64.

If assay cannot run, the build fails with the reason, and a run gives no result.

  $ rm 'mock root/source/bin/assay-worker' 'mock root/results/results.json'
  $ sh 'mock root/source/setup.sh' 2> errors
  [3]
  $ grep -o '^FAIL  sandbox\|Do not grade' errors
  FAIL  sandbox
  Do not grade
  $ status sh 'mock root/source/run_autograder'; test -e 'mock root/results/results.json'
  3
  [1]

A folder of files is kept whole, and so is --method.

  $ mkdir -p réf/more
  $ echo 'class Two { /* @Test(1) */ static int size(int n) { return Help.same(n); } /* @Test(1) */ static int other(int n) { return n; } }' > réf/Two.java
  $ echo 'class Help { static int same(int n) { return n; } }' > réf/more/Hélp.java
  $ assay gradescope réf/ --method size --out new/two.zip > /dev/null
  $ upload new/two.zip && submit work/right.java
  [1,"passed"]

A wrong reference or a full disk leaves the earlier file as it was, and nothing else.

  $ cp new/two.zip before.zip
  $ status assay gradescope work/broken.java --out new/two.zip
  2
  $ (ulimit -f 100; assay gradescope Reference.java --out new/two.zip)
  assay: new/two.zip could not be written: File too large
  [3]
  $ cmp before.zip new/two.zip && find new -mindepth 1
  new/two.zip
  $ assay gradescope Reference.java --out new
  assay: new could not be written: Is a directory
  [3]
  $ assay gradescope Reference.java
  assay: `gradescope` needs --out, as in --out autograder.zip
  [2]
