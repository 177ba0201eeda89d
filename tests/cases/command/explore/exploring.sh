# shellcheck shell=sh

# graded REFERENCE SUBMISSION: the status, and the first input that fails. Each is given as its code.
graded() {
    printf '%s\n' "import java.util.*;" "$1" > Reference.java
    printf '%s\n' "import java.util.*;" "$2" > Submission.java
    assay check --format json Reference.java Submission.java |
        jq -r '.status + ([.tests[].checks[] | select(.passed | not).message | " " + sub(": .*"; "")] | first // "")'
}
