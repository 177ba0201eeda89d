Each textbook algorithm of orders.txt is given its order.

  $ . "$ROOT/tests/cases/command/growth/growth.sh"
  $ for order in 1 log root n nlog square cube exponential; do programs $order $order; orders $order/*; done
  gauss: 1
  middle: 1
  search-best-case: 1
  binary-search: log n
  digits: log n
  fast-power: log n
  gcd: log n
  library-search: log n
  divisors: √n
  append: n
  builder: n
  clone: n
  hash-distinct: n
  heapify: n
  insertion-sorted: n
  linear-search: n
  memoised-fibonacci: n
  quickselect: n
  heap-reversed: n log n
  library-sort: n log n
  merge-random: n log n
  merge-sorted: n log n
  priority-queue: n log n
  quick-random: n log n
  search-each: n log n
  sieve: n log n
  tree-random: n log n
  tree-set: n log n
  bubble-random: n²
  concatenate: n²
  index-linked: n²
  insertion-random: n²
  insertion-reversed: n²
  list-distinct: n²
  prepend: n²
  quick-sorted: n²
  selection-sorted: n²
  tree-sorted: n²
  matrix-product: n³
  three-sum: n³
  naive-fibonacci: an exponential
  permutations: an exponential
  subsets: an exponential

Each fails against a reference of a lower order. These commands print only the exceptions.

  $ graded failed 1/middle log root n
  $ graded failed log/binary-search root n
  $ graded failed root/divisors n
  $ graded failed n/linear-search nlog
  $ graded failed n/hash-distinct nlog
  $ graded failed nlog/quick-random square
  $ graded failed square/insertion-random cube
  $ graded failed cube/three-sum exponential
