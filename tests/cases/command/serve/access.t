For every route, what a stranger, another player and the owner may do.

  $ python3 -B "$ROOT/tests/serve/access.py"
