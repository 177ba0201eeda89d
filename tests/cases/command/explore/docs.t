The sessions of docs/explore.md print what they show.

  $ cp "$ROOT"/docs/duels/* .
  $ sed -n '/^```console/,/^```$/p' "$ROOT/docs/explore.md" | grep -v '^```' > session
  $ sed -n 's/^\$ //p' session | sh > printed
  [1]
  $ grep -v '^\$ ' session | diff - printed
