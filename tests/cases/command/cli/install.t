An installed assay runs from wherever it is put, with nothing in its environment.

  $ unset MAKEFLAGS MAKELEVEL
  $ make -s -C "$ROOT" -o all install DESTDIR="$PWD/staged files" PREFIX=/opt/assay
  $ (cd 'staged files/opt/assay' && find . ! -type d ! -path "*/docs/*" ! -path "*/harness/*" | sort)
  ./bin/assay
  ./include/assay.h
  ./lib/libassay.so
  ./lib/libassay.so.0
  ./lib/pkgconfig/assay.pc
  ./libexec/assay/assay-serve
  ./libexec/assay/assay-solver
  ./libexec/assay/assay-tracer
  ./libexec/assay/assay-worker
  ./share/bash-completion/completions/assay
  ./share/doc/assay/CHANGELOG.md
  ./share/doc/assay/LICENSE
  ./share/doc/assay/README.md
  ./share/fish/vendor_completions.d/assay.fish
  ./share/man/man1/assay.1
  ./share/zsh/vendor-completions/_assay
  $ cp -R "$ROOT/docs/examples/factorial" .
  $ status env -i 'staged files/opt/assay/bin/assay' check factorial/Reference.java factorial/submissions/Recursive.java
  0
  $ PKG_CONFIG_PATH='staged files/opt/assay/lib/pkgconfig' pkg-config --cflags --libs assay | xargs
  -I/opt/assay/include -L/opt/assay/lib -lassay

The man page and the completions know each command and its options.

  $ share="$PWD/staged files/opt/assay/share"
  $ grep -c '^.SS assay' "$share/man/man1/assay.1"; assay --help | grep -c '^  assay'
  14
  14
  $ grep -A 1 'B .-.-mutate' "$share/man/man1/assay.1"
  .B \-\-mutate
  Also grade mutants, and look for a test that kills each survivor
  $ bash -c '. "$0"; COMP_CWORD=1; _assay assay gra; echo "${COMPREPLY[@]}"
  > COMP_WORDS=(assay duel --e) COMP_CWORD=2; _assay assay --e; echo "${COMPREPLY[@]}"' "$share/bash-completion/completions/assay"
  grade gradescope graph
  --encoding --effort

Each link and image in the manual leads to a file or a heading, in the source and as installed. So does each path in the
man page. A link to source that is not installed has become words.

  $ "$ROOT/tests/tools/broken-links" "$ROOT" README.md CHANGELOG.md docs grammar harness runtime tests translate
  $ "$ROOT/tests/tools/broken-links" "$share/doc/assay"
  $ grep -c -F '(`tests/bench/README.md` in the source)' "$share/doc/assay/docs/performance.md"
  1
  $ sed -n 's|^\.I /||p' "$share/man/man1/assay.1" | (cd 'staged files' && xargs ls -d)
  opt/assay/share/doc/assay/README.md
  opt/assay/share/doc/assay/docs/examples
  $ find "$share" -type l
  $ mkdir manual; echo '# Top' > manual/a.md; echo '[a](a.md#top) [b](a.md#end) ![c](c.png) [d](../manual/..)' > manual/b.md
  $ "$ROOT/tests/tools/broken-links" manual
  b.md: a.md#end
  b.md: c.png
  b.md: ../manual/..

The Debian package names the libraries that it needs, and its links hold too.

  $ make -s -C "$ROOT" -o all install DESTDIR="$PWD/deb/debian/assay" PREFIX=/usr
  $ DPKG_DEB_COMPRESSOR_TYPE=none "$ROOT/harness/package/deb" deb "$(assay --version | cut -d ' ' -f 2)" > log 2>&1 || cat log
  $ dpkg-deb --field assay_*.deb Depends | grep -o 'libz3\|libsqlite3\|libarchive13 ' | sort | xargs
  libarchive13 libsqlite3 libz3
  $ dpkg-deb --extract assay_*.deb unpacked; "$ROOT/tests/tools/broken-links" unpacked/usr/share/doc/assay

Each command's help ends in an example of that command.

  $ for command in $(assay --help | awk '/^  assay/ { print $2 }'); do assay $command --help | grep -c "^example: assay $command\b"; done | xargs
  1 1 1 1 1 1 1 1 1 1 1 1 1 1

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
