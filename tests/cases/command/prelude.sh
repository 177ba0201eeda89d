# shellcheck shell=sh
# Functions for every transcript. They print what a report says without its wording or layout.

# checks REFERENCE SUBMISSION: a line for each check.
checks() {
    assay check --format json "$@" 2>/dev/null | jq -r '
        if .tests == [] then .status else
            .tests[] | .name as $name | .checks[]
            | "\(if .passed then "pass" else "FAIL" end) \($name) \(.metric): \(.expected) | \(.found)"
        end'
}

# counts REFERENCE SUBMISSION: the same, without the result.
counts() {
    checks "$@" | grep -v ' result: '
}

# outcomes REFERENCE SUBMISSION: a line for each test, with the metrics that it failed.
outcomes() {
    assay check --format json "$@" 2>/dev/null | jq -r '
        if .tests == [] then .status else
            .tests[] | "\(.name): \([.checks[] | select(.passed | not).metric] | if . == [] then "pass" else "FAIL " + join(" ") end)"
        end'
}

# verdicts REFERENCE SUBMISSIONS...: a line for each submission.
verdicts() {
    assay grade --format jsonl "$@" | jq -r '"\(.submission) \(.status) \(.score)/\(.max_score)"'
}

# messages REFERENCE SUBMISSION: the diagnostics, and the message of each failed check.
messages() {
    assay check --format json "$@" 2>/dev/null | jq -r '.diagnostics[].message, (.tests[].checks[] | select(.passed | not).message)'
}

# status COMMAND...: only the exit status.
status() {
    "$@" >/dev/null 2>&1
    echo $?
}

# repeat COUNT TEXT
repeat() {
    yes "$2" | head -n "$1" | tr -d '\n'
}
