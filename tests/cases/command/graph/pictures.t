Both layouts give well-formed SVG with the source on top, the sink at the bottom and no nodes overlapping.

  $ cat > examine.py <<'END'
  > import re, sys
  > from xml.etree import ElementTree
  > boxes = []
  > for group in ElementTree.parse(sys.stdin).getroot():
  >     if group.get("id", "").startswith("n"):
  >         x, y = map(float, re.findall(r"-?[\d.]+", group.get("transform")))
  >         numbers = re.findall(r"-?[\d.]+", group[0].get("d") or group[0].get("x") + " 0 0 " + group[0].get("y"))
  >         boxes.append((x, y, -float(numbers[0]), -float(numbers[3])))
  > overlaps = sum(abs(a[0] - b[0]) < a[2] + b[2] and abs(a[1] - b[1]) < a[3] + b[3]
  >                for index, a in enumerate(boxes) for b in boxes[:index])
  > in_order = all(boxes[0][1] < box[1] < boxes[-1][1] for box in boxes[1:-1])
  > print(len(boxes), "nodes,", overlaps, "overlaps,", "in order" if in_order else "out of order")
  > END
  $ cp "$ROOT"/docs/graphs/*.java .
  $ method() { echo 'static int f(int a) {'; seq "$1" | sed "s/.*/$2/"; echo 'return a; }'; }
  $ method 200 'if (a == &) return &;' > Returns.java
  $ (echo 'static void f(int a) { switch (a) {'; seq 40 | sed 's/.*/case & -> a = &;/'; echo '} }') > Wide.java
  $ echo 'static void f(int a) { while (a-- > 0) {} for (;;) {} }' > Endless.java
  $ for layout in layered force; do for name in NextDate VendingMachine Returns Wide Endless; do
  >     assay graph --format svg --layout $layout $name.java | python3 examine.py
  > done; done
  29 nodes, 0 overlaps, in order
  32 nodes, 0 overlaps, in order
  403 nodes, 0 overlaps, in order
  43 nodes, 0 overlaps, in order
  4 nodes, 0 overlaps, in order
  29 nodes, 0 overlaps, in order
  32 nodes, 0 overlaps, in order
  403 nodes, 0 overlaps, in order
  43 nodes, 0 overlaps, in order
  4 nodes, 0 overlaps, in order

The force layout depends on its seed alone.

  $ force() { assay graph --format svg --layout force "$@" Zodiac.java | cksum; }
  $ [ "$(force)" = "$(force --seed 1)" ] && [ "$(force)" != "$(force --seed 2)" ]

A call's edges are marked, each with its count.

  $ echo 'static int sum(int n) { int s = 0; while (n > 0) s += n--; return s; }' > Sum.java
  $ assay graph --format svg --call 3 Sum.java | sed -n 's/.*id="\(e[0-9]*\)" class="\([a-z ]*\)".*>\(×[0-9]*\)<.*/\1 \2 \3/p'
  e0 edge plain taken ×1
  e1 edge plain taken ×1
  e2 edge true taken ×3
  e3 edge false taken ×1
  e4 edge plain taken ×3
  e5 edge plain taken ×1
  $ assay graph --format dot --call 0 Sum.java
  digraph {
    label="sum(int), cyclomatic complexity 2";
    node [fontname=monospace];
    0 [shape=ellipse, label="(0) source"];
    1 [shape=box, label="(1) int s = 0  L1\l"];
    2 [shape=hexagon, label="(2) n > 0  L1"];
    3 [shape=box, label="(3) s += n--  L1\l"];
    4 [shape=box, label="(4) return s  L1\l"];
    5 [shape=ellipse, label="(5) sink"];
    0 -> 1 [label="×1", penwidth=3];
    1 -> 2 [label="×1", penwidth=3];
    2 -> 3 [label="T"];
    2 -> 4 [label="F ×1", penwidth=3];
    3 -> 2 [label=""];
    4 -> 5 [label="×1", penwidth=3];
    {rank=sink; 5}
  }

So are those of one path of a criterion, here the one that takes the first branch.

  $ assay graph --format dot --criterion condition --path 1 Zodiac.java | sed -n 's/ \[.*penwidth.*//p' | xargs
  0 -> 1 1 -> 2 2 -> 3 3 -> 6 6 -> 16 16 -> 17

A path that is too long to record says so.

  $ for n in 200000 300000; do assay graph --call $n Sum.java | grep -o -e 'T -> 3 ([0-9]*)' -e 'more.*' | xargs; done
  T -> 3 (200000) more]
  T -> 3 (262143) more, too long to count in full]

Text stays text, in SVG and through Graphviz.

  $ cat > Text.java <<'END'
  > static int f(String s) { switch (s) { case "<a>\"\\N": return "</text>&lt;é".length(); } return 0; }
  > END
  $ texts() { python3 -c 'import sys, xml.etree.ElementTree as t; print(*sorted(x for x in t.parse(sys.stdin).getroot().itertext() if "<" in x), sep="\n")'; }
  $ assay graph --format svg Text.java | texts
  "<a>\"\\N"
  return "</text>&lt;é".length()
  $ assay graph --format dot Text.java | dot -Tsvg | texts
  "<a>\"\\N"
  (2) return "</text>&lt;é".length()  L1

Only the layered layout needs Graphviz.

  $ PATH=/nowhere "$BUILD/assay" graph --format svg Sum.java
  assay: Graphviz's `dot` could not be started: No such file or directory; the layered layout needs the package graphviz, and --layout force does not
  [3]
  $ PATH=/nowhere "$BUILD/assay" graph --format svg --layout force Sum.java | python3 examine.py
  6 nodes, 0 overlaps, in order

The limit on nodes, from both sides.

  $ method 1498 'if (a == &) a++;' | sed 's/^return a;/while (a > 0) {} &/' > Large.java
  $ assay graph --criterion none Large.java | head -n 1
  f(int): 3000 nodes, 4498 edges, cyclomatic complexity 1500
  $ method 1499 'if (a == &) a++;' > Large.java
  $ assay graph Large.java
  assay: f(int) has 3001 nodes, and the limit is 3000
  [3]
