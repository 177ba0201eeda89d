/* Grades the reference, its alternatives and its incorrect versions as if they were submissions. */
#include "harness/verify/verifier.h"

/* A test of one yes-or-no value that rests on a coin gets past this many other runs once in 4,096 times. */
enum { LUCKY_RUNS = 12 };

static Submission version_of(const Verifier *verifier, const Alternative *alternative) {
    Submission version = verifier->reference;
    version.alternative = alternative_number(verifier->suite, alternative);
    return version;
}

static const char *name_of_version(const Verifier *verifier, const Alternative *alternative) {
    return alternative ? arena_format(verifier->arena, "the alternative `%s`", alternative->name)
                       : "the reference";
}

static Location location_of_test(const Verifier *verifier, int test) {
    return location_in_reference(verifier, verifier->suite->plan.tests.items[test].origin);
}

static Report grade_way(Verifier *verifier, const Alternative *alternative) {
    Report report = grade_version(verifier, suite_copy(verifier), version_of(verifier, alternative));
    remark_on_failure(verifier, &report);
    for (int test = 0; test < report.tests.count; test++)
        if (!report.tests.items[test].passed)
            remark(verifier, REMARK_BROKEN, location_of_test(verifier, test),
                   "%s fails this test when it is graded as a submission",
                   name_of_version(verifier, alternative))
                ->hint = why_failed(verifier->arena, &report.tests.items[test]);
    return report;
}

static bool used_chance(const Verifier *verifier, const Way *way) {
    for (int index = 0; index < verifier->suite->sent_case_count; index++)
        if (way->expectations[index].observation.sections[SECTION_USED_CHANCE].bytes) return true;
    return false;
}

/* Seeds and clocks are the same on every run, but a submission that draws in another order gets other values.
 * Code that uses them and still passes whatever they are, as a random pivot does, is fine. */
static void try_other_luck(Verifier *verifier, const Way *way) {
    Suite suite = suite_copy(verifier);
    bool *is_flagged = NEW_ARRAY(verifier->arena, bool, suite.plan.tests.count);
    for (int luck = 1; luck <= LUCKY_RUNS; luck++) {
        for (int index = 0; index < suite.sent_case_count; index++)
            if (way_covers(&suite, way, suite.plan.cases.items[index].method))
                suite.plan.cases.items[index].luck = luck;
        Report report = grade_version(verifier, suite, version_of(verifier, way->alternative));
        for (int test = 0; test < report.tests.count; test++) {
            if (report.tests.items[test].passed || is_flagged[test]) continue;
            is_flagged[test] = true;
            remark(
                verifier, REMARK_CHANCE, location_of_test(verifier, test),
                "this test rests on randomness, the clock or identity hash codes: with others, %s fails it",
                name_of_version(verifier, way->alternative))
                ->hint = why_failed(verifier->arena, &report.tests.items[test]);
        }
    }
}

static void check_incorrect(Verifier *verifier, const Alternative *incorrect) {
    Report report = grade_version(verifier, *verifier->suite, version_of(verifier, incorrect));
    remark_on_failure(verifier, &report);
    if (report.status == STATUS_PASSED)
        remark(verifier, REMARK_INCORRECT_PASSES, location_in_reference(verifier, incorrect->origin),
               "`%s` is marked as incorrect, but passes every test", incorrect->name)
            ->hint = "add a test or a check that it fails";
}

/* A way's results count as right however they differ from the reference's, so a slip in one would be accepted
 * from students too. With that way taken out, only its counts should fail. */
static void compare_with_reference(Verifier *verifier, const Alternative *alternative) {
    Suite suite = suite_copy(verifier);
    suite.ways.count = 1;
    Report report = grade_version(verifier, suite, version_of(verifier, alternative));
    FOR_EACH (result, report.tests)
        FOR_EACH (check, result.checks) {
            if (check.passed || check.metric > METRIC_OUTPUT) continue;
            remark(verifier, REMARK_ALTERNATIVE_DIFFERS, location_in_reference(verifier, alternative->origin),
                   "`%s` and the reference disagree on %s, so both answers are accepted", alternative->name,
                   result.name)
                ->hint = check.message;
            return;
        }
}

bool check_soundness(Verifier *verifier) {
    const Suite *suite = verifier->suite;
    for (const Way *way = suite->ways.items; way != suite->ways.items + suite->ways.count; way++) {
        Report report = grade_way(verifier, way->alternative);
        if (report.status != STATUS_PASSED) return false;
        PUSH(verifier->arena, verifier->own, report);
        if (way->alternative) compare_with_reference(verifier, way->alternative);
        if (used_chance(verifier, way)) try_other_luck(verifier, way);
    }
    for (int index = 0; index < suite->plan.alternatives.count; index++)
        if (suite->plan.alternatives.items[index].is_incorrect)
            check_incorrect(verifier, &suite->plan.alternatives.items[index]);
    return true;
}
