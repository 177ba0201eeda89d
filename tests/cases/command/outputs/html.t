The HTML report's data. What the page makes of it is tested in tests/browser.

  $ cat > Reference.java <<'END'
  > // @Test(1)
  > // @Test(3)
  > // @CountLoopIterations
  > static int twice(int n) { return 2 * n; }
  > END
  $ mkdir class
  $ echo 'static int twice(int n) { return n + n; }' > class/Right.java
  $ echo 'static int twice(int n) { while (n < 2) n++; return 2; } // </script><!--' > class/Wrong.java
  $ assay grade Reference.java class --out results > /dev/null
  $ records() { grep '^{"' "$1"; }

The tests are named once, and no `<` can end the element that holds the data.

  $ records results/report.html | jq -c 'select(.status) | [.name, .marks, .score, (.tests | length)]'
  ["Right.java","++",2,2]
  ["Wrong.java","--",0,0]
  $ records results/report.html | grep -c '<'
  0
  [1]
  $ records results/report.html | jq -c '.sources[]? | select(.file | endswith("Wrong.java")) | .text, .counts'
  "static int twice(int n) { while (n < 2) n++; return 2; } // </script><!--\n"
  {"loop_iterations":[1,1]}

The results in a folder make the same page again.

  $ assay report results/results.jsonl --format html | cmp - results/report.html
