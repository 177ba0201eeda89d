The two embedding examples, against an installed copy. A sanitized library needs its runtime loaded first.

  $ unset MAKEFLAGS MAKELEVEL
  $ make -s -C "$ROOT" -o all install PREFIX="$PWD/prefix"
  $ export PKG_CONFIG_PATH="$PWD/prefix/lib/pkgconfig" LD_LIBRARY_PATH="$PWD/prefix/lib"
  $ preload=$(ldd prefix/lib/libassay.so | awk '/libasan/ { print $3 }')
  $ hosted() { LD_PRELOAD=$preload ASAN_OPTIONS=detect_leaks=0 "$@"; }
  $ cp -R "$ROOT/docs/examples/embedding/." "$ROOT/docs/examples/account/." .
  $ cc -Wall -Wextra -Werror -o grade grade.c $(pkg-config --cflags --libs assay) 2> errors || cat errors
  $ echo 'class Account { int cents = ""; }' > submissions/Broken.java
  $ echo 'import lombok.Data; @Data class Account {}' > submissions/Outside.java
  $ hosted ./grade Reference.java submissions/*.java | tee printed
  submissions/Broken.java: 0 of 3
    this has type `String`, but `int` is needed here
  submissions/ChecksFirst.java: 3 of 3
  submissions/ChecksTooLate.java: 2 of 3
    hidden test 1 failed
  submissions/Outside.java: no score
    `lombok` is not in assay's class library
  submissions/StaticBalance.java: 2 of 3
    a transfer moves money: In `payer.balance()`, expected the result 30, but found 50.
  $ hosted python3 grade.py Reference.java submissions/*.java | diff printed -

A reference that cannot be used.

  $ hosted ./grade submissions/Broken.java
  this exercise cannot be graded now; its instructor can see why
  [2]
  $ hosted python3 grade.py submissions/Broken.java 2>&1 | tail -n 1
  ValueError: this exercise cannot be graded now; its instructor can see why
