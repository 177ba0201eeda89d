A threaded host gets the right results, prints only its own output, and leaks nothing. glibc's cache of freed blocks is
turned off, since it counts as memory in use.

  $ case $BUILD in */sanitized) sanitizers=-fsanitize=address,undefined ;; esac
  $ cc $sanitizers -Wall -Wextra -pthread -I "$ROOT/harness/api" -o host "$ROOT/tests/cases/command/library/host.c" -L "$BUILD" -lassay
  $ GLIBC_TUNABLES=glibc.malloc.tcache_count=0 LD_LIBRARY_PATH=$BUILD ./host
  ok
