On a processor that assay does not support, the build stops before it compiles anything.

  $ unset MAKEFLAGS MAKELEVEL
  $ build_for() {
  >     printf '#!/bin/sh\necho %s\n' "$1" > cc && chmod +x cc && rm -rf out
  >     make -s -C "$ROOT" CC="$PWD/cc" BUILD="$PWD/out" GENERATED="$PWD/out" "$PWD/out/$2" 2>&1 | sed "s|$PWD/||; /^make/d"
  > }
  $ for machine in riscv64-linux-gnu i686-linux-gnu x86_64-linux-gnux32 arm64-apple-darwin23; do build_for $machine assay; done
  assay runs only on x86-64 and arm64 Linux with glibc, but cc builds for riscv64-linux-gnu.
  assay runs only on x86-64 and arm64 Linux with glibc, but cc builds for i686-linux-gnu.
  assay runs only on x86-64 and arm64 Linux with glibc, but cc builds for x86_64-linux-gnux32.
  assay runs only on x86-64 and arm64 Linux with glibc, but cc builds for arm64-apple-darwin23.

Compilers spell the two that it does support in several ways.

  $ for machine in x86_64-linux-gnu x86_64-pc-linux-gnu aarch64-linux-gnu aarch64-redhat-linux; do build_for $machine processor; cat out/processor; done
  x86_64-linux-gnu
  x86_64-pc-linux-gnu
  aarch64-linux-gnu
  aarch64-redhat-linux
