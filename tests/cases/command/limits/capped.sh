# shellcheck shell=sh
# From here on each `assay` has 60 seconds of CPU time a process, and says so if one grows past $MEGABYTES.
# A limit on address space would not do, since the worker reserves more than it uses.

MEGABYTES=100

assay() {
    python3 "$ROOT/tests/cases/command/limits/capped.py" "$MEGABYTES" "$BUILD/assay" "$@" 3>&9
}

exec 9>&1
