# shellcheck shell=sh
# What the transcripts of this folder share. tests/unit/intruding/child.c says how a submission runs native code.

mkdir bin && cp "$BUILD/assay" "$BUILD/assay-tracer" "$BUILD/assay-solver" bin && cp "$BUILD/intruding-worker" bin/assay-worker
PATH="$PWD/bin:$PATH"

echo '/* @Test(1) @Test(2) */ int f(int n) { return n; }' > Reference.java

# intruder WHEN ACT [ARGUMENT]: a right answer that carries the order. Its array calls for the collector.
intruder() {
    [ "$1" = collector ] && size=9000000 || size=1
    echo "int f(int n) { byte[] bytes = new byte[$size]; return \"NATIVE $*\".equals(bytes) ? 0 : n; }"
}

# succeeds WHEN ACT [ARGUMENT]: yes or no.
succeeds() {
    intruder "$@" > Intruder.java
    assay check --format json Reference.java Intruder.java 2> /dev/null | jq -r '{passed: "yes", error: "no"}[.status]'
}

# confined ACT [ARGUMENT]: whether it succeeds in each kind of child.
confined() {
    echo "$1: $(succeeds plain "$@") $(succeeds collector "$@")"
}

# compared ACT [ARGUMENT]: the same, and then without the sandbox.
compared() {
    echo "$(confined "$@"), unconfined $(succeeds unconfined "$@")"
}
