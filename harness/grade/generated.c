/* A test of generated inputs. It shows the first call that goes wrong, or else the totals of them all. */
#include "harness/grade/trial.h"

static const char *call_text(Arena *arena, const TestedMethod *method, const char *annotation) {
    return method->name ? arena_format(arena, "%s%s", method->name, strchr(annotation, '('))
                        : strchr(annotation, '{');
}

void label_checks(Arena *arena, TestResult *result, const TestedMethod *method, const char *annotation) {
    const char *call = call_text(arena, method, annotation);
    for (Check *check = result->checks.items; check != result->checks.items + result->checks.count; check++) {
        if (check->passed && check->metric != METRIC_RESULT) continue;
        if (check->message) check->message = arena_format(arena, "For %s: %s", call, check->message);
        check->note = arena_format(arena, "%s%sThis was for %s.", check->note ? check->note : "",
                                   check->note ? " " : "", call);
    }
}

static TestResult start_totals(TestResult first) {
    for (Check *total = first.checks.items; total != first.checks.items + first.checks.count; total++)
        total->expected = total->found = "as in the reference";
    return first;
}

static void add_totals(TestResult *totals, const TestResult *result) {
    for (int index = 0; index < totals->checks.count; index++) {
        Check *total = &totals->checks.items[index];
        total->expected_count += result->checks.items[index].expected_count;
        total->found_count = count_sum(total->found_count, result->checks.items[index].found_count);
    }
}

/* On a large input, a right answer may be far slower than the reference. */
static bool is_excused(Run *run, const TestedMethod *method, const TestCase *each, const Observation *found) {
    return found->end.ending == ENDING_SKIPPED ||
           (!each->is_small && !method->step_limit && !method->depth_limit && is_merely_costly(run, found));
}

TestResult judge_generated(const Suite *suite, const Way *way, Run *run, int index) {
    const TestSpecification *test = &suite->plan.tests.items[index];
    const TestedMethod *method = &suite->plan.methods.items[first_case_of(&suite->plan, index)->method];
    TestResult totals = {0};
    for (int each = test->first_case; each < test->first_case + test->case_count; each++) {
        bool is_bound = !run->outcome.bindings.items[each].problem;
        if (is_bound && each > test->first_case &&
            is_excused(run, method, &suite->plan.cases.items[each], &run->observations[each]))
            continue;
        TestResult result = judge_case(suite, way, run, index, each);
        if (!result.passed && is_bound) label_checks(run->arena, &result, method, suite->annotations[each]);
        if (!result.passed) return result;
        if (each == test->first_case)
            totals = start_totals(result);
        else
            add_totals(&totals, &result);
    }
    return totals;
}
