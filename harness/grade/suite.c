/* Runs a reference and its alternatives, checks that they pass their own tests, and sets the submissions'
 * limits. */
#include "harness/grade/trial.h"

#include "runtime/limits.h"

/* A submission may take this many times the reference's steps, from FEWEST_STEPS up to this. */
#define MOST_STEPS 1000000000L
enum { STEP_FACTOR = 1000, LEAST_STEP_FACTOR = 4 };

/* The larger sizes of a series get less. Being stopped there is no failure: it only ends the series. */
enum { SERIES_FACTOR = 20, FEWEST_SERIES_STEPS = 3000000 };

/* A value this much larger than the reference's is wrong without being looked at. */
enum { VALUE_FACTOR = 16, SMALLEST_VALUE_LIMIT = 4 << 20, LARGEST_VALUE_LIMIT = 512 << 20 };

static long bounded(long value, long least, long most) {
    return value < least ? least : value > most ? most : value;
}

static long step_limit(const TestCase *each, const TestedMethod *method, long steps) {
    if (each->size > LARGEST_COMPARED_SIZE)
        return bounded(steps * SERIES_FACTOR, FEWEST_SERIES_STEPS, MOST_STEPS);
    if (method->step_limit && !each->size) return method->step_limit;
    if (each->is_generated)
        return each->is_small || each->starts_series
                   ? SECOND_CHANCE_STEPS
                   : bounded(steps * SERIES_FACTOR, FEWEST_SERIES_STEPS, MOST_STEPS);
    long limit = bounded(steps * STEP_FACTOR, FEWEST_STEPS, MOST_STEPS);
    return limit > steps * LEAST_STEP_FACTOR ? limit : steps * LEAST_STEP_FACTOR;
}

bool way_covers(const Suite *suite, const Way *way, int method) {
    const Alternative *alternative = way->alternative;
    return !alternative ||
           (alternative->method >= 0 ? alternative->method == method
                                     : suite->plan.methods.items[method].owner == alternative->target);
}

/* ---- Flaws: why the reference's own run of a test makes the suite unusable. */

static bool is_resource_failure(const Thrown *thrown) {
    return thrown->classes.count &&
           (bytes_equal(thrown->classes.items[0], bytes_of("java.lang.StackOverflowError")) ||
            bytes_equal(thrown->classes.items[0], bytes_of("java.lang.OutOfMemoryError")));
}

static const char *flaw_in_ending(Way *way, const TestCase *each, const TestedMethod *method,
                                  const Expectation *expected, Flaw *parts) {
    const TestEnd *end = &expected->observation.end;
    bool may_throw =
        each->kind == CASE_CALL && end->phase == PHASE_CALLING && !is_resource_failure(&expected->thrown);
    const Observation *failed = end->ending == ENDING_RETURNED ||
                                        (end->ending == ENDING_EXITED && method->is_main) ||
                                        (end->ending == ENDING_THREW && may_throw)
                                    ? NULL
                                    : &expected->observation;
    for (int index = 0; index < expected->steps.count && !failed; index++)
        if (is_resource_failure(&expected->step_expectations[index].thrown))
            failed = &expected->steps.items[index].observation;
    if (!failed) return NULL;
    parts->ending = describe_ending(&way->run, method, failed, -1, &(LocationList){0});
    return arena_format(way->run.arena, "fails its own test%s: it %s",
                        each->size ? arena_format(way->run.arena, " at n = %d", each->size) : "",
                        parts->ending);
}

static bool has_expectation(const TestSpecification *test) {
    return test->expected_exception || test->expected_case;
}

/* A whole program that throws has most likely been given no input, and a submission would then have to throw
 * too. */
static const char *flaw_in_program(Way *way, const TestSpecification *test, const TestedMethod *method,
                                   const Expectation *expected) {
    if (!method->is_main || expected->observation.end.ending != ENDING_THREW || has_expectation(test))
        return NULL;
    return arena_format(way->run.arena,
                        "fails its own test: it %s; give it the `@Input` or `@File` that it needs, or write "
                        "`@Expect(Name.class)` if it should throw",
                        describe_ending(&way->run, method, &expected->observation, -1, &(LocationList){0}));
}

/* An iterator of the program's own class has fields, but they say nothing of what it yields. */
static const char *flaw_in_result(Way *way, const TestCase *each, const TestedMethod *method,
                                  const Expectation *expected) {
    const Node *node = each->kind == CASE_CALL && expected->result_graph
                           ? node_of(root_of(expected->result_graph, 0))
                           : NULL;
    if (!node) return NULL;
    bool is_iterator = strcmp(method->result.name, "java.util.Iterator") == 0 ||
                       strcmp(method->result.name, "java.util.ListIterator") == 0;
    if (!is_iterator && (node->kind != NODE_OPAQUE || bytes_equal(node->name, bytes_of("java.lang.Object"))))
        return NULL;
    Bytes type = simple_name(bytes_of(method->result.name));
    return arena_format(
        way->run.arena,
        "returns a value that cannot be compared, of type %.*s; use the value in a `@Scenario` instead",
        (int)type.size, type.bytes);
}

static const char *flaw_in_value(const Suite *suite, Way *way, const TestSpecification *test,
                                 const Expectation *expected, Flaw *parts) {
    Arena *arena = way->run.arena;
    const char *wanted = test->expected_exception;
    bool is_met = !has_expectation(test);
    if (wanted)
        FOR_EACH (name, expected->thrown.classes) is_met |= bytes_equal(name, bytes_of(wanted));
    if (test->expected_case) {
        Run *own = &suite->ways.items[0].run;
        Bytes built = own->observations[test->expected_case].sections[SECTION_ARGUMENTS];
        if (!built.bytes) return "cannot make the value in `@Expect`";
        Value value = root_of(run_graph(own, built, 1), 0);
        const TestedMethod *method =
            &suite->plan.methods.items[suite->plan.cases.items[test->first_case].method];
        Comparer comparer = {.arena = arena,
                             .suite = &suite->plan,
                             .partners = way->run.outcome.partners,
                             .tolerance = method->tolerance};
        is_met = expected->result_graph &&
                 compare_values(&comparer, value, root_of(expected->result_graph, 0)) == LIKENESS_SAME;
        wanted = render_value(arena, value);
    }
    if (is_met) return NULL;
    parts->miss = arena_format(arena, "expected %s, but %s %s", wanted,
                               expected->result_graph ? "found" : "it", expected->texts[METRIC_RESULT]);
    return arena_format(arena, "misses its `@Expect`: %s", parts->miss);
}

static const char *flaw_in_checks(Way *way, const TestedMethod *method, const Expectation *expected) {
    if (expected->observation.sections[SECTION_STATES_OVERFLOWED].bytes)
        return "takes the tracked argument through too many states to keep; use a smaller one";
    Check check = {.metric = METRIC_FORBIDDEN, .passed = true};
    if (has_metric(method->checks.metrics, METRIC_FORBIDDEN))
        check_forbidden(&(Trial){.run = &way->run, .method = method, .found = &expected->observation},
                        &check);
    return check.passed ? NULL
                        : arena_format(way->run.arena, "breaks its own `@Forbid`: it uses %s", check.found);
}

static const char *flaw_in_case(const Suite *suite, Way *way, const TestSpecification *test, int index,
                                Origin *origin, Flaw *parts) {
    const TestCase *each = &suite->plan.cases.items[index];
    const TestedMethod *method = &suite->plan.methods.items[each->method];
    const Expectation *expected = &way->expectations[index];
    const char *problem = way->run.outcome.bindings.items[index].problem, *flaw = NULL;
    if (problem) return arena_format(way->run.arena, "cannot run this test: %s", problem);
    if (suite->is_table && expected->observation.end.ending != ENDING_UNSUPPORTED)
        return flaw_in_result(way, each, method, expected);
    if ((flaw = flaw_in_ending(way, each, method, expected, parts)) ||
        (flaw = flaw_in_program(way, test, method, expected)) ||
        (flaw = flaw_in_result(way, each, method, expected)))
        return flaw;
    if ((flaw = flaw_in_value(suite, way, test, expected, parts))) {
        *origin = test->expectation_origin;
        return flaw;
    }
    if (!way->alternative && test->uses_reference_code &&
        !expected->observation.sections[SECTION_ARGUMENTS_ARE_PLAIN].bytes)
        return "makes objects for this test with its own fields or methods, which a submission need not "
               "have; mark the helper `@Fixture`";
    return flaw_in_checks(way, method, expected);
}

/* A series ends at its first size that is too costly, once it has enough of them. */
static bool ends_series(const Observation *observation, int position) {
    bool is_too_costly =
        observation->end.ending == ENDING_OUT_OF_STEPS || observation->end.ending == ENDING_VALUE_TOO_LARGE;
    return position >= FEWEST_GROWTH_POINTS && is_too_costly;
}

static void expect_test(Suite *suite, Way *way, TestSpecification *test, Report *failure) {
    for (int position = 0; position < test->case_count; position++) {
        int index = test->first_case + position, method = suite->plan.cases.items[index].method;
        if (!way_covers(suite, way, method)) return;
        if (!test->is_generated && ends_series(&way->run.observations[index], position)) {
            if (!way->alternative) test->case_count = position;
            return;
        }
        way->expectations[index] = expectation_of(suite, way, test, index);
        way->prints[method] |= way->expectations[index].output.size > 0;
        Origin origin = test->origin;
        Flaw parts = {.problem = failure->problems.count};
        const char *flaw = flaw_in_case(suite, way, test, index, &origin, &parts);
        if (!flaw) continue;
        failure->status = way->run.observations[index].end.ending == ENDING_UNSUPPORTED
                              ? STATUS_UNSUPPORTED
                              : STATUS_COMPILE_ERROR;
        const char *who = way->alternative
                              ? arena_format(way->run.arena, "the alternative `%s`", way->alternative->name)
                              : "the reference";
        PUSH(way->run.arena, failure->flaws, parts);
        PUSH(way->run.arena, failure->problems,
             ((Problem){run_location(&way->run, origin, 0), arena_format(way->run.arena, "%s %s", who, flaw),
                        NULL}));
        return;
    }
}

static bool add_way(Suite *suite, Arena *arena, const Submission *reference, const Alternative *alternative,
                    Outcome outcome, Report *failure) {
    PUSH(arena, suite->ways,
         ((Way){alternative,
                {0},
                NEW_ARRAY(arena, Expectation, suite->plan.cases.count),
                NEW_ARRAY(arena, bool, suite->plan.methods.count)}));
    Way *way = &LAST(suite->ways);
    run_open(&way->run, arena, reference->files, outcome,
             alternative ? suite->sent_case_count : suite->plan.cases.count);
    *failure = run_report(&way->run, reference->name);
    for (int index = 0;
         index < suite->plan.tests.count && outcome.status == STATUS_PASSED && !way->run.is_damaged; index++)
        expect_test(suite, way, &suite->plan.tests.items[index], failure);
    if (way->run.is_damaged) report_damage(&way->run, failure);
    return failure->status == STATUS_PASSED;
}

/* ---- What is sent on */

/* A lambda has no value to show, so it is shown as it was written. */
static const char *render_arguments(Arena *arena, const Graph *arguments, const char *annotation) {
    const char *start = strchr(annotation, '('), *end = strrchr(annotation, ')');
    for (uint32_t index = 0; index < arguments->node_count; index++)
        if (start && arguments->nodes[index].kind == NODE_OPAQUE)
            return statement_text(arena, annotation,
                                  (Span){(int)(start + 1 - annotation), (int)(end - annotation)});
    return render_roots(arena, arguments);
}

static void name_tests(Suite *suite, Arena *arena) {
    suite->names = NEW_ARRAY(arena, const char *, suite->plan.tests.count);
    for (int index = 0; index < suite->plan.tests.count; index++) {
        const TestSpecification *test = &suite->plan.tests.items[index];
        const TestCase *first = &suite->plan.cases.items[test->first_case];
        const TestedMethod *method = &suite->plan.methods.items[first->method];
        const Graph *arguments =
            graph_read(arena, suite->ways.items[0].expectations[test->first_case].before);
        const char *shown = arguments && first->annotation &&
                                    !(method->is_main && arguments->node_count && !arguments->nodes[0].count)
                                ? render_arguments(arena, arguments, first->annotation)
                                : "";
        if (first->input.size)
            shown = arena_format(arena, "%s) with input %s", shown, render_text(arena, first->input));
        suite->names[index] =
            test->name ? test->name
            : test->is_generated
                ? arena_format(arena, "generated %s %s", method->name ? "inputs for" : "calls on",
                               method->name ? method->signature
                                            : suite->plan.classes.items[method->owner].name)
            : first->size ? arena_format(arena, "growth of %s", method->signature)
                          : arena_format(arena, "%s(%s%s", method->name, shown, first->input.size ? "" : ")");
        suite->total_points += test->points;
    }
}

/* The sizes that the reference did not reach, and the cases that built the values of @Expect, are left out.
 */
static void keep_cases(Suite *suite, Arena *arena) {
    suite->annotations = NEW_ARRAY(arena, const char *, suite->plan.cases.count);
    Way *own = &suite->ways.items[0];
    int kept = 0;
    for (TestSpecification *test = suite->plan.tests.items;
         test != suite->plan.tests.items + suite->plan.tests.count; test++) {
        for (int position = 0; position < test->case_count; position++, kept++) {
            TestCase *each = &suite->plan.cases.items[kept];
            *each = suite->plan.cases.items[test->first_case + position];
            suite->annotations[kept] = each->annotation;
            own->expectations[kept] = own->expectations[test->first_case + position];
            own->run.observations[kept] = own->expectations[kept].observation;
            if (!own->run.observations[kept].sections[SECTION_ARGUMENTS_ARE_PLAIN].bytes || !each->annotation)
                continue;
            each->arguments = own->run.observations[kept].sections[SECTION_ARGUMENTS];
            each->annotation = NULL;
        }
        test->first_case = kept - test->case_count;
    }
    suite->sent_case_count = kept;
}

Buffer suite_message(const Suite *suite, Arena *arena, bool for_reference) {
    Request request = {.kind = REQUEST_SUITE, .suite = suite->plan};
    request.suite.cases.count = suite->sent_case_count;
    request.suite.tests.count = 0;
    if (!for_reference) request.suite.alternatives.count = 0;
    Buffer message = {.arena = arena};
    wire_request(&(Wire){.output = &message}, &request);
    return message;
}

static void set_limits(Suite *suite) {
    for (int index = 0; index < suite->sent_case_count; index++) {
        TestCase *each = &suite->plan.cases.items[index];
        long steps = 0, size = 0, megabytes = 0;
        for (const Way *way = suite->ways.items; way != suite->ways.items + suite->ways.count; way++) {
            const Observation *observation = &way->expectations[index].observation;
            steps = observation->end.steps > steps ? observation->end.steps : steps;
            megabytes =
                observation->end.small_megabytes > megabytes ? observation->end.small_megabytes : megabytes;
            size = (long)observation->all.size > size ? (long)observation->all.size : size;
        }
        each->step_limit = step_limit(each, &suite->plan.methods.items[each->method], steps);
        each->small_megabytes = (int)bounded(megabytes * LEAST_STEP_FACTOR, MOST_SMALL_MEGABYTES, INT32_MAX);
        each->value_limit = (size_t)bounded(size * VALUE_FACTOR, SMALLEST_VALUE_LIMIT, LARGEST_VALUE_LIMIT);
    }
}

/* An alternative is the reference's own source, graded with one method or class in place of another. */
static bool add_alternatives(Suite *suite, Arena *arena, Process *worker, const Submission *reference,
                             Report *failure) {
    Buffer message = suite_message(suite, arena, true);
    wire_send(worker->socket, &message);
    for (int index = 0; index < suite->plan.alternatives.count; index++) {
        if (suite->plan.alternatives.items[index].is_incorrect) continue;
        Assignment assignment = {.files = reference->files, .alternative = index + 1};
        Outcome outcome =
            process_ask(worker, arena, &(Request){.kind = REQUEST_GRADE, .assignments = {&assignment, 1, 1}});
        if (!add_way(suite, arena, reference, &suite->plan.alternatives.items[index], outcome, failure))
            return false;
    }
    return true;
}

Outcome ask_reference(Arena *arena, Process *worker, const Submission *reference, Request *request) {
    if (reference->problem) return outcome_of_failure(arena, STATUS_COMPILE_ERROR, reference->problem);
    request->assignments.count = 0;
    PUSH(arena, request->assignments, ((Assignment){.files = reference->files}));
    return process_ask(worker, arena, request);
}

Suite *suite_from(Arena *arena, Process *worker, const Submission *reference, const Request *request,
                  Outcome outcome, Report *failure) {
    Suite *suite = NEW(arena, Suite);
    suite->is_table = request->explores;
    suite->plan = outcome.suite;
    if (!add_way(suite, arena, reference, NULL, outcome, failure)) return NULL;
    name_tests(suite, arena);
    keep_cases(suite, arena);
    if (suite->plan.alternatives.count && !add_alternatives(suite, arena, worker, reference, failure))
        return NULL;
    set_limits(suite);
    suite->message = suite_message(suite, arena, false);
    return suite;
}
