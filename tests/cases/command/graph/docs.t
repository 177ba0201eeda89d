The commands of docs/graph.md work. Only the student's tests fall short.

  $ cp "$ROOT"/docs/graphs/* .
  $ blocks docs/graph.md sh | statuses
  0 0 0 1 0 0

Its pictures have the nodes, the edges and the path that these commands draw today.

  $ parts() { grep -o -e 'id="[a-z0-9]*" class="[a-z ]*"' -e '>[^<]*</text>' "$1"; }
  $ for name in zodiac.svg zodiac-force.svg; do parts $name > now; parts "$ROOT/docs/graphs/$name" | diff - now; done

Its session prints what it shows.

  $ replay docs/graph.md
