# shellcheck shell=sh
# What the transcripts of this folder share.

cat > Reference.java <<'END'
// @Test(2)
// @Test(3)
static int twice(int n) { return 2 * n; }
END

# pack NAME < LISTING: makes NAME.zip, NAME.tgz and the folder NAME. See pack.py.
pack() {
    python3 "$ROOT/tests/cases/command/downloads/pack.py" "$1"
}

# roll PATHS...: a line for each submission, with who sent it and its score, or why it has none.
roll() {
    assay grade --format jsonl Reference.java "$@" | jq -r '
        (.students // [] | map("\(.name)#\(.id)") | join(" + ")) as $who
        | "\(if $who == "" then .submission | split("/") | last else $who end)\(if .late then " late" else "" end): \(.score // .diagnostics[0].message)"'
}

# every_form NAME: the roll of the ZIP, and any difference in the other forms.
every_form() {
    roll "$1.zip" | tee roll.txt
    for form in "$1.tgz" "$1"; do roll "$form" | sed "s|$form/|$1.zip/|" | diff roll.txt -; done
}
