Every relative link of the project's Markdown leads to a file, and every anchor to a heading.

  $ broken_links() { python3 "$ROOT/tests/cases/command/course/links.py" "$1"; }
  $ broken_links "$ROOT"

A link that does not is found.

  $ echo '# The `first` one' > a.md
  $ echo '[`fine`](a.md#the-first-one) [no heading](a.md#second) [no file](c.md) [not here](#the-first-one)' > b.md
  $ broken_links .
  b.md: a.md#second
  b.md: c.md
  b.md: #the-first-one

The README leads to every page of the manual.

  $ cd "$ROOT"; for page in docs/*.md; do grep -qF "($page" README.md || echo "$page"; done
