# shellcheck shell=sh
# What the transcripts of this folder share.

# under OPTION VALUE COMMAND...: runs the command with that ulimit.
under() (
    ulimit "$1" "$2"
    shift 2
    "$@"
)

# results REFERENCE SUBMISSIONS...: a line for each submission, with what kept it from being judged.
results() {
    assay grade --format jsonl "$@" | jq -r '["\(.submission) \(.status) \(.score)", .diagnostics[].message] | join(": ")'
}

# course [OPTIONS]: grades each exercise of the example course.
course() {
    for exercise in "$ROOT"/docs/examples/*/submissions; do
        reference=${exercise%/*}/reference
        [ -d "$reference" ] || reference=${exercise%/*}/Reference.java
        assay grade --format jsonl "$@" "$reference" "$exercise"
    done
}
