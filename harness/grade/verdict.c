/* From a submission's run to its report. */
#include "harness/grade/suite.h"

#include <stdlib.h>

static bool is_stopped(const Observation *observation) { return observation->end.ending == ENDING_OUT_OF_STEPS || observation->end.ending == ENDING_ENDLESS; }

static bool threw_as_expected(Trial *trial) {
    Bytes section = trial->found->sections[SECTION_EXCEPTION];
    if (!trial->expected->thrown.classes.count || !section.bytes) return false;
    FOR_EACH(name, thrown_read(trial->run, section).classes)
        if (bytes_equal(reference_name(&trial->comparer, name), trial->expected->thrown.classes.items[0])) return true;
    return false;
}

static void check_return(Trial *trial, Check *check) {
    const TestEnd *expected = &trial->expected->observation->end;
    Bytes value = trial->found->sections[SECTION_RESULT];
    if (expected->ending != ENDING_THREW && expected->exit_status == trial->found->end.exit_status) check_returned_value(trial, check);
    else if (trial->found->end.exit_status) check->found = arena_format(trial->run->arena, "exits with status %d", trial->found->end.exit_status);
    else check->found = value.bytes ? render_value(trial->run->arena, root_of(run_graph(trial->run, value, 1), 0)) : "returns";
    if (!check->passed && !check->note && expected->ending == ENDING_RETURNED && trial->found->sections[SECTION_OUTPUT].size && !trial->expected->output.size &&
        bytes_equal(output_normalised(trial->run->arena, trial->found->sections[SECTION_OUTPUT]), bytes_of(check->expected)))
        check->note = "The method prints the answer, but must return it.";
}

/* Returns whether the call came to an end at which the other checks mean something. */
static bool check_result(Trial *trial, Check *check) {
    const TestEnd *end = &trial->found->end;
    bool has_returned = end->ending == ENDING_RETURNED || (end->ending == ENDING_EXITED && trial->method->is_main && end->phase == PHASE_CALLING);
    bool both_threw = end->ending == ENDING_THREW && end->phase == PHASE_CALLING && trial->expected->observation->end.ending == ENDING_THREW;
    check->has_found = true;
    check->passed = both_threw && threw_as_expected(trial);
    if (has_returned) check_return(trial, check);
    if (check->passed && both_threw) check->found = check->expected;
    if (has_returned || check->passed) return true;
    check->found = describe_ending(trial->run, trial->found, trial->expected->observation->end.steps, &check->locations);
    check->message = arena_format(trial->run->arena, "The call %s.", check->found);
    return both_threw;
}

static const char *message_for(Arena *arena, const Check *check) {
    static const char *const subjects[METRIC_COUNT] = {[METRIC_RESULT] = "the result", [METRIC_SIDE_EFFECTS] = "the arguments to end as", [METRIC_OUTPUT] = "the output",
        [METRIC_ARRAY_ALLOCATIONS] = "the array allocations", [METRIC_OBJECT_ALLOCATIONS] = "the object allocations", [METRIC_ARGUMENT_STATES] = "the states"};
    Buffer text = {.arena = arena};
    buffer_add(&text, "Expected ");
    buffer_add(&text, subjects[check->metric] ? subjects[check->metric] : describe_count(arena, check));
    if (subjects[check->metric]) {
        buffer_add_char(&text, ' ');
        buffer_add(&text, check->expected);
    }
    buffer_add(&text, ", but found ");
    if (subjects[check->metric]) buffer_add(&text, check->found);
    else buffer_add_number(&text, check->found_count);
    buffer_add(&text, check->note ? ". " : ".");
    if (check->note) buffer_add(&text, check->note);
    return buffer_text(&text);
}

const char *describe_count(Arena *arena, const Check *check) {
    Buffer text = {.arena = arena};
    buffer_add_number(&text, check->expected_count);
    buffer_add_char(&text, ' ');
    buffer_add(&text, metric_info[check->metric].unit);
    buffer_add(&text, check->expected_count == 1 ? " (± " : "s (± ");
    buffer_add_number(&text, check->threshold);
    buffer_add_char(&text, ')');
    return buffer_text(&text);
}

static void explain_failure(Trial *trial, Check *check) {
    if (!check->message) check->message = message_for(trial->run->arena, check);
    if (check->locations.count) return;
    Location *location = NEW(trial->run->arena, Location);
    *location = run_location(trial->run, trial->origin, 0);
    check->locations = (LocationList){location, location->file != NULL, 1};
}

static TestResult judge_test(Trial *trial, MetricSet metrics, const char *problem) {
    Arena *arena = trial->run->arena;
    TestResult result = {.name = trial->expected->name, .passed = true, .is_void = trial->method->is_void};
    result.checks.items = NEW_ARRAY(arena, Check, __builtin_popcount(metrics));
    bool has_finished = false;
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        if (!has_metric(metrics, metric)) continue;
        Check *check = &result.checks.items[result.checks.count++];
        *check = (Check){.metric = metric, .expected = trial->expected->texts[metric], .expected_count = trial->expected->counts[metric], .threshold = trial->method->thresholds[metric]};
        if (metric == METRIC_RESULT && problem) check->message = arena_format(arena, "The test could not be run: %s.", check->found = problem);
        else if (metric == METRIC_RESULT) has_finished = check_result(trial, check);
        else if (has_finished) check_metric(trial, check);
        else check->message = "Not checked, since the call did not finish.";
        check->has_found |= metric == METRIC_RESULT;
        if (!check->passed) explain_failure(trial, check);
        result.passed &= check->passed;
    }
    return result;
}

/* Returns false if the test shows that the submission cannot be judged at all. */
static bool add_test(const Suite *suite, Run *run, int index, Report *report) {
    int method = suite->plan.tests.items[index].method;
    const Binding *binding = &run->outcome.bindings.items[index];
    Trial trial = {run, {run->arena, &suite->plan, run->outcome.partners, NULL}, &suite->plan.methods.items[method], &suite->expectations[index], &run->observations[index], binding->origin};
    TestResult result = judge_test(&trial, suite->metrics[method], binding->problem);
    const Check *first = &result.checks.items[0];
    bool is_unsupported = !binding->problem && trial.found->end.ending == ENDING_UNSUPPORTED;
    if (is_unsupported || (trial.comparer.obstacle && !result.passed)) {
        Location location = is_unsupported && first->locations.count ? first->locations.items[0] : run_location(run, binding->origin, 0);
        report_give_up(run, report, STATUS_UNSUPPORTED, location, is_unsupported ? arena_format(run->arena, "this code %s", first->found) : trial.comparer.obstacle);
        return false;
    }
    PUSH(run->arena, report->tests, result);
    report->score += result.passed;
    report->is_slow |= trial.found->end.ending == ENDING_OUT_OF_STEPS;
    if (!result.passed) report->status = STATUS_FAILED;
    return true;
}

Report judge(const Suite *suite, Run *run, const char *name) {
    Report report = run_report(run, name);
    report.max_score = suite->plan.tests.count;
    bool can_judge = report.status == STATUS_PASSED;
    for (int index = 0; index < suite->plan.tests.count && can_judge && !run->is_damaged; index++) can_judge = add_test(suite, run, index, &report);
    if (run->is_damaged) report_damage(run, &report);
    return report;
}

static bool has_right_values(const TestResult *result) {
    FOR_EACH(check, result->checks)
        if (!check.passed && check.metric <= METRIC_OUTPUT) return false;
    return true;
}

static int by_reference_steps(const void *first, const void *second, void *suite) {
    const Expectation *expectations = ((const Suite *)suite)->expectations;
    long one = expectations[*(const int *)first].observation->end.steps, other = expectations[*(const int *)second].observation->end.steps;
    return one != other ? (one < other ? -1 : 1) : *(const int *)first - *(const int *)second;
}

/* Slow is not wrong. But once a cheaper test has been proved endless, there is no reason to wait for the dearer. */
NumberList tests_to_retry(const Suite *suite, const Run *run, const Report *report, int method) {
    NumberList stopped = {0};
    for (int index = 0; index < report->tests.count && report->is_slow; index++) {
        if (suite->plan.tests.items[index].method != method) continue;
        const Observation *observation = &run->observations[index];
        if (!is_stopped(observation) && !has_right_values(&report->tests.items[index])) return (NumberList){0};
        if (is_stopped(observation)) PUSH(run->arena, stopped, index);
    }
    if (stopped.count) qsort_r(stopped.items, (size_t)stopped.count, sizeof(int), by_reference_steps, (void *)suite);
    for (int index = 0; index < stopped.count; index++)
        if (run->observations[stopped.items[index]].end.ending == ENDING_ENDLESS || suite->plan.tests.items[stopped.items[index]].step_limit >= SECOND_CHANCE_STEPS) stopped.count = index;
    return stopped;
}
