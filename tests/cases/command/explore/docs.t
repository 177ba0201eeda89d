The sessions of docs/explore.md print what they show.

  $ cp "$ROOT"/docs/duels/* .
  $ replay docs/explore.md
