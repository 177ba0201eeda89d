/* This takes a submission's run to its report. Every test is judged against the reference, and then against
 * each alternative that covers it. A submission must match one approach on all of that approach's tests, so
 * the results of the nearest are kept as a whole. The points are then added up, and the gravest result gives
 * the status. */
#include "harness/judge/grade/trial.h"

#include "grammar/support/text.h"

#include <math.h>

TestResult judge_test(const Suite *suite, const Approach *approach, Run *run, int index) {
    const TestSpecification *test = &suite->plan.tests.items[index];
    /* It counts for nothing until student_tests.c has judged it. */
    if (grades_tests(&suite->plan.methods.items[first_case_of(&suite->plan, index)->method]))
        return (TestResult){.name = suite->names[index], .passed = true, .is_hidden = test->is_hidden};
    TestResult result = test->is_generated ? judge_generated(suite, approach, run, index)
                                           : judge_case(suite, approach, run, index, test->first_case);
    guard_data(suite, run, test, &result);
    return result;
}

/* ---- Alternatives */

/* How far a submission is from one approach, in order of weight. A test that needs a person may yet pass, so
 * any number of those weighs less than one that has failed. */
typedef struct {
    int failed, undecided;
    /* What the failed tests earn all the same. */
    double credit;
    /* Up to 1 for each failed check; a count that is nearly right weighs least. */
    double checks;
} Distance;

static void add_distance(Distance *distance, const TestResult *result) {
    distance->failed += has_failed(result);
    distance->credit += has_failed(result) ? result->credit : 0;
    distance->undecided += needs_person(result);
    FOR_EACH (check, result->checks) {
        double apart = fabs((double)(check.found_count - check.expected_count));
        if (!check.passed)
            distance->checks += check.has_found && metric_info[check.metric].unit
                                    ? apart / (apart + (double)check.expected_count + 1)
                                    : 1;
    }
}

static bool is_nearer(Distance one, Distance other) {
    if (one.failed != other.failed) return one.failed < other.failed;
    if (one.undecided != other.undecided) return one.undecided < other.undecided;
    return one.credit != other.credit ? one.credit > other.credit : one.checks < other.checks;
}

/* A submission must match one approach on all the tests that the approach covers. */
static void try_alternative(const Suite *suite, const Approach *approach, Run *run, Report *report) {
    const Alternative *alternative = approach->alternative;
    TestResult *results = NEW_ARRAY(run->arena, TestResult, report->tests.count);
    Distance best = {0}, own = {0};
    for (int index = 0; index < report->tests.count; index++) {
        TestResult *current = &report->tests.items[index];
        if (!approach_covers(suite, approach, first_case_of(&suite->plan, index)->method)) continue;
        if (!current->approach)
            current->approach = alternative->method >= 0
                                    ? suite->plan.methods.items[alternative->method].name
                                    : suite->plan.classes.items[alternative->target].name;
        results[index] = judge_test(suite, approach, run, index);
        results[index].approach = alternative->name;
        add_distance(&best, current);
        add_distance(&own, &results[index]);
    }
    for (int index = 0; index < report->tests.count && is_nearer(own, best); index++)
        if (results[index].approach) report->tests.items[index] = results[index];
}

void judge_tests(const Suite *suite, Run *run, Report *report) {
    report->tests.count = report->tests.capacity = suite->plan.tests.count;
    report->tests.items = NEW_ARRAY(run->arena, TestResult, report->tests.count);
    for (int index = 0; index < report->tests.count; index++)
        report->tests.items[index] = judge_test(suite, &suite->approaches.items[0], run, index);
    for (int approach = 1; approach < suite->approaches.count; approach++)
        try_alternative(suite, &suite->approaches.items[approach], run, report);
}

/* ---- Totals */

static bool is_same_problem(const Problem *one, const Problem *other) {
    return one->location.line == other->location.line && one->location.column == other->location.column &&
           is_same_text(one->message, other->message) &&
           is_same_text(one->location.file, other->location.file);
}

bool is_obstacle(const Report *report, const Problem *problem, bool of_hidden) {
    FOR_EACH (test, report->tests)
        if (test.is_hidden == of_hidden && is_same_problem(&test.obstacle, problem)) return true;
    return false;
}

void report_add_problem(Arena *arena, Report *report, Problem problem) {
    FOR_EACH (known, report->problems)
        if (is_same_problem(&known, &problem)) return;
    PUSH(arena, report->problems, problem);
}

/* It is called again whenever a later search has failed a test, or found an obstacle to one. */
void add_up(Run *run, Report *report) {
    report->score = 0;
    for (int index = 0; index < report->tests.count; index++) {
        TestResult *test = &report->tests.items[index];
        if (needs_person(test)) {
            test->passed = false;
            test->hint = NULL;
            report_add_problem(run->arena, report, test->obstacle);
        }
        Status status = needs_person(test) ? STATUS_UNSUPPORTED
                        : test->passed     ? STATUS_PASSED
                                           : STATUS_FAILED;
        if (status > report->status) report->status = status;
        report->score += earned_points(test);
        report->is_slow |= test->is_slow;
    }
}

Report judge(const Suite *suite, Run *run, const char *name) {
    Report report = run_report(run, name);
    report.max_score = suite->total_points;
    if (report.status == STATUS_PASSED && !run->is_damaged) {
        judge_tests(suite, run, &report);
        if (run->replays) show_replays(suite, run, &report);
        for (int index = 0; index < report.tests.count && suite->questions; index++)
            report.tests.items[index].question = suite->questions[first_case_of(&suite->plan, index)->method];
        check_requirements(suite, run, &report);
        add_up(run, &report);
    }
    if (run->is_damaged) report_damage(run, &report);
    /* The arbiter may have met one since the report was opened. */
    report_shortage(run, &report, run->outcome.shortage);
    return report;
}
