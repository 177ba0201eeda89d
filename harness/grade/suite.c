#include "harness/grade/suite.h"

/* A submission may take this many times the reference's steps, within these bounds. */
#define FEWEST_STEPS 10000000L
#define MOST_STEPS 1000000000L
enum { STEP_FACTOR = 1000, LEAST_STEP_FACTOR = 4 };

/* A value this much larger than the reference's is wrong without being looked at. */
enum { VALUE_FACTOR = 16, SMALLEST_VALUE_LIMIT = 4 << 20, LARGEST_VALUE_LIMIT = 512 << 20 };

static long step_limit(long steps) {
    long limit = steps * STEP_FACTOR;
    limit = limit < FEWEST_STEPS ? FEWEST_STEPS : limit > MOST_STEPS ? MOST_STEPS : limit;
    return limit > steps * LEAST_STEP_FACTOR ? limit : steps * LEAST_STEP_FACTOR;
}

static size_t value_limit(const Observation *observation) {
    size_t limit = observation->all.size * VALUE_FACTOR;
    return limit < SMALLEST_VALUE_LIMIT ? SMALLEST_VALUE_LIMIT : limit > LARGEST_VALUE_LIMIT ? LARGEST_VALUE_LIMIT : limit;
}

static bool is_resource_failure(const Thrown *thrown) {
    return thrown->classes.count && (bytes_equal(thrown->classes.items[0], bytes_of("java.lang.StackOverflowError")) ||
                                     bytes_equal(thrown->classes.items[0], bytes_of("java.lang.OutOfMemoryError")));
}

/* Why the reference's own run of a test makes it unusable, or NULL. */
static const char *flaw_of(Suite *suite, int index, LocationList *locations) {
    const TestCase *test = &suite->plan.tests.items[index];
    const Expectation *expected = &suite->expectations[index];
    const Observation *observation = expected->observation;
    Ending ending = observation->end.ending;
    bool is_fair = ending == ENDING_RETURNED || (ending == ENDING_EXITED && suite->plan.methods.items[test->method].is_main) ||
                   (ending == ENDING_THREW && observation->end.phase == PHASE_CALLING && !is_resource_failure(&expected->thrown));
    if (!is_fair) return arena_format(suite->run.arena, "the reference fails its own test: it %s", describe_ending(&suite->run, observation, -1, locations));
    if (observation->sections[SECTION_STATES_OVERFLOWED].bytes) return "the tracked argument passes through too many states to keep; use a smaller one";
    if (test->uses_own_statics && !observation->sections[SECTION_ARGUMENTS_ARE_PLAIN].bytes)
        return "these arguments use the reference's own fields or methods to make objects, which a submission could not do";
    return NULL;
}

static bool is_plain(const Graph *graph) {
    for (uint32_t index = 0; graph && index < graph->node_count; index++)
        if (graph->nodes[index].kind >= NODE_OPAQUE) return false;
    return true;
}

static void expect_values(Run *run, const TestedMethod *method, Expectation *expected) {
    const Bytes *sections = expected->observation->sections;
    const Graph *before = graph_read(run->arena, sections[SECTION_ARGUMENTS]);
    bool has_words = before && (!method->is_main || (before->root_count && before->node_count && before->nodes[0].count));
    expected->name = arena_format(run->arena, "%s(%s)", method->name, has_words ? render_roots(run->arena, before) : "");
    expected->before = before ? (Bytes){sections[SECTION_ARGUMENTS].bytes, sections[SECTION_ARGUMENTS].size - before->node_count} : (Bytes){0};
    expected->after = sections[SECTION_AFTER];
    if (expected->after.bytes) expected->after_graph = run_graph(run, expected->after, (uint32_t)method->parameters.count);
    if (expected->after_graph) expected->texts[METRIC_SIDE_EFFECTS] = render_changeable(run->arena, expected->after_graph, method->parameter_names);
    if (sections[SECTION_RESULT].bytes) expected->result_graph = run_graph(run, sections[SECTION_RESULT], 1);
    expected->is_plain_result = is_plain(expected->result_graph);
    expected->is_plain_after = is_plain(expected->after_graph);
    expected->changes_nothing = bytes_equal(expected->before, expected->after);
    if (sections[SECTION_EXCEPTION].bytes) expected->thrown = thrown_read(run, sections[SECTION_EXCEPTION]);
    Bytes thrown = expected->thrown.classes.count ? simple_name(expected->thrown.classes.items[0]) : (Bytes){0};
    int status = expected->observation->end.exit_status;
    expected->texts[METRIC_RESULT] = expected->result_graph ? render_value(run->arena, root_of(expected->result_graph, 0))
                                   : thrown.bytes ? arena_format(run->arena, "throws %.*s", (int)thrown.size, thrown.bytes)
                                   : status ? arena_format(run->arena, "exits with status %d", status) : "returns";
}

static void expect_measures(Run *run, const TestedMethod *method, Expectation *expected) {
    const Observation *observation = expected->observation;
    expected->output = output_normalised(run->arena, observation->sections[SECTION_OUTPUT]);
    expected->texts[METRIC_OUTPUT] = render_text(run->arena, expected->output);
    expected->states = states_of(run, observation, NULL);
    expected->texts[METRIC_ARGUMENT_STATES] = render_states(run->arena, expected->states);
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        if (!has_metric(method->metrics, metric)) continue;
        if (metric_info[metric].unit) expected->counts[metric] = count_total(run, observation, metric, NULL);
        if (metric != METRIC_ARRAY_ALLOCATIONS && metric != METRIC_OBJECT_ALLOCATIONS) continue;
        AllocationList *allocations = &expected->allocations[metric == METRIC_OBJECT_ALLOCATIONS];
        *allocations = allocations_of(run, observation, metric, NULL);
        expected->texts[metric] = render_allocations(run->arena, *allocations);
    }
}

/* From here on the plan is what workers are sent, so it gets inputs and limits, and nothing that is expected. */
static void finish_test(TestCase *test, const Observation *observation) {
    test->step_limit = step_limit(observation->end.steps);
    test->value_limit = value_limit(observation);
    if (!observation->sections[SECTION_ARGUMENTS_ARE_PLAIN].bytes || !test->annotation) return;
    test->arguments = observation->sections[SECTION_ARGUMENTS];
    test->annotation = NULL;
}

static void add_test(Suite *suite, int index, Report *failure) {
    Run *run = &suite->run;
    TestCase *test = &suite->plan.tests.items[index];
    const TestedMethod *method = &suite->plan.methods.items[test->method];
    Expectation *expected = &suite->expectations[index];
    LocationList locations = {0};
    expected->observation = &run->observations[index];
    expect_values(run, method, expected);
    expect_measures(run, method, expected);
    const char *flaw = flaw_of(suite, index, &locations);
    if (flaw) {
        failure->status = expected->observation->end.ending == ENDING_UNSUPPORTED ? STATUS_UNSUPPORTED : STATUS_COMPILE_ERROR;
        PUSH(run->arena, failure->problems, ((Problem){run_location(run, test->origin, 0), flaw, NULL}));
    }
    suite->metrics[test->method] |= method->metrics | (expected->output.size ? 1U << METRIC_OUTPUT : 0);
    finish_test(test, expected->observation);
}

Suite *suite_load(Arena *arena, Process *worker, const Submission *reference, const char *method_filter, Report *failure) {
    Assignment assignment = {.files = reference->files};
    Request request = {.kind = REQUEST_REFERENCE, .assignments = {&assignment, 1, 1}, .method_filter = method_filter};
    Outcome outcome = reference->problem ? outcome_of_failure(arena, STATUS_COMPILE_ERROR, reference->problem) : process_ask(worker, arena, &request);
    Suite *suite = NEW(arena, Suite);
    suite->plan = outcome.suite;
    suite->metrics = NEW_ARRAY(arena, MetricSet, suite->plan.methods.count);
    suite->expectations = NEW_ARRAY(arena, Expectation, suite->plan.tests.count);
    run_open(&suite->run, arena, reference->files, outcome, suite->plan.tests.count);
    *failure = run_report(&suite->run, reference->name);
    for (int index = 0; index < suite->plan.tests.count && outcome.status == STATUS_PASSED && !suite->run.is_damaged; index++) add_test(suite, index, failure);
    if (suite->run.is_damaged) report_damage(&suite->run, failure);
    return failure->status == STATUS_PASSED ? suite : NULL;
}
