/* This turns a report into the student's view. Of a hidden test that shows only that it is there, what it is
 * worth, its hint, and whether it passed, failed or needs a person. Whatever else could tell of such a test
 * goes too, such as the reason why it could not be judged, and the counts by line. So do the reasons of
 * a test that secrets.c has marked. */
#include "harness/judge/grade/report.h"

static const Problem HIDDEN_OBSTACLE = {
    .message = "a hidden test could not be judged, so a person must look at this submission"};
static const Problem WITHHELD_OBSTACLE = {.message =
                                              "a test cannot be judged, for a reason that is not shown"};

bool is_hidden_problem(const Report *report, const Problem *problem) {
    return report->has_hidden_problem ||
           (is_obstacle(report, problem, true) && !is_obstacle(report, problem, false));
}

/* Even the order and the number of the problems could tell of hidden tests. So the obstacles that may be
 * shown follow the order of the tests that are, and one line stands for all the others. */
static void hide_problems(Arena *arena, Report *report) {
    Report shown = {0};
    bool has_hidden = report->has_hidden_problem;
    FOR_EACH (problem, report->problems)
        if (!has_hidden && !is_obstacle(report, &problem, true) && !is_obstacle(report, &problem, false))
            PUSH(arena, shown.problems, problem);
    FOR_EACH (test, report->tests) {
        if (needs_person(&test) && !test.is_hidden)
            report_add_problem(arena, &shown, test.withheld ? WITHHELD_OBSTACLE : test.obstacle);
        has_hidden |= needs_person(&test) && test.is_hidden;
    }
    if (has_hidden) PUSH(arena, shown.problems, HIDDEN_OBSTACLE);
    report->problems = shown.problems;
}

static void hide_reference(Arena *arena, TestResult *test) {
    bool has_any = false;
    FOR_EACH (check, test->checks) has_any |= check.instructor_details.count > 0;
    if (!has_any) return;
    test->checks.items = memcpy(NEW_ARRAY(arena, Check, test->checks.count), test->checks.items,
                                (size_t)test->checks.count * sizeof(Check));
    for (int index = 0; index < test->checks.count; index++)
        test->checks.items[index].instructor_details = (TextList){0};
}

static TestResult verdict_alone(const TestResult *test, const char *name, Problem obstacle) {
    TestResult shown = {.name = name,
                        .hint = test->hint,
                        .points = test->points,
                        .credit = has_failed(test) ? test->credit : 0,
                        .passed = test->passed,
                        .is_hidden = test->is_hidden};
    if (needs_person(test)) shown.obstacle = obstacle;
    return shown;
}

static TestResult without_reasons(Arena *arena, const TestResult *test) {
    TestResult shown = verdict_alone(test, test->name, WITHHELD_OBSTACLE);
    shown.question = test->question;
    if (!test->passed)
        PUSH(arena, shown.checks,
             ((Check){.metric = METRIC_RESULT,
                      .has_found = true,
                      .expected = "the test passes",
                      .found = "not shown",
                      .message = test->withheld,
                      .note = test->withheld}));
    return shown;
}

static int hide_tests(Arena *arena, Report *report) {
    int hidden_count = 0;
    TestResult *shown = NEW_ARRAY(arena, TestResult, report->tests.count), *next = shown;
    report->is_slow = false;
    FOR_EACH (test, report->tests) {
        if (test.is_hidden)
            *next =
                verdict_alone(&test, arena_format(arena, "hidden test %d", ++hidden_count), HIDDEN_OBSTACLE);
        else
            *next = test.withheld ? without_reasons(arena, &test) : test;
        next->assumption = NULL;
        hide_reference(arena, next);
        report->is_slow |= next++->is_slow;
    }
    report->tests.items = shown;
    return hidden_count;
}

/* A hidden test's question would name the method that it calls, so the hidden tests share a subtotal of their
 * own. Whether there are subtotals at all depends only on the tests that are shown. */
static void hide_questions(Report *report) {
    const char *first = NULL;
    bool has_several = false;
    FOR_EACH (test, report->tests) {
        if (!first) first = test.question;
        has_several |= test.question && strcmp(test.question, first) != 0;
    }
    for (int index = 0; index < report->tests.count; index++) {
        TestResult *test = &report->tests.items[index];
        test->question = !has_several ? NULL : test->is_hidden ? "hidden tests" : test->question;
    }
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
        report->problems.count = report->problems.capacity = 0;
        PUSH(arena, report->problems,
             ((Problem){.message = "this exercise cannot be graded now; its instructor can see why"}));
    }
    report->is_for_student = true;
    /* It is made from the hidden tests too, and is of use only in merging the results of a class. */
    if (!report->sender.class_size) report->fingerprint = (Fingerprint){0};
    hide_problems(arena, report);
    if (hide_tests(arena, report) || report->has_hidden_problem) drop_line_counts(arena, report);
    hide_questions(report);
}
