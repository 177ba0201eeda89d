The server plays puzzles and duels within 768 MB of address space.

  $ prlimit --as=805306368 python3 -B "$ROOT/tests/serve/play.py"
