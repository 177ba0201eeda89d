An installed assay runs from wherever it is put, with nothing in its environment.

  $ unset MAKEFLAGS MAKELEVEL
  $ make -s -C "$ROOT" -o all install DESTDIR="$PWD/staged files" PREFIX=/opt/assay
  $ (cd 'staged files/opt/assay' && find . ! -type d | sort)
  ./bin/assay
  ./include/assay.h
  ./lib/libassay.so
  ./lib/libassay.so.0
  ./lib/pkgconfig/assay.pc
  ./libexec/assay/assay-serve
  ./libexec/assay/assay-solver
  ./libexec/assay/assay-tracer
  ./libexec/assay/assay-worker
  $ cp -R "$ROOT/docs/examples/factorial" .
  $ status env -i 'staged files/opt/assay/bin/assay' check factorial/Reference.java factorial/submissions/Recursive.java
  0
  $ PKG_CONFIG_PATH='staged files/opt/assay/lib/pkgconfig' pkg-config --cflags --libs assay | xargs
  -I/opt/assay/include -L/opt/assay/lib -lassay

The library exports its interface and nothing else.

  $ nm --dynamic --defined-only 'staged files/opt/assay/lib/libassay.so' | cut -d ' ' -f 3 | cut -d _ -f 1 | sort -u
  assay
  $ make -s -C "$ROOT" uninstall DESTDIR="$PWD/staged files" PREFIX=/opt/assay
  $ find 'staged files' ! -type d | wc -l
  0

Without its worker, assay says so and gives no verdict.

  $ cp "$BUILD/assay" .
  $ ./assay run factorial/Reference.java 2> errors
  [3]
  $ grep -o assay-worker errors
  assay-worker
