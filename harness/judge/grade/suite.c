/* This turns the outcome of a reference into a Suite. The reference and each of its alternatives become an
 * approach, with an expectation for every case, and any that fails its own tests makes the suite unusable.
 * The submissions' limits on steps and memory are then set as multiples of what the approaches used, and the
 * message that tells workers of the suite is made. */
#include "harness/judge/grade/arbiter.h"
#include "harness/judge/grade/loading.h"

/* A submission may take this many times the reference's steps, from FEWEST_STEPS up to this. */
#define MOST_STEPS 1000000000L
enum { STEP_FACTOR = 1000, LEAST_STEP_FACTOR = 4, LATER_STEPS_WITHOUT_SOLUTION = 20000000 };

/* The larger sizes of a series get less. Being stopped there is no failure: it only ends the series. */
enum { SERIES_FACTOR = 20, FEWEST_SERIES_STEPS = 3000000 };

/* A value this much larger than the reference's is wrong without being looked at. */
enum { VALUE_FACTOR = 16, SMALLEST_VALUE_LIMIT = 4 << 20, LARGEST_VALUE_LIMIT = 512 << 20 };

static long bounded(long value, long least, long most) {
    return value < least ? least : value > most ? most : value;
}

static long step_limit(const TestCase *each, const TestedMethod *method, long steps) {
    if (each->size > LARGEST_SMALL_SIZE)
        return bounded(steps * SERIES_FACTOR, FEWEST_SERIES_STEPS, MOST_STEPS);
    if (method->limits[LIMIT_STEPS] && !each->size) return method->limits[LIMIT_STEPS];
    if (each->is_generated)
        return each->is_small || each->starts_series
                   ? SECOND_CHANCE_STEPS
                   : bounded(steps * SERIES_FACTOR, FEWEST_SERIES_STEPS, MOST_STEPS);
    long limit = bounded(steps * STEP_FACTOR, FEWEST_STEPS, MOST_STEPS);
    return limit > steps * LEAST_STEP_FACTOR ? limit : steps * LEAST_STEP_FACTOR;
}

bool approach_covers(const Suite *suite, const Approach *approach, int method) {
    const Alternative *alternative = approach->alternative;
    return !alternative ||
           (alternative->method >= 0 ? alternative->method == method
                                     : suite->plan.methods.items[method].owner == alternative->target);
}

/* ---- What each approach expects */

/* A series ends at its first size that is too costly, once it has enough of them. */
static bool is_too_costly(const Observation *observation, int position) {
    Ending ending = observation->end.ending;
    return position >= FEWEST_GROWTH_POINTS &&
           (ending == ENDING_OUT_OF_STEPS || ending == ENDING_VALUE_TOO_LARGE ||
            ending == ENDING_TOO_MUCH_OUTPUT);
}

static void end_series(Approach *approach, TestSpecification *test, int position) {
    for (int index = position; index < test->case_count; index++)
        approach->expectations[test->first_case + index] = (Expectation){0};
    if (!approach->alternative) test->case_count = position;
}

static void expect_test(Suite *suite, Approach *approach, TestSpecification *test) {
    for (int position = 0; position < test->case_count; position++) {
        int index = test->first_case + position, method = suite->plan.cases.items[index].method;
        if (!approach_covers(suite, approach, method)) return;
        if (!test->is_generated && is_too_costly(&approach->run.observations[index], position)) {
            end_series(approach, test, position);
            return;
        }
        approach->expectations[index] = expectation_of(suite, approach, test, index);
        approach->prints[method] |= approach->expectations[index].output.size > 0;
    }
}

/* A series also ends before the reference's numbers wrap. If that leaves too few sizes to tell log n from n,
 * as for powers, it goes on for as long as a submission wraps in the same way. */
static void end_before_wrapping(const Suite *suite, Approach *approach, TestSpecification *test) {
    for (int position = 1; position < test->case_count; position++) {
        int index = test->first_case + position;
        const Expectation *expected = &approach->expectations[index];
        bool has_enough =
            suite->plan.cases.items[index - 1].size >= SMALLEST_TELLING_SIZE && !expected[-1].has_wrapped;
        if (!expected->has_wrapped || (!has_enough && expected->observation.end.ending == ENDING_RETURNED))
            continue;
        end_series(approach, test, position);
        return;
    }
}

void refuse_suite(Loading *loading, Status status, Origin origin, const char *flaw, Flaw parts) {
    Approach *approach = loading->approach;
    Arena *arena = approach->run.arena;
    const char *who = approach->alternative
                          ? arena_format(arena, "the alternative `%s`", approach->alternative->name)
                          : "the reference";
    loading->failure->status = status;
    parts.problem = loading->failure->problems.count;
    PUSH(arena, loading->failure->flaws, parts);
    PUSH(arena, loading->failure->problems,
         ((Problem){.location = run_location(&approach->run, origin, 0),
                    .message = arena_format(arena, "%s %s", who, flaw)}));
}

static void refuse_if_flawed(Loading *loading, const TestSpecification *test) {
    Approach *approach = loading->approach;
    for (int index = test->first_case; index < test->first_case + test->case_count; index++) {
        bool is_unbound = approach->run.outcome.bindings.items[index].problem;
        if (!approach_covers(loading->suite, approach, loading->suite->plan.cases.items[index].method) ||
            (!approach->expectations[index].observation.is_present && !is_unbound))
            return;
        Origin origin = test->origin;
        Flaw parts = {0};
        const char *flaw = flaw_in_case(loading->suite, approach, test, index, &origin, &parts);
        if (!flaw) continue;
        bool is_unsupported = approach->run.observations[index].end.ending == ENDING_UNSUPPORTED;
        refuse_suite(loading, is_unsupported ? STATUS_UNSUPPORTED : STATUS_COMPILE_ERROR, origin, flaw,
                     parts);
        return;
    }
}

static void refuse_if_requirement_unmet(Loading *loading) {
    const Suite *suite = loading->suite;
    Run *run = &loading->approach->run;
    for (int index = 0; index < suite->plan.methods.count && !suite->is_table && !suite->plan.lacks_solution;
         index++) {
        const TestedMethod *method = &suite->plan.methods.items[index];
        TextList unmet = unmet_requirements(suite, run, method);
        if (unmet.count && approach_covers(suite, loading->approach, index) &&
            loading->failure->status == STATUS_PASSED)
            refuse_suite(loading, STATUS_COMPILE_ERROR, suite->plan.tests.items[method->first_test].origin,
                         arena_format(run->arena, "misses its own `@Require`: these tests reach %s",
                                      join_constructs(run->arena, unmet, "no ")),
                         (Flaw){0});
    }
}

static void expect_all(Loading *loading) {
    Suite *suite = loading->suite;
    TestSpecification *tests = suite->plan.tests.items, *end = tests + suite->plan.tests.count;
    for (TestSpecification *test = tests; test != end; test++) expect_test(suite, loading->approach, test);
    find_wrapped_sizes(loading);
    for (TestSpecification *test = tests; test != end; test++)
        end_before_wrapping(suite, loading->approach, test);
    find_rounding_errors(loading);
    if (loading->failure->status != STATUS_PASSED) return;
    for (TestSpecification *test = tests; test != end; test++) refuse_if_flawed(loading, test);
    for (int number = 0; number < suite->plan.tests.count && loading->failure->status == STATUS_PASSED;
         number++) {
        const char *flaw = flaw_in_evidence(suite, loading->approach, number);
        if (!flaw) flaw = idle_annotation(suite, loading->approach, number);
        if (!flaw) flaw = flaw_in_series(suite, loading->approach, &tests[number]);
        if (flaw) refuse_suite(loading, STATUS_COMPILE_ERROR, tests[number].origin, flaw, (Flaw){0});
    }
    refuse_if_requirement_unmet(loading);
    refuse_if_unaccepted(loading);
    refuse_if_random(loading);
}

static bool add_approach(Loading loading, Arena *arena, const Submission *reference,
                         const Alternative *alternative, Outcome outcome) {
    Suite *suite = loading.suite;
    PUSH(arena, suite->approaches,
         ((Approach){.alternative = alternative,
                     .expectations = NEW_ARRAY(arena, Expectation, suite->plan.cases.count),
                     .prints = NEW_ARRAY(arena, bool, suite->plan.methods.count)}));
    Approach *approach = loading.approach = &LAST(suite->approaches);
    run_open(&approach->run, arena, reference->files, outcome,
             alternative ? suite->sent_case_count : suite->plan.cases.count);
    *loading.failure = run_report(&approach->run, reference->name);
    if (outcome.status == STATUS_PASSED && !approach->run.is_damaged) expect_all(&loading);
    if (approach->run.is_damaged) report_damage(&approach->run, loading.failure);
    report_shortage(&approach->run, loading.failure, arbiter_shortage(suite));
    if (loading.failure->status == STATUS_UNSUPPORTED)
        blame_provided(&suite->approaches.items[0].run, loading.failure);
    if (outcome.status == STATUS_COMPILE_ERROR || loading.failure->status == STATUS_UNSUPPORTED)
        mention_compiled_classes(arena, reference, loading.failure);
    return loading.failure->status == STATUS_PASSED;
}

/* ---- What is sent on */

/* A JUnit test that the solution skips is as good as disabled. */
static void drop_skipped_tests(Suite *suite) {
    SuitePlan *plan = &suite->plan;
    int kept = 0;
    FOR_EACH (test, plan->tests)
        if (plan->cases.items[test.first_case].kind != CASE_JUNIT ||
            !was_skipped(&suite->approaches.items[0].expectations[test.first_case]))
            plan->tests.items[kept++] = test;
    plan->tests.count = kept;
}

/* Building arguments fills the library's caches, such as that of small Integers, and so saves the call some
 * steps. Where those are compared, a submission must build its arguments as the reference did. */
static bool sends_arguments(const Suite *suite, const TestCase *each, const Observation *observation) {
    return observation->sections[SECTION_ARGUMENTS_ARE_PLAIN].bytes && each->annotation &&
           !has_metric(suite->plan.methods.items[each->method].checks.metrics, METRIC_STEPS);
}

/* The sizes that the reference did not reach, and the cases that built the values of @Expect, are left out.
 */
static void keep_cases(Suite *suite) {
    Approach *own = &suite->approaches.items[0];
    int kept = 0;
    for (TestSpecification *test = suite->plan.tests.items;
         test != suite->plan.tests.items + suite->plan.tests.count; test++) {
        for (int position = 0; position < test->case_count; position++, kept++) {
            TestCase *each = &suite->plan.cases.items[kept];
            *each = suite->plan.cases.items[test->first_case + position];
            suite->annotations[kept] = each->annotation;
            own->expectations[kept] = own->expectations[test->first_case + position];
            own->run.observations[kept] = own->expectations[kept].observation;
            own->run.outcome.bindings.items[kept] =
                own->run.outcome.bindings.items[test->first_case + position];
            if (!sends_arguments(suite, each, &own->run.observations[kept])) continue;
            each->arguments = own->run.observations[kept].sections[SECTION_ARGUMENTS];
            each->annotation = NULL;
        }
        test->first_case = kept - test->case_count;
    }
    suite->sent_case_count = kept;
}

static bool has_answer(const Graph *graph, const char *name) {
    for (uint32_t index = 0; graph && index < graph->node_count; index++)
        for (uint32_t answer = 0; answer < graph->nodes[index].answer_count; answer++)
            if (bytes_equal(graph->nodes[index].answers[answer].name, bytes_of(name))) return true;
    return false;
}

static bool is_ever_answered(const Suite *suite, const char *name) {
    FOR_EACH (approach, suite->approaches)
        for (const Expectation *expected = approach.expectations;
             expected != approach.expectations + suite->sent_case_count; expected++) {
            if (has_answer(expected->result_graph, name) || has_answer(expected->after_graph, name))
                return true;
            for (int step = 0; step < expected->steps.count; step++)
                if (has_answer(expected->step_expectations[step].result_graph, name)) return true;
        }
    return false;
}

/* A submission compiles and calls only the observers that have an answer to be compared with. */
static void keep_views(Suite *suite) {
    int kept = 0;
    FOR_EACH (view, suite->plan.views)
        if (view.is_field || strcmp(view.name, "toString") == 0 || is_ever_answered(suite, view.name))
            suite->plan.views.items[kept++] = view;
    suite->plan.views.count = kept;
}

/* A condition tells what the right answers are. */
static void withhold_conditions(Arena *arena, SuitePlan *plan) {
    const TestedMethod *all = plan->methods.items;
    plan->methods.items = NEW_ARRAY(arena, TestedMethod, plan->methods.count);
    for (int index = 0; index < plan->methods.count; index++) {
        plan->methods.items[index] = all[index];
        Acceptance *acceptance = &plan->methods.items[index].acceptance;
        if (!acceptance->is_tried) acceptance->annotation = acceptance->context = NULL;
    }
}

Buffer suite_message(const Suite *suite, Arena *arena, bool for_reference) {
    Request request = {.kind = REQUEST_SUITE, .suite = suite->plan};
    request.suite.cases.count = suite->sent_case_count;
    request.suite.tests.count = 0;
    withhold_conditions(arena, &request.suite);
    if (!for_reference) request.suite.alternatives.count = 0;
    Buffer message = {.arena = arena};
    wire_request(&(Wire){.output = &message}, &request);
    return message;
}

/* JUnit tests share their state, so one cannot be given a second chance. It has that many steps from the
 * start, unless it is found where others have run away. */
static void allow_for_one_run(const Suite *suite, TestCase *each) {
    bool is_set = suite->plan.methods.items[each->method].limits[LIMIT_STEPS];
    long least = suite->plan.lacks_solution ? MOST_STEPS : SECOND_CHANCE_STEPS;
    each->junit.later_step_limit =
        suite->plan.lacks_solution && !is_set ? LATER_STEPS_WITHOUT_SOLUTION : each->step_limit;
    if (!is_set && each->step_limit < least) each->step_limit = least;
    each->may_go_on = !is_set;
}

static void set_limits(Suite *suite) {
    for (int index = 0; index < suite->sent_case_count; index++) {
        TestCase *each = &suite->plan.cases.items[index];
        long steps = 0, size = 0, megabytes = 0;
        each->expects_collector = true;
        for (const Approach *approach = suite->approaches.items;
             approach != suite->approaches.items + suite->approaches.count; approach++) {
            const Observation *observation = &approach->expectations[index].observation;
            steps = observation->end.steps > steps ? observation->end.steps : steps;
            megabytes =
                observation->end.held_megabytes > megabytes ? observation->end.held_megabytes : megabytes;
            each->expects_collector &= observation->end.outgrew_young_heap != 0;
            size = (long)observation->all.size > size ? (long)observation->all.size : size;
        }
        each->step_limit = step_limit(each, &suite->plan.methods.items[each->method], steps);
        each->expected_steps = suite->approaches.items[0].expectations[index].observation.end.steps;
        if (each->kind == CASE_JUNIT) allow_for_one_run(suite, each);
        each->held_megabytes = (int)bounded(megabytes * LEAST_STEP_FACTOR, MOST_HELD_MEGABYTES, INT32_MAX);
        each->value_limit = (size_t)bounded(size * VALUE_FACTOR, SMALLEST_VALUE_LIMIT, LARGEST_VALUE_LIMIT);
    }
}

Outcome ask_about_approach(const Suite *suite, Process *worker, SourceFileList files,
                           const Alternative *alternative, Arena *arena) {
    Buffer message = suite_message(suite, arena, true);
    Assignment assignment = {.files = files, .alternative = alternative_number(suite, alternative)};
    process_tell(worker, arena, &message);
    return process_ask(
        worker, arena,
        &(Request){.kind = REQUEST_GRADE, .assignments = {&assignment, 1, 1}, .provided = suite->provided});
}

/* An alternative is the reference's own source, graded with one method or class in place of another. */
static bool add_alternatives(Loading loading, Arena *arena, const Submission *reference) {
    const Suite *suite = loading.suite;
    for (int index = 0; index < suite->plan.alternatives.count; index++) {
        const Alternative *alternative = &suite->plan.alternatives.items[index];
        if (!alternative->is_incorrect &&
            !add_approach(loading, arena, reference, alternative,
                          ask_about_approach(suite, loading.worker, reference->files, alternative, arena)))
            return false;
    }
    return true;
}

Outcome ask_reference(Arena *arena, Process *worker, const Submission *reference, Request *request) {
    if (reference->problem) return outcome_of_failure(arena, STATUS_COMPILE_ERROR, reference->problem);
    request->assignments.count = 0;
    PUSH(arena, request->assignments, ((Assignment){.files = reference->files}));
    request->provided = reference->provided;
    Outcome outcome = process_ask(worker, arena, request);
    if (reference->provided) learn_of_provided(reference->provided, arena, &outcome);
    return outcome;
}

Suite *suite_from(Arena *arena, Process *worker, const Submission *reference, const Request *request,
                  Outcome outcome, Report *failure) {
    Suite *suite = NEW(arena, Suite);
    suite->is_table = request->explores;
    suite->only_runs = request->only_runs;
    suite->plan = outcome.suite;
    suite->provided = reference->provided;
    suite->arbiter = arbiter_new(arena, &suite->plan);
    suite->names = NEW_ARRAY(arena, const char *, suite->plan.tests.count);
    suite->annotations = NEW_ARRAY(arena, const char *, suite->plan.cases.count);
    for (int index = 0; index < suite->plan.cases.count; index++)
        suite->annotations[index] = suite->plan.cases.items[index].annotation;
    Loading loading = {.suite = suite, .worker = worker, .failure = failure};
    if (!add_approach(loading, arena, reference, NULL, outcome)) return NULL;
    learn_from_replays(suite);
    drop_skipped_tests(suite);
    FOR_EACH (test, suite->plan.tests) suite->total_points += test.points;
    name_tests(suite, arena);
    find_questions(suite, arena);
    keep_cases(suite);
    if (!add_alternatives(loading, arena, reference)) return NULL;
    for (int index = 0; index < suite->approaches.count; index++) {
        loading.approach = &suite->approaches.items[index];
        try_table_orders(&loading);
    }
    report_shortage(&suite->approaches.items[0].run, failure, arbiter_shortage(suite));
    if (failure->status != STATUS_PASSED) return NULL;
    keep_views(suite);
    set_limits(suite);
    suite->message = suite_message(suite, arena, false);
    return suite;
}

Report run_own_tests(Arena *arena, Process *worker, const Submission *project, const char *method_filter) {
    Request request = {.kind = REQUEST_REFERENCE, .method_filter = method_filter, .only_runs = true};
    Report failure = {0};
    Suite *suite = suite_from(arena, worker, project, &request,
                              ask_reference(arena, worker, project, &request), &failure);
    return suite ? judge(suite, &suite->approaches.items[0].run, project->name) : failure;
}
