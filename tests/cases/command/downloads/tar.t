A tar file that is cut short stops the job, even where the cut falls between two members.

  $ . "$ROOT/tests/cases/command/downloads/downloads.sh"
  $ for n in 1 2 3; do cp Reference.java student0$n.java; done; tar -cf whole.tar student0*.java
  $ for size in 1024 2048 2560 3072; do head -c $size whole.tar > cut.tar; gzip < cut.tar > cut.tgz; echo $(status assay grade Reference.java cut.tar) $(status assay grade Reference.java cut.tgz); done | uniq -c | xargs
  4 2 2
  $ assay grade Reference.java cut.tar
  cut.tar: error: this archive cannot be read: its end is missing or damaged, as when a download is cut short
  [2]
  $ head -c 3584 whole.tar > short.tar; roll short.tar | xargs
  student01.java: 2 student02.java: 2 student03.java: 2

A header that has been wiped is not taken for the end, and nor is the end of the first of two joined archives.

  $ cp whole.tar wiped.tar; dd if=/dev/zero of=wiped.tar bs=512 seek=2 count=1 conv=notrunc status=none
  $ status assay grade Reference.java wiped.tar
  2
  $ tar -cf - student01.java > joined.tar; tar -cf - student02.java >> joined.tar; roll joined.tar | xargs
  student01.java: 2 student02.java: 2

The holes in a sparse member are zeros, so this is not text.

  $ (cat Reference.java; repeat 4096 ' ') | head -c 4096 > holed.java; truncate -s 1M holed.java; echo >> holed.java
  $ tar --sparse -cf sparse.tar holed.java student01.java
  $ verdicts Reference.java sparse.tar
  sparse.tar/holed.java unsupported null/2
  sparse.tar/student01.java passed 2/2
