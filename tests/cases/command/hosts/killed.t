A child that is killed, as by a kernel that is out of memory, gets no score. It is tried again with the host to
itself, and its neighbours are graded.

  $ . "$ROOT/tests/cases/command/hosts/hosts.sh"; . "$ROOT/tests/cases/command/sandbox/sandbox.sh"
  $ mkdir class; for name in A B Y Z; do cp Reference.java class/$name.java; done
  $ intruder unconfined die > class/Killed.java
  $ results --jobs 2 Reference.java class | sed 's/; this host has.*//'
  class/A.java passed 2
  class/B.java passed 2
  class/Killed.java error null: a process of assay's was killed, most likely for want of memory
  class/Y.java passed 2
  class/Z.java passed 2

If it was killed only for what ran beside it, it gets its grade.

  $ intruder unconfined die-once mark > class/Killed.java
  $ results --jobs 2 Reference.java class; test -e mark
  class/A.java passed 2
  class/B.java passed 2
  class/Killed.java passed 2
  class/Y.java passed 2
  class/Z.java passed 2

A worker that is killed is not said to have crashed.

  $ printf '#!/bin/sh\nkill -9 $$\n' > bin/assay-worker
  $ assay check Reference.java Reference.java 2>&1 | sed 's/; this host has.*//'
  Reference.java: error: a process of assay's was killed, most likely for want of memory
