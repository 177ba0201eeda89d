Loading folders, reading courses, progress, and grading for a platform.

  $ python3 -B "$ROOT/tests/serve/teach.py"
