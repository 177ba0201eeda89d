Only an input that fails when it is run as a test is a difference. Here an `@Assume` changes what the reference gives
during the search. Right code passes, and a real difference is still found.

  $ . "$ROOT/tests/cases/command/explore/exploring.sh"
  $ reference='static int calls; static boolean isFine(int n) { calls++; return n >= 0; }
  >   /* @Explore @Assume(isFine(n)) */ static int f(int n) { return n % 5 + calls; }'
  $ graded "$reference" 'static int f(int n) { return n % 5; }'
  passed
  $ assay duel --effort 10 --format json Reference.java Submission.java | jq -c '[.verdict, (.rows | length)]'
  ["no-difference-found",4]
  $ graded "$reference" 'static int f(int n) { return n * 7L == 86415 ? 9 : n % 5; }'
  failed For f(12345)
  $ assay duel --effort 10 --format json Reference.java Submission.java | jq -c '[.verdict, (.rows[] | select(.match | not).arguments)]'
  ["different","12345"]

The same goes for differences that rounding alone explains.

  $ fahrenheit='/* @Explore */ static String f(double c) { return String.format("%.1f", c * 9 / 5 + 32); }'
  $ graded "$fahrenheit" 'static String f(double c) { return String.format("%.1f", c * 1.8 + 32); }'
  passed
  $ graded "$fahrenheit" 'static String f(double c) { return String.format("%.1f", c == 731 ? 0 : c * 1.8 + 32); }'
  failed For f(731.0)
