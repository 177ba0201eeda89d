Files, headers, cookies, accounts, and what bad or too many requests get.

  $ python3 -B "$ROOT/tests/serve/web.py"
