/* Judges one case of a submission, or one series of sizes, against one way of the reference. */
#include "harness/grade/trial.h"

typedef struct {
    const Suite *suite;
    const Way *way;
    /* The case that is judged, or the first of a series. */
    int first_case;
    const TestSpecification *test;
    Trial trial;
    TestResult result;
} Judging;

static void turn_to(Judging *judging, const Expectation *expected, const Observation *found) {
    Trial *trial = &judging->trial;
    trial->expected = expected;
    trial->found = found;
    count_totals(trial->run, found, trial->totals);
}

static void turn_to_case(Judging *judging, int position) {
    int index = judging->first_case + position;
    turn_to(judging, &judging->way->expectations[index], &judging->trial.run->observations[index]);
}

static Check new_check(const Trial *trial, const Checks *checks, Metric metric) {
    return (Check){.metric = metric,
                   .expected = trial->expected->texts[metric],
                   .expected_count = trial->expected->counts[metric],
                   .threshold = checks->thresholds[metric]};
}

static void add_check(Judging *judging, Check *check) {
    if (!check->passed) explain_failure(&judging->trial, check);
    judging->result.passed &= check->passed;
    judging->result.checks.items[judging->result.checks.count++] = *check;
}

static void add_checks(Judging *judging, const Checks *checks, MetricSet metrics, bool has_finished,
                       const char *statement) {
    for (Metric metric = METRIC_RESULT + 1; metric < METRIC_COUNT; metric++) {
        if (!has_metric(metrics, metric)) continue;
        Check check = new_check(&judging->trial, checks, metric);
        check.statement = statement;
        if (has_finished)
            check_metric(&judging->trial, &check);
        else
            check.message = "Not checked, since the call did not finish.";
        add_check(judging, &check);
    }
}

static void add_measures(Judging *judging, bool has_finished) {
    const Expectation *whole = judging->trial.expected;
    const Observation *found = judging->trial.found;
    for (int index = 0; index < judging->test->measures.count; index++) {
        const Measure *measure = &judging->test->measures.items[index];
        Observation stretch = has_finished ? measured_stretch(found, measure->statement) : (Observation){0};
        if (!whole->measures[index].observation.is_present) continue;
        judging->trial.expected = &whole->measures[index];
        if (stretch.is_present) turn_to(judging, &whole->measures[index], &stretch);
        add_checks(judging, &measure->checks, measure->checks.metrics, stretch.is_present,
                   statement_text(judging->trial.run->arena, judging->suite->annotations[judging->first_case],
                                  measure->statement));
    }
    judging->trial.found = found;
}

static void note_ending(Judging *judging) {
    Trial *trial = &judging->trial;
    judging->result.is_slow = trial->found->end.ending == ENDING_OUT_OF_STEPS ||
                              trial->found->end.ending == ENDING_TOO_MANY_OBJECTS;
    if (trial->found->end.ending != ENDING_UNSUPPORTED) return;
    LocationList places = {0};
    const char *ending = describe_ending(trial->run, trial->method, trial->found, -1, &places);
    judging->result.obstacle =
        (Problem){places.count ? places.items[0] : run_location(trial->run, trial->origin, 0),
                  arena_format(trial->run->arena, "this code %s", ending), NULL};
}

static void judge_call(Judging *judging, MetricSet metrics, const char *problem) {
    Trial *trial = &judging->trial;
    trial->expected = &judging->way->expectations[judging->first_case];
    if (!problem) turn_to_case(judging, 0);
    Check check = new_check(trial, &trial->method->checks, METRIC_RESULT);
    bool has_finished =
        !problem && (trial->method->name
                         ? check_result(trial, &check)
                         : check_scenario(trial, judging->suite->annotations[judging->first_case], &check));
    if (problem)
        check.message =
            arena_format(trial->run->arena, "The test could not be run: %s.", check.found = problem);
    check.has_found = true;
    add_check(judging, &check);
    if (!problem) note_ending(judging);
    add_checks(judging, &trial->method->checks, metrics, has_finished, NULL);
    add_measures(judging, has_finished);
}

/* Returns whether the call at this size gave what the reference's did, as far as that is compared. */
static bool size_is_right(Judging *judging, int size, Check *check) {
    Trial *trial = &judging->trial;
    *check = new_check(trial, &trial->method->checks, METRIC_RESULT);
    bool has_values = check_result(trial, check) && check->passed && trial->expected->after_graph;
    if (has_values) {
        Check effects = new_check(trial, &trial->method->checks, METRIC_SIDE_EFFECTS);
        check_metric(trial, &effects);
        if (!effects.passed) *check = effects;
    }
    if (check->passed) return true;
    explain_failure(trial, check);
    check->metric = METRIC_RESULT;
    check->message = arena_format(trial->run->arena, "At n = %d: %s", size, check->message);
    check->note = arena_format(trial->run->arena, "This was at n = %d.", size);
    return false;
}

static void judge_series(Judging *judging) {
    Trial *trial = &judging->trial;
    Check result = {.passed = true},
          growth = {.metric = METRIC_COMPLEXITY, .expected = "no faster than the reference"};
    int finished = 0;
    for (int position = 0; position < judging->test->case_count && result.passed; position++) {
        int index = judging->first_case + position, size = judging->suite->plan.cases.items[index].size;
        if (!judging->way->expectations[index].observation.is_present) break;
        PUSH(trial->run->arena, growth.points,
             ((GrowthPoint){size, judging->way->expectations[index].observation.end.steps, -1}));
        if (position > finished) continue;
        turn_to_case(judging, position);
        /* That only ends the series: the sizes before it show why. */
        if (size > LARGEST_COMPARED_SIZE && is_merely_costly(trial->run, trial->found)) continue;
        if (size_is_right(judging, size, &result))
            growth.points.items[finished++].found = trial->found->end.steps;
    }
    if (result.passed) result.expected = result.found = "as in the reference";
    add_check(judging, &result);
    if (!result.passed) note_ending(judging);
    if (result.passed && finished) turn_to_case(judging, finished - 1);
    if (result.passed)
        check_growth(trial, &growth);
    else
        growth.message = "Not checked, since a call went wrong.";
    add_check(judging, &growth);
}

static int most_checks(const TestSpecification *test, MetricSet metrics) {
    int count = __builtin_popcount(metrics) + 1;
    FOR_EACH (measure, test->measures) count += __builtin_popcount(measure.checks.metrics);
    return count;
}

TestResult judge_case(const Suite *suite, const Way *way, Run *run, int index, int first_case) {
    const TestSpecification *test = &suite->plan.tests.items[index];
    const TestCase *first = &suite->plan.cases.items[first_case];
    const TestedMethod *method = &suite->plan.methods.items[first->method];
    const Binding *binding = &run->outcome.bindings.items[first_case];
    MetricSet metrics = first->size
                            ? 1U << METRIC_RESULT
                            : method->checks.metrics | (way->prints[first->method] ? 1U << METRIC_OUTPUT : 0);
    Comparer comparer = {.arena = run->arena,
                         .suite = &suite->plan,
                         .partners = run->outcome.partners,
                         .own_partners = way->run.outcome.partners,
                         .tolerance = method->tolerance};
    Judging judging = {suite,
                       way,
                       first_case,
                       test,
                       {.run = run, .comparer = comparer, .method = method, .origin = binding->origin},
                       {.name = suite->names[index],
                        .points = test->points,
                        .passed = true,
                        .is_void = method->is_void && method->name,
                        .is_hidden = test->is_hidden}};
    judging.result.checks.items = NEW_ARRAY(run->arena, Check, most_checks(test, metrics));
    if (first->size && !binding->problem)
        judge_series(&judging);
    else
        judge_call(&judging, metrics, binding->problem);
    const char *obstacle = binding->is_unsupported ? binding->problem : judging.trial.comparer.obstacle;
    if (obstacle && !judging.result.passed)
        judging.result.obstacle = (Problem){run_location(run, binding->origin, 0), obstacle, NULL};
    if (!judging.result.passed) judging.result.hint = test->hint;
    return judging.result;
}
