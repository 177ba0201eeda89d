/* The student's view. Of a hidden test it shows only that it is there, what it is worth and whether it
 * passed. */
#include "harness/grade/report.h"

static void replace_problems(Arena *arena, Report *report, const char *message) {
    report->problems.count = report->problems.capacity = 0;
    PUSH(arena, report->problems, ((Problem){.message = message}));
}

static int hide_tests(Arena *arena, Report *report) {
    int hidden_count = 0;
    TestResult *shown = NEW_ARRAY(arena, TestResult, report->tests.count), *next = shown;
    report->is_slow = false;
    FOR_EACH (test, report->tests) {
        *next = !test.is_hidden ? test
                                : (TestResult){.name = arena_format(arena, "hidden test %d", ++hidden_count),
                                               .hint = test.hint,
                                               .points = test.points,
                                               .passed = test.passed,
                                               .is_hidden = true};
        report->is_slow |= next++->is_slow;
    }
    report->tests.items = shown;
    return hidden_count;
}

/* They are sums over all the tests. */
static void drop_line_counts(Arena *arena, Report *report) {
    CountedSource *bare = NEW_ARRAY(arena, CountedSource, report->sources.count);
    for (int index = 0; index < report->sources.count; index++)
        bare[index].source = report->sources.items[index].source;
    report->sources.items = bare;
}

void report_for_student(Arena *arena, Report *report, bool is_reference) {
    if (is_reference) {
        report->submission = "the exercise";
        replace_problems(arena, report, "this exercise cannot be graded now; its instructor can see why");
    }
    if (report->has_hidden_problem)
        replace_problems(arena, report,
                         "a hidden test could not be judged, so a person must look at this submission");
    if (hide_tests(arena, report) || report->has_hidden_problem) drop_line_counts(arena, report);
}
