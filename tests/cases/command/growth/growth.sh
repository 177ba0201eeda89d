# shellcheck shell=sh
# Makes programs of the rows of orders.txt. All return 0, so any can be graded against any other.

GROWTH=$ROOT/tests/cases/command/growth

# program FILE STATEMENTS
program() {
    mkdir -p "$(dirname "$1")"
    {
        sed '$d' "$GROWTH/Algorithms.java"
        echo '// @CheckComplexity(n -> n, IntStream.range(0, n).toArray(), IntStream.range(0, n).map(i -> n - i).toArray(), new Random(n).ints(n, 0, 1000000).toArray())'
        echo "static int run(int n, int[] sorted, int[] reversed, int[] random) { $2; return 0; } }"
    } > "$1"
}

# programs ORDER FOLDER [FORMAT]: one for each algorithm of that order, with its call put into FORMAT.
programs() {
    grep "^$1 " "$GROWTH/orders.txt" | while read -r _ name call; do
        # shellcheck disable=SC2059
        program "$2/$name" "$(printf "${3:-%s}" "$call")"
    done
}

# disguised ORDER FOLDER LOWER_TERM: the same with a constant factor, with a fixed cost, and with a lower term.
disguised() {
    programs "$1" "$2/times-50" 'for (int turn = 0; turn < 50; turn++) %s'
    programs "$1" "$2/fixed-cost" 'spin(20000); %s'
    programs "$1" "$2/lower-term" "$3; %s"
}

# orders FILE...: the order that each is given as a reference.
orders() {
    for file; do
        assay check --format json "$file" "$file" | jq -r --arg name "${file##*/}" '"\($name): \(.tests[0].checks[1].expected)"'
    done
}

# graded STATUS REFERENCE FOLDER...: names the submissions that get another status.
graded() {
    wanted=$1
    shift
    assay grade --format jsonl "$@" | jq -r --arg wanted "$wanted" --arg reference "$1" '
        select(.status != $wanted) | "\(.submission) \(.status) against \($reference): \(.tests[0].checks[1] | "\(.found), \(.expected)")"'
}
