n log n fails against n whatever the seed of the input, and linear code passes however lucky or lumpy its steps are.
Each reference has a test for each of 12 seeds.

  $ . "$ROOT/tests/cases/command/growth/growth.sh"
  $ seeded() {
  >     mkdir -p "$(dirname "$1")"
  >     {
  >         sed '$d' "$GROWTH/Algorithms.java"
  >         seq 12 | sed 's|.*|// @CheckComplexity(n -> new Random(&).ints(n, 0, 1000000).toArray())|'
  >         echo "static int run(int[] random) { int n = random.length; $2; return 0; } }"
  >     } > "$1"
  > }
  $ seeded sorts/quicksort 'quicksort(random, 0, n - 1)'
  $ seeded sorts/diluted 'hashDistinct(random); quicksort(random, 0, n - 1)'
  $ seeded sorts/library 'Arrays.sort(random)'
  $ seeded sorts/tree 'treeSet(random)'
  $ seeded linear/scan 'linearSearch(random, -1)'
  $ seeded linear/quickselect 'quickselect(random)'
  $ seeded linear/hash 'hashDistinct(random)'
  $ seeded linear/early-exit 'linearSearch(random, random[random[n - 1] % n])'
  $ seeded linear/ten-largest 'Queue<Integer> top = new PriorityQueue<>(); for (int each : random) { top.add(each); if (top.size() > 10) top.poll(); }'
  $ verdicts linear/scan linear/* sorts/*
  linear/early-exit passed 12/12
  linear/hash passed 12/12
  linear/quickselect passed 12/12
  linear/scan passed 12/12
  linear/ten-largest passed 12/12
  sorts/diluted failed 0/12
  sorts/library failed 0/12
  sorts/quicksort failed 0/12
  sorts/tree failed 0/12
  $ verdicts linear/quickselect linear/* sorts/*
  linear/early-exit passed 12/12
  linear/hash passed 12/12
  linear/quickselect passed 12/12
  linear/scan passed 12/12
  linear/ten-largest passed 12/12
  sorts/diluted failed 0/12
  sorts/library failed 0/12
  sorts/quicksort failed 0/12
  sorts/tree failed 0/12
  $ verdicts sorts/quicksort sorts/*
  sorts/diluted passed 12/12
  sorts/library passed 12/12
  sorts/quicksort passed 12/12
  sorts/tree passed 12/12
  $ messages linear/quickselect sorts/quicksort | sort -u
  Your steps grow like n log n, the reference's like n.

The largest element is not to be found by sorting.

  $ cat > Reference.java <<'END'
  > // @CheckComplexity(n -> new Random(1).ints(n, 0, 1000000).toArray())
  > static int max(int[] a) { int m = a[0]; for (int x : a) if (x > m) m = x; return m; }
  > END
  $ cat > Sorts.java <<'END'
  > static int max(int[] a) { a = a.clone(); q(a, 0, a.length - 1); return a[a.length - 1]; }
  > static void q(int[] a, int l, int h) { if (l >= h) return; int p = a[h], i = l;
  >     for (int j = l; j < h; j++) if (a[j] < p) { int t = a[i]; a[i++] = a[j]; a[j] = t; }
  >     a[h] = a[i]; a[i] = p; q(a, l, i - 1); q(a, i + 1, h); }
  > END
  $ messages Reference.java Sorts.java
  Your steps grow like n log n, the reference's like n.

An exponential fails against one of a much smaller base.

  $ programs exponential exponential
  $ messages exponential/subsets exponential/permutations
  Your steps grow like a steeper exponential, the reference's like an exponential.

Where the steps rise, but by no more than luck could just explain, a person decides.

  $ program steady 'spin(n)'
  $ program wobbly 'int doublings = 31 - Integer.numberOfLeadingZeros(n); spin(n * (4 + doublings + doublings % 2 * 3) / 2)'
  $ messages steady wobbly | head -n 1
  its steps depend so much on luck that they could grow like n or like n log n
