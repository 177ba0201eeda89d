/* From a submission's run to its report: each test against each way, and then the way that fits best. */
#include "harness/grade/trial.h"

#include <math.h>

TestResult judge_test(const Suite *suite, const Way *way, Run *run, int index) {
    const TestSpecification *test = &suite->plan.tests.items[index];
    return test->is_generated ? judge_generated(suite, way, run, index)
                              : judge_case(suite, way, run, index, test->first_case);
}

/* ---- Alternatives */

/* Each failed test weighs more than all of its checks can, and a count that is nearly right weighs least. */
static double distance_of(const TestResult *result) {
    double distance = result->passed ? 0 : 100;
    FOR_EACH (check, result->checks) {
        double apart = fabs((double)(check.found_count - check.expected_count));
        if (!check.passed)
            distance += check.has_found && metric_info[check.metric].unit
                            ? apart / (apart + (double)check.expected_count + 1)
                            : 1;
    }
    return distance;
}

/* A submission must match one way on all the tests that the way covers. */
static void try_alternative(const Suite *suite, const Way *way, Run *run, Report *report) {
    const Alternative *alternative = way->alternative;
    TestResult *results = NEW_ARRAY(run->arena, TestResult, report->tests.count);
    double gain = 0;
    for (int index = 0; index < report->tests.count; index++) {
        TestResult *current = &report->tests.items[index];
        if (!way_covers(suite, way, first_case_of(&suite->plan, index)->method)) continue;
        if (!current->way)
            current->way = alternative->method >= 0 ? suite->plan.methods.items[alternative->method].name
                                                    : suite->plan.classes.items[alternative->target].name;
        results[index] = judge_test(suite, way, run, index);
        results[index].way = alternative->name;
        gain += distance_of(current) - distance_of(&results[index]);
    }
    for (int index = 0; index < report->tests.count && gain > 0; index++)
        if (results[index].way) report->tests.items[index] = results[index];
}

void add_up(Run *run, Report *report) {
    report->score = 0;
    FOR_EACH (test, report->tests) {
        report->score += test.passed ? test.points : 0;
        report->is_slow |= test.is_slow;
        if (!test.passed) report->status = STATUS_FAILED;
    }
    FOR_EACH (test, report->tests) {
        if (!test.obstacle.message) continue;
        report_give_up(run, report, STATUS_UNSUPPORTED, test.obstacle.location, test.obstacle.message);
        report->has_hidden_problem = test.is_hidden;
        return;
    }
}

Report judge(const Suite *suite, Run *run, const char *name) {
    Report report = run_report(run, name);
    report.max_score = suite->total_points;
    if (report.status == STATUS_PASSED && !run->is_damaged) {
        report.tests.items = NEW_ARRAY(run->arena, TestResult,
                                       report.tests.count = report.tests.capacity = suite->plan.tests.count);
        for (int index = 0; index < report.tests.count; index++)
            report.tests.items[index] = judge_test(suite, &suite->ways.items[0], run, index);
        for (int way = 1; way < suite->ways.count; way++)
            try_alternative(suite, &suite->ways.items[way], run, &report);
        add_up(run, &report);
    }
    if (run->is_damaged) report_damage(run, &report);
    return report;
}
