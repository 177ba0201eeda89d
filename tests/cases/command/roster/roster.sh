# shellcheck shell=sh
# What the transcripts of this folder share. Of the three tests, `half` passes two.

# shellcheck source=tests/cases/command/downloads/downloads.sh
. "$ROOT/tests/cases/command/downloads/downloads.sh"

cat > Reference.java <<'END'
// @Test(0)
// @Test(2)
// @Test(3)
static int twice(int n) { return 2 * n; }
END

# fill ROSTER PATHS...: the roster as it comes back, less the comments' text.
fill() {
    assay grade Reference.java --roster "$@" 2> summary.txt | sed 's|"\?<pre>.*</pre>"\?|COMMENT|'
    grep '^assay: ' summary.txt | cat
}
