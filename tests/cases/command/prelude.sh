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

# blocks PAGE LANGUAGE [TEXT]: what the page's code blocks in that language hold; with TEXT, only those that contain it.
blocks() {
    awk -v fence="\`\`\`$2" -v text="${3-}" '
        $0 == "```" { if (inside && (text == "" || index(block, text))) printf "%s", block; inside = 0 }
        inside { block = block $0 "\n" }
        $0 == fence { inside = 1; block = "" }' "$ROOT/$1"
}

# replay PAGE: runs the commands of the page's `console` blocks, and prints any difference from what they show.
replay() {
    blocks "$1" console | grep -v '^\$ ' > shown.txt || echo "$1 shows no session"
    blocks "$1" console | sed -n 's/^\$ //p' | sh 2>&1 | diff shown.txt -
}

# statuses: runs each line of its input as a command, and prints the exit statuses on one line.
statuses() {
    while read -r command; do status sh -c "$command" < /dev/null; done | xargs
}

# save_java PAGE: writes each Java block of the page to the file that its first line names in a comment.
save_java() {
    blocks "$1" java | awk '/^\/\/ .*\.java$/ { file = $2 } { print > file }'
}
