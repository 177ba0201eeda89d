There is colour on a terminal, unless it is turned off, and never in a pipe.

  $ cd "$ROOT/docs/examples/factorial"
  $ check='assay check Reference.java submissions/FromZero.java'
  $ colours() { grep -q "$(printf '\033')\[" && echo colour || echo plain; }
  $ TERM=xterm script -qc "$check" /dev/null | colours
  colour
  $ TERM=xterm NO_COLOR=1 script -qc "$check" /dev/null | colours
  plain
  $ TERM=dumb script -qc "$check" /dev/null | colours
  plain
  $ TERM=xterm $check | colours
  plain
