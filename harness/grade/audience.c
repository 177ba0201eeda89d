/* The student's view. Of a hidden test it shows only that it is there, what it is worth and whether it passed. */
#include "harness/grade/report.h"

static void replace_problems(Arena *arena, Report *report, const char *message) {
    report->problems.count = 0;
    PUSH(arena, report->problems, ((Problem){.message = message}));
}

void report_for_student(Arena *arena, Report *report, bool is_reference) {
    if (is_reference) {
        report->submission = "the exercise";
        replace_problems(arena, report, "this exercise cannot be graded until its instructor has corrected it");
    }
    if (report->has_hidden_problem) replace_problems(arena, report, "a hidden test could not be judged, so a person must look at this submission");
    int hidden_count = 0;
    report->is_slow = false;
    for (TestResult *test = report->tests.items; test && test != report->tests.items + report->tests.count; test++) {
        if (test->is_hidden)
            *test = (TestResult){.name = arena_format(arena, "hidden test %d", ++hidden_count), .hint = test->hint, .points = test->points, .passed = test->passed, .is_hidden = true};
        report->is_slow |= test->is_slow;
    }
}
