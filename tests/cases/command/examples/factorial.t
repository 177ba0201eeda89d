A loop that starts at zero, where recursion was asked for. This pins the text output.

  $ cd "$ROOT/docs/examples/factorial"
  $ assay check Reference.java submissions/FromZero.java
  [fail] factorial(5)
      Expected result: 120
      Found: 0
  [fail] factorial(5)
      Expected: 4 recursive calls (± 1)
      Found: 0
  
  0 of 1 test passed
  [1]

Stopping at 0 takes one call more, which the threshold allows.

  $ checks Reference.java submissions/Recursive.java
  pass factorial(5) result: 120 | 120
  pass factorial(5) recursive_calls: 4 | 5
