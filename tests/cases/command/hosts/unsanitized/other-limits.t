Each limit that is too low is named, and costs nobody a mark.

  $ . "$ROOT/tests/cases/command/hosts/hosts.sh"
  $ echo '/* @Test(1) */ int f(int n) { return n; }' > Reference.java
  $ echo 'int f(int n) { return n; }' > Right.java
  $ echo "int f(int n) { return n$(repeat 1900 '+n-n' | head -c 3800); }" > Nested.java
  $ results Reference.java Nested.java; under -s 128 results Reference.java Nested.java Right.java
  Nested.java passed 1
  Nested.java error null: this host allows too little stack to compile this code: 128 KB (ulimit -s)
  Right.java passed 1
  $ echo 'int f(int n) { System.out.print("x".repeat(100000)); return n; }' > Prints.java
  $ under -f 16 results Reference.java Prints.java Right.java
  Prints.java error null: this host allows too small a file for this code's results: 8 KB (ulimit -f)
  Right.java passed 1
  $ sed 's/@Test(1)/& @Limit(steps = 20000000000L)/' Reference.java > Patient.java
  $ echo 'int f(int n) { double x = n; for (long i = 0; i < 9000000000L; i++) x = Math.cos(x); return n; }' > Long.java
  $ under -t 2 results Patient.java Long.java Right.java
  Long.java error null: this host allows too little CPU time for this code: 2 s (ulimit -t)
  Right.java passed 1

No limit on processes binds root, who must first become someone else.

  $ open=$(mktemp -d /tmp/assay-tests.XXXXXX); cp "$BUILD/assay" "$BUILD/assay-worker" Reference.java "$open"; chmod -R a+rX "$open"
  $ [ "$(id -u)" != 0 ] || other='setpriv --reuid 65534'
  $ (cd "$open" && $other prlimit --nproc=1 ./assay check Reference.java Reference.java); rm -r "$open"
  Reference.java: error: this host allows too few processes (ulimit -u, or the container's limit on them)

Where there are too few files for all the jobs, fewer run, and the reports are the same.

  $ mkdir class; for number in $(seq 100); do echo "int f(int n) { return n * $number % 7; }" > class/$number.java; done
  $ assay grade --jobs 16 --format jsonl Reference.java class > roomy
  $ prlimit --nofile=12 assay grade --jobs 16 --format jsonl Reference.java class | cmp - roomy
