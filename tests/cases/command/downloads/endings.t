A job that cannot write, or is stopped, says so, keeps earlier results as they were, and leaves no process behind.

  $ . "$ROOT/tests/cases/command/downloads/downloads.sh"
  $ mkdir class slow
  $ for n in $(seq 100 299); do cp Reference.java class/$n.java; done
  $ assay grade Reference.java class --out results > /dev/null; cp -r results before
  $ assay grade Reference.java class > /dev/full
  assay: the results could not be written: No space left on device
  [3]
  $ (ulimit -f 40; assay grade Reference.java class --format jsonl --out results); diff -r before results
  assay: results/results.jsonl could not be written: File too large
  $ assay grade Reference.java class --out ''
  assay: nothing can be written in : No such file or directory
  [2]
  $ cat > stop.py <<'END'
  > import os, signal, subprocess, sys, time
  > def children(parent):
  >     try: return [int(word) for word in open(f"/proc/{parent}/task/{parent}/children").read().split()]
  >     except OSError: return []
  > def is_running(process):
  >     try: return ") Z " not in open(f"/proc/{process}/stat").read()
  >     except OSError: return False
  > target, name, *arguments = sys.argv[1:]
  > signal.signal(signal.SIGINT, signal.default_int_handler)
  > reader, writer = os.pipe()
  > if target == "pipe": os.close(reader)
  > job = subprocess.Popen(["assay", *arguments], stdin=subprocess.PIPE, stdout=writer if target == "pipe" else None, start_new_session=True)
  > family = []
  > while target != "pipe" and job.poll() is None and not (len(family) > 1 and (time.sleep(0.05) or is_running(family[1]))):
  >     family = [process for worker in children(job.pid) for process in [worker, *children(worker)]]
  > if target != "pipe": os.kill({"job": job.pid, "group": -job.pid, "worker": family[0]}[target], signal.Signals[name])
  > print("status", job.wait(), file=sys.stderr)
  > deadline = time.time() + 10
  > while any(map(is_running, family)) and time.time() < deadline: time.sleep(0.01)
  > if any(map(is_running, family)): print("left behind", file=sys.stderr)
  > END
  $ python3 stop.py pipe - grade Reference.java class
  assay: the results could not be written: Broken pipe
  status 3
  $ echo '/* @Test(2) */ static int twice(int n) { long sum = 0; for (int i = 0; i < 40000000; i++) sum = (sum + i) / n % (n + 1000003L); return 2 * n; }' > Slow.java
  $ echo '/* @Test(2) */ static int twice(int n) { return 2 * n; }' > Quick.java
  $ cp Slow.java slow/student01.java
  $ echo 'void main() { new java.util.Scanner(System.in).nextLine(); }' > Waiting.java
  $ for name in SIGINT SIGTERM SIGKILL; do python3 stop.py job $name run Waiting.java; done
  status -2
  status -15
  status -9
  $ python3 stop.py group SIGINT grade Quick.java slow --out results; diff -r before results
  assay: stopped after 0 submissions; no file was written
  status -2
  $ python3 stop.py job SIGTERM grade Quick.java slow --out results; diff -r before results
  assay: stopped after 0 submissions; no file was written
  status -15

SIGKILL leaves only a hidden folder.

  $ python3 stop.py job SIGKILL grade Quick.java slow --out results; diff -r -x '.unfinished-*' before results
  status -9

A worker that is killed changes nothing, even if it had just one submission.

  $ python3 stop.py worker SIGKILL grade Quick.java slow --format jsonl > killed.jsonl
  status 0
  $ assay grade Quick.java slow --format jsonl | cmp - killed.jsonl

Progress shows on a terminal only.

  $ assay grade Reference.java class --out results 2>&1 | grep -c 'of 200 graded'
  0
  [1]
  $ script -qec 'assay grade Reference.java class --out results' /dev/null < /dev/null | grep -c 'of 200 graded'
  1
