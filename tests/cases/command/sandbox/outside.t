Native code in a child reaches nothing outside it. Each act is shown to work where there is no sandbox.

  $ . "$ROOT/tests/cases/command/sandbox/sandbox.sh"
  $ compared read-file Reference.java; compared see-file Reference.java
  read-file: no no, unconfined yes
  see-file: no no, unconfined yes
  $ confined make-file left-behind; status test -e left-behind
  make-file: no no
  1
  $ succeeds unconfined make-file left-behind; test -e left-behind
  yes

It has no file open but its channel, even if the judge was given others.

  $ compared other-file 7< Reference.java
  other-file: no no, unconfined yes

Only the unconfined child reaches a listener of this test's own.

  $ mkfifo port done
  $ cat > listener.py <<'END'
  > import select, socket
  > listener = socket.create_server(("127.0.0.1", 0))
  > with open("port", "w") as port: print(listener.getsockname()[1], file=port)
  > open("done").read()
  > print("called" if select.select([listener], [], [], 0)[0] else "not called")
  > END
  $ calling() { python3 listener.py & "$@" "$(cat port)"; : > done; wait; }
  $ calling confined connect; calling succeeds unconfined connect
  connect: no no
  not called
  yes
  called

It starts no process, and cannot touch its worker.

  $ printf '#!/bin/sh\n: > ran\n' > program; chmod +x program
  $ confined run ./program; status test -e ran
  run: no no
  1
  $ succeeds unconfined run ./program > /dev/null; test -e ran
  $ compared fork; compared signal; compared limits
  fork: no no, unconfined yes
  signal: no no, unconfined yes
  limits: no no, unconfined yes

It cannot sleep, which would hold its worker for ever, or manage memory beyond what the collector needs.

  $ compared sleep; compared advise; compared share
  sleep: no no, unconfined yes
  advise: no no, unconfined yes
  share: no no, unconfined yes
