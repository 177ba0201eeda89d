Reports come in the order of the arguments, and of the names' bytes within a folder.

  $ echo '/* @Test() */ int one() { return 1; }' > Reference.java
  $ mkdir late early
  $ for name in late/b late/a10 late/Z late/a9 early/x; do cp Reference.java $name.java; done
  $ verdicts Reference.java late early | cut -d ' ' -f 1 | xargs
  late/Z.java late/a10.java late/a9.java late/b.java early/x.java

The number of jobs changes nothing, with slow, broken and random submissions among the rest.

  $ mkdir class
  $ for n in $(seq 100 199); do echo "int one() { return $n % 2; }" > class/$n.java; done
  $ echo 'int one() { int n = 0; while (n < 5000000) n++; return 1; }' > class/100.java
  $ echo 'int one() { return }' > class/120.java
  $ echo 'int one() { return one(); }' > class/140.java
  $ echo 'int one() { return new java.util.Random().nextInt() + new Object().hashCode() + (int) System.nanoTime(); }' | tee class/160.java > class/180.java
  $ for jobs in 1 2 7; do assay grade --format jsonl --jobs $jobs Reference.java class > $jobs.jsonl; done
  $ cmp 1.jsonl 2.jsonl && cmp 1.jsonl 7.jsonl
  $ jq -r .submission 7.jsonl | sort -c
  $ jq -r .status 7.jsonl | sort | uniq -c | xargs
  1 compile-error 48 failed 51 passed

Nor do the neighbours, the locale or the time zone.

  $ TZ=Asia/Tokyo LC_ALL=tr_TR.UTF-8 assay check --format json Reference.java class/180.java > alone.json
  [1]
  $ grep -F class/180.java 1.jsonl | cmp - alone.json
