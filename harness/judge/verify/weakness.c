/* This warns of a suite that checks less than it seems to. It runs nothing, but looks through what the
 * reference's run has already given, for such things as a count that is always zero, a threshold too wide to
 * fail, a repeated test, or a crash that looks accidental. */
#include "harness/judge/verify/verifier.h"

#include "grammar/support/table.h"
#include "harness/judge/explore/explore.h"
#include "harness/judge/grade/trial.h"

/* By default a submission is stopped at this many times the reference's steps. */
enum { LOOSE_FACTOR = 1000 };

/* The annotation of that name that stands nearest to the test, or failing that the test itself. */
static Location location_near(const Verifier *verifier, int test, const char *name) {
    Origin origin = verifier->suite->plan.tests.items[test].origin, nearest = origin;
    const char *text = location_in_reference(verifier, origin).source->text,
               *wanted = arena_format(verifier->arena, "@%s", name);
    int least = INT32_MAX;
    for (const char *at = text; (at = strstr(at, wanted)); at++) {
        int start = (int)(at - text),
            distance = start < origin.span.start ? origin.span.start - start : start - origin.span.end;
        if (distance >= least) continue;
        least = distance;
        nearest.span = (Span){start, start + (int)strlen(wanted)};
    }
    return location_in_reference(verifier, nearest);
}

/* ---- Counts */

/* A check, and the largest of each count that it expects on any test under any approach. */
typedef struct {
    const Checks *checks;
    long largest[METRIC_COUNT], step_limit;
    int test;
} CountSummary;

static void add_to_tally(CountSummary *tally, const Expectation *expected) {
    for (Metric metric = 0; metric < METRIC_COUNT; metric++)
        if (expected->counts[metric] > tally->largest[metric])
            tally->largest[metric] = expected->counts[metric];
}

static bool is_loose(const CountSummary *tally, Metric metric) {
    Threshold threshold = tally->checks->thresholds[metric];
    double largest = (double)tally->largest[metric],
           slack = threshold.is_relative ? largest * threshold.amount / 100 : threshold.amount;
    bool costs_a_step =
        metric == METRIC_STEPS || metric == METRIC_LOOP_ITERATIONS || metric == METRIC_RECURSIVE_CALLS;
    if (threshold.is_lower_bound && largest) return slack >= largest;
    return slack >= LOOSE_FACTOR * (largest ? largest : 1) ||
           (costs_a_step && threshold.is_upper_bound && slack >= (double)tally->step_limit);
}

static void flag_counts(Verifier *verifier, const CountSummary *tally) {
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        const MetricInfo *info = &metric_info[metric];
        if (!info->unit || !has_metric(tally->checks->metrics, metric)) continue;
        if (is_loose(tally, metric))
            remark(verifier, REMARK_LOOSE_THRESHOLD, location_near(verifier, tally->test, info->annotation),
                   "this threshold is too wide to fail anything: the reference's largest count is %ld",
                   tally->largest[metric]);
        else if (!tally->largest[metric] && !tally->checks->thresholds[metric].is_upper_bound)
            remark(verifier, REMARK_ZERO_COUNT, location_near(verifier, tally->test, info->annotation),
                   "the reference has no %ss on any test", info->unit)
                ->hint = arena_format(verifier->arena, "if none are allowed, say so with `@%s(atMost)`",
                                      info->annotation);
    }
}

static void flag_measures(Verifier *verifier, int test) {
    const Suite *suite = verifier->suite;
    const TestSpecification *specification = &suite->plan.tests.items[test];
    for (int index = 0; index < specification->measures.count; index++) {
        CountSummary tally = {&specification->measures.items[index].checks,
                              {0},
                              first_case_of(&suite->plan, test)->step_limit,
                              test};
        FOR_EACH (approach, suite->approaches)
            if (approach.expectations[specification->first_case].measures)
                add_to_tally(&tally, &approach.expectations[specification->first_case].measures[index]);
        flag_counts(verifier, &tally);
    }
}

bool has_changeable(const Expectation *expected) {
    for (uint32_t index = 0; expected->after_graph && index < expected->after_graph->root_count; index++)
        if (is_changeable(root_of(expected->after_graph, index))) return true;
    return false;
}

/* The comment before a JUnit class, or before a test with parameters, gives each test a method of its own. */
static bool share_checks(const SuitePlan *plan, int first, int second) {
    const TestedMethod *one = &plan->methods.items[first], *other = &plan->methods.items[second];
    bool are_alike = is_junit_method(plan, one) && one->owner == other->owner &&
                     one->checks.metrics == other->checks.metrics;
    for (Metric metric = 0; metric < METRIC_COUNT && are_alike; metric++)
        are_alike =
            one->checks.thresholds[metric].amount == other->checks.thresholds[metric].amount &&
            one->checks.thresholds[metric].is_upper_bound == other->checks.thresholds[metric].is_upper_bound;
    return first == second || are_alike;
}

static void flag_method(Verifier *verifier, int index) {
    const Suite *suite = verifier->suite;
    const TestedMethod *method = &suite->plan.methods.items[index];
    CountSummary tally = {.checks = &method->checks};
    bool has_calls = false, can_change = false;
    for (int test = 0; test < suite->plan.tests.count; test++)
        if (first_case_of(&suite->plan, test)->method == index) tally.test = test;
    for (int each = 0; each < suite->sent_case_count; each++) {
        const TestCase *test = &suite->plan.cases.items[each];
        if (!share_checks(&suite->plan, test->method, index)) continue;
        can_change |= has_changeable(&suite->approaches.items[0].expectations[each]);
        if (test->size) continue;
        has_calls = true;
        if (test->step_limit > tally.step_limit) tally.step_limit = test->step_limit;
        FOR_EACH (approach, suite->approaches) add_to_tally(&tally, &approach.expectations[each]);
    }
    if (has_calls) flag_counts(verifier, &tally);
    if (method->tolerance >= 1)
        remark(verifier, REMARK_LOOSE_THRESHOLD, location_near(verifier, tally.test, "Tolerance"),
               "a tolerance is also relative, so this one accepts 0 for any value");
    if (has_metric(method->checks.metrics, METRIC_SIDE_EFFECTS) && !can_change && !method->is_void)
        remark(verifier, REMARK_IDLE_CHECK, location_near(verifier, tally.test, "CheckSideEffects"),
               "no test gives `%s` an argument that could change", method->name);
}

/* ---- Tests */

/* A scenario has no `@Expect`, and a class may well leave it to the JDK to refuse a call. */
static bool is_fault(const Thrown *thrown) {
    static const char *const faults[] = {"NullPointerException",
                                         "ArrayIndexOutOfBoundsException",
                                         "StringIndexOutOfBoundsException",
                                         "ArithmeticException",
                                         "ClassCastException",
                                         "NegativeArraySizeException",
                                         "AssertionError"};
    for (int index = 0; index < COUNT_OF(faults); index++)
        if (bytes_equal(simple_name(thrown->classes.items[0]), bytes_of(faults[index]))) return true;
    return false;
}

static void flag_crash(Verifier *verifier, const TestSpecification *test) {
    const Expectation *expected = &verifier->suite->approaches.items[0].expectations[test->first_case];
    const Thrown *thrown =
        expected->thrown.classes.count && !test->expected_exception && !is_deliberate(&expected->thrown)
            ? &expected->thrown
            : NULL;
    for (int index = 0; index < expected->steps.count && !thrown; index++) {
        const Thrown *step = &expected->step_expectations[index].thrown;
        if (step->classes.count && is_fault(step) && !is_deliberate(step)) thrown = step;
    }
    if (!thrown) return;
    Bytes name = simple_name(thrown->classes.items[0]);
    remark(verifier, REMARK_ACCIDENTAL_CRASH, location_in_reference(verifier, test->origin),
           "the reference crashes on this test%s, so a submission must too: %s",
           thrown->stack.count ? arena_format(verifier->arena, " at line %d", thrown->stack.items[0].line)
                               : "",
           thrown->summary)
        ->hint = expected->steps.count
                     ? "if that is meant, have the reference throw it with `throw`"
                     : arena_format(verifier->arena, "if that is meant, add `@Expect(%.*s.class)`",
                                    (int)name.size, name.bytes);
}

static void flag_table_order(Verifier *verifier, const TestSpecification *test) {
    if (rests_on_table_order(&verifier->suite->approaches.items[0], test->first_case))
        remark(
            verifier, REMARK_TABLE_ORDER, location_in_reference(verifier, test->origin),
            "what this test compares rests on the order of a hash table, so right answers may need a person")
            ->hint = "have the reference sort, or use a linked or sorted collection";
}

static void flag_repeat(Verifier *verifier, Table *seen, int index) {
    TestSpecification *test = &verifier->suite->plan.tests.items[index];
    const char *key =
        arena_format(verifier->arena, "%d %s", first_case_of(&verifier->suite->plan, index)->method,
                     describe_inputs(verifier, test->first_case));
    TableEntry *entry = table_entry(seen, key, strlen(key));
    const TestSpecification *first = entry->value;
    if (first)
        remark(verifier, REMARK_REPEATED_TEST, location_in_reference(verifier, test->origin),
               "this test repeats the one at line %d", location_in_reference(verifier, first->origin).line)
            ->hint = "to give a test more weight, use `@Points`";
    else
        entry->value = test;
}

static void flag_narrow_inputs(Verifier *verifier, int test) {
    const SuitePlan *plan = &verifier->suite->plan;
    const char *traits =
        describe_traits(verifier->arena, &plan->methods.items[first_case_of(plan, test)->method],
                        &verifier->suite->premises[test].traits);
    if (traits)
        remark(verifier, REMARK_NARROW_INPUTS,
               location_in_reference(verifier, plan->tests.items[test].origin),
               "generated inputs keep to what no written test breaks (%s)", traits)
            ->hint = "for any of these that the exercise does not promise, add a test that breaks it";
}

void flag_weaknesses(Verifier *verifier) {
    const SuitePlan *plan = &verifier->suite->plan;
    Table seen = {.arena = verifier->arena};
    for (int test = 0; test < plan->tests.count; test++) {
        if (plan->tests.items[test].is_generated) flag_narrow_inputs(verifier, test);
        if (plan->tests.items[test].is_generated || first_case_of(plan, test)->kind == CASE_JUNIT) continue;
        if (grades_tests(&plan->methods.items[first_case_of(plan, test)->method])) continue;
        flag_repeat(verifier, &seen, test);
        flag_crash(verifier, &plan->tests.items[test]);
        flag_measures(verifier, test);
        flag_table_order(verifier, &plan->tests.items[test]);
    }
    for (int method = 0; method < plan->methods.count; method++) {
        int first = 0;
        while (!share_checks(plan, first, method)) first++;
        if (first == method && !grades_tests(&plan->methods.items[method])) flag_method(verifier, method);
    }
}
