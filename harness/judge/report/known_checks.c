/* Most checks in a class find just what the reference did, so their JSON is the same for every student.
 * Writing it anew took a fifth of a job's time. This keeps that text, with what it was made from. */
#include "harness/judge/report/known_checks.h"

#include "grammar/support/text.h"

static bool is_plain_pass(const Check *check) {
    return check->passed && check->has_found && !check->details.count && !check->instructor_details.count &&
           !check->points.count && check->found_count == check->expected_count &&
           (metric_info[check->metric].unit || is_same_text(check->found, check->expected));
}

static bool is_same_threshold(Threshold one, Threshold other) {
    return one.amount == other.amount && one.is_relative == other.is_relative &&
           one.is_upper_bound == other.is_upper_bound && one.is_lower_bound == other.is_lower_bound;
}

Bytes known_check(const KnownChecks *known, int position, const Check *check) {
    if (position >= known->positions.count || !is_plain_pass(check)) return (Bytes){0};
    const KnownCheck *kept = &known->positions.items[position];
    bool is_same = kept->check.metric == check->metric &&
                   kept->check.expected_count == check->expected_count &&
                   is_same_threshold(kept->check.threshold, check->threshold) &&
                   is_same_text(kept->check.expected, check->expected) &&
                   is_same_text(kept->check.statement, check->statement);
    return is_same ? kept->json : (Bytes){0};
}

static const char *copy_of(Arena *arena, const char *text) {
    return text ? arena_copy(arena, text, strlen(text)) : NULL;
}

void keep_check(KnownChecks *known, int position, const Check *check, Bytes json) {
    if (!is_plain_pass(check)) return;
    while (known->positions.count <= position) PUSH(known->arena, known->positions, (KnownCheck){0});
    KnownCheck *kept = &known->positions.items[position];
    if (kept->json.bytes) return;
    kept->json = (Bytes){arena_copy(known->arena, json.bytes, json.size), json.size};
    kept->check = (Check){.metric = check->metric,
                          .expected_count = check->expected_count,
                          .threshold = check->threshold,
                          .expected = copy_of(known->arena, check->expected),
                          .statement = copy_of(known->arena, check->statement)};
}

static bool has_only_known_checks(const KnownChecks *known, int position, const TestResult *test) {
    bool is_known = test->passed && test->checks.count && !test->is_slow && !test->is_unbound &&
                    !test->approach && !test->hint && !test->input && !test->assumption && !test->withheld;
    for (int index = 0; index < test->checks.count && is_known; index++)
        is_known = known_check(known, position + index, &test->checks.items[index]).bytes != NULL;
    return is_known;
}

Bytes known_test(const KnownChecks *known, int position, const TestResult *test) {
    if (position >= known->tests.count || !has_only_known_checks(known, position, test)) return (Bytes){0};
    const TestResult *kept = &known->tests.items[position].test;
    bool is_same = kept->checks.count == test->checks.count && kept->points == test->points &&
                   kept->is_hidden == test->is_hidden && kept->is_void == test->is_void &&
                   is_same_text(kept->name, test->name) && is_same_text(kept->question, test->question);
    return is_same ? known->tests.items[position].json : (Bytes){0};
}

void keep_test(KnownChecks *known, int position, const TestResult *test, Bytes json) {
    if (!has_only_known_checks(known, position, test)) return;
    while (known->tests.count <= position) PUSH(known->arena, known->tests, (KnownTest){0});
    if (known->tests.items[position].json.bytes) return;
    known->tests.items[position] = (KnownTest){{.name = copy_of(known->arena, test->name),
                                                .question = copy_of(known->arena, test->question),
                                                .points = test->points,
                                                .is_hidden = test->is_hidden,
                                                .is_void = test->is_void,
                                                .checks = {.count = test->checks.count}},
                                               {arena_copy(known->arena, json.bytes, json.size), json.size}};
}
