Puzzles, duels and exercises: what a player is told and what is kept from them; then points.

  $ python3 -B "$ROOT/tests/serve/play.py"
