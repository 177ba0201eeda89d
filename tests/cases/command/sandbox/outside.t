Native code in a child reaches nothing outside it. Each act is shown to work where there is no sandbox.

  $ . "$ROOT/tests/cases/command/sandbox/sandbox.sh"
  $ compared read-file Reference.java; compared see-file Reference.java
  read-file: no no, unconfined yes
  see-file: no no, unconfined yes
  $ confined make-file left-behind; status ls left-behind
  make-file: no no
  2
  $ succeeds unconfined make-file left-behind; ls left-behind
  yes
  left-behind

It has no file open but its channel, even if the judge was given others.

  $ compared other-file 7< Reference.java
  other-file: no no, unconfined yes

Only the unconfined child reaches a listener of this test's own.

  $ mkfifo port done
  $ python3 - > calls <<'END' &
  > import select, socket
  > listener = socket.create_server(("127.0.0.1", 0))
  > with open("port", "w") as port: print(listener.getsockname()[1], file=port)
  > open("done").read()
  > while select.select([listener], [], [], 0)[0]: listener.accept(); print("a call")
  > END
  $ compared connect "$(cat port)"; : > done; wait; cat calls
  connect: no no, unconfined yes
  a call

It starts no process, and cannot touch its worker.

  $ printf '#!/bin/sh\n: > ran\n' > program; chmod +x program
  $ confined run ./program; status ls ran
  run: no no
  2
  $ succeeds unconfined run ./program > /dev/null; ls ran
  ran
  $ compared fork; compared signal; compared limits
  fork: no no, unconfined yes
  signal: no no, unconfined yes
  limits: no no, unconfined yes

It cannot sleep, which would hold its worker for ever, or manage memory beyond what the collector needs.

  $ compared sleep; compared advise; compared share
  sleep: no no, unconfined yes
  advise: no no, unconfined yes
  share: no no, unconfined yes
