`assay doctor` finds nothing wrong with this host. What it says of memory, of the server and of the kinds of child depends on it.

  $ assay doctor > said
  $ grep -v ' memory  \| server  ' said | sed 's/strict mode and //'
  ok    sandbox     children under seccomp's filter could reach no file, socket, process or secret
  ok    results     numbers, text, collections and exceptions are as on the JDK
  ok    counts      each kind of count has its known value
  ok    collector   what is in use outlasts the garbage
  ok    limits      steps, depth, allocation and output are held to their limits
  ok    JUnit       a right answer passes, and a wrong one fails
  ok    long tests  a test of 20 million steps has its known result and counts
  ok    C compiler  its code has the same results and counts
  ok    search      the tracer and the solver find a rare input
  ok    archives    libarchive was found
  ok    Graphviz    dot was found
  
  assay can grade on this host.
  $ grep -c '^\(ok  \|note\)  memory      [0-9]* MB (.*), and [0-9]* jobs\? by default' said
  1
  $ grep -c "^$([ -e /proc/thread-self/children ] && echo ok || echo note)  *server  " said
  1
  $ assay doctor Reference.java
  assay: `doctor` takes no files
  [2]

Missing optional parts are no reason not to grade.

  $ mkdir bin; cp "$BUILD/assay" "$BUILD/assay-worker" bin
  $ ASSAY_CC= PATH=/nowhere bin/assay doctor > said
  $ grep -v '^ok\| memory  ' said
  note  C compiler  no working one was found, so long tests are slower, with the same verdicts
  note  search      assay-tracer was not found, so `@Explore`, `explore` and `duel` cannot be used
  note  server      assay-serve was not found, so `serve` cannot be used
  note  Graphviz    dot was not found, so `graph` has no layered layout
  
  assay can grade on this host.
  $ cp "$BUILD/assay-tracer" bin; printf '#!/bin/sh\nexit 127\n' > bin/assay-solver; chmod +x bin/assay-solver
  $ ASSAY_CC=/bin/false bin/assay doctor | grep 'C compiler\|search'
  note  C compiler  no working one was found, so long tests are slower, with the same verdicts
  note  search      `@Explore`, `explore` and `duel` cannot be used: assay's solver could not run; is Z3 installed?

A C compiler that makes wrong code is.

  $ printf '#!/bin/sh\nsed "s/++rt_counters/(void)rt_counters/g" | cc "$@"\n' > wrong-cc; chmod +x wrong-cc
  $ ASSAY_CC="$PWD/wrong-cc" assay doctor > said
  [3]
  $ grep -c '^FAIL  C compiler .*; set ASSAY_CC= to do without it' said
  1

So is a worker that loses its counts and is not confined. It passes a wrong submission without a word.

  $ cp "$BUILD/faulty-worker" bin/assay-worker
  $ echo '/* @Test(9) @CountLoopIterations */ int f(int n) { return n; }' > Reference.java
  $ echo 'int f(int n) { int i = 0; while (i < n) i++; return i; }' > Loops.java
  $ status assay check Reference.java Loops.java; status bin/assay check Reference.java Loops.java
  1
  0
  $ bin/assay doctor > said
  [3]
  $ grep '^FAIL  \(sandbox\|counts\)\|host' said
  FAIL  sandbox     a child was not stopped when it tried to open a file
  FAIL  counts      expected `fail sort([4, 3, 2, 1]) loop_iterations: 9 | 2`, but found `pass sort([4, 3, 2, 1]) loop_iterations: 0 | 0`
  Do not grade on this host.

And so is a worker that cannot start.

  $ rm bin/assay-worker; bin/assay doctor > said
  [3]
  $ grep -c '^FAIL  sandbox .*assay-worker could not be started' said
  1
