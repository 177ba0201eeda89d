/* This writes one submission's results for a person to read. Each check has a heading that says whether it
 * passed, then what was expected, what was found, and the code involved. Checks that go without saying are
 * left out. Feedback files, the HTML report and the platforms' formats all show this same text. */
#include "harness/judge/report/format.h"
#include "harness/judge/report/subtotals.h"

enum { LONGEST_EXCERPT = 60 };

static void write_heading(Page *page, bool passed, const char *name, const char *statement) {
    page_add(page, passed ? STYLE_GOOD : STYLE_BAD, passed ? "[pass]" : "[fail]");
    page_line(page, STYLE_STRONG, " %s%s%s", name, statement ? ": " : "", statement ? statement : "");
}

static void write_values(Page *page, const Check *check) {
    static const char *const labels[METRIC_COUNT] = {[METRIC_RESULT] = " result",
                                                     [METRIC_SIDE_EFFECTS] = " side effects",
                                                     [METRIC_OUTPUT] = " output",
                                                     [METRIC_ARRAY_ALLOCATIONS] = " array allocations",
                                                     [METRIC_OBJECT_ALLOCATIONS] = " object allocations",
                                                     [METRIC_ARGUMENT_STATES] = " states",
                                                     [METRIC_COMPLEXITY] = " growth",
                                                     [METRIC_REQUIRED] = " use of"};
    bool is_counted = metric_info[check->metric].unit != NULL;
    page_line(page, STYLE_PLAIN, "    Expected%s: %s", labels[check->metric] ? labels[check->metric] : "",
              is_counted ? describe_count(page->text.arena, check) : check->expected);
    if (!check->passed && is_counted)
        page_line(page, STYLE_PLAIN, "    Found: %ld", check->found_count);
    else if (!check->passed)
        page_line(page, STYLE_PLAIN, "    Found: %s", check->found);
}

static void write_location(Page *page, const Check *check, const Location *location) {
    if (!location->count) return;
    Span span = location->method && location->source
                    ? source_place(location->source, location->span.start).line_span
                    : location->span;
    page_format(page, STYLE_FAINT, "      %s:%d:%d  ", location->file, location->line, location->column);
    if (location->source)
        page_add(page, STYLE_PLAIN,
                 source_excerpt(page->text.arena, location->source, span, LONGEST_EXCERPT));
    if (is_lower_bound(check, location))
        page_add(page, STYLE_WARNING, "  again and again");
    else if (is_about_values(check->metric) ? location->count > 1 : check->metric != METRIC_ARGUMENT_STATES)
        page_format(page, STYLE_WARNING, "  %s",
                    quantity(page->text.arena, location->count, location_unit(check->metric)));
    page_end_line(page);
}

static void write_details(Page *page, const Check *check) {
    FOR_EACH (line, check->details)
        page_line(page,
                  line[0] == '-'                     ? STYLE_GOOD
                  : line[0] == '+' || line[0] == '>' ? STYLE_BAD
                                                     : STYLE_PLAIN,
                  "    %s", line);
    FOR_EACH (line, check->instructor_details) page_line(page, STYLE_FAINT, "      %s", line);
}

static bool shows_values(const Check *check) {
    if (check->metric == METRIC_DESIGN) return !check->passed && !check->details.count;
    if (check->metric == METRIC_RESULT)
        return !check->passed || strcmp(check->expected, ASSERTIONS_HOLD) != 0;
    return check->metric != METRIC_OUTPUT || check->passed;
}

/* A scenario's steps lead up to its values, and a diff says more than the values do. */
static void write_check(Page *page, const TestResult *test, const Check *check) {
    bool is_result = check->metric == METRIC_RESULT;
    write_heading(page, check->passed, test->name, is_result ? NULL : check->statement);
    if (is_result) write_details(page, check);
    if (check->metric == METRIC_COMPLEXITY && !check->passed)
        page_line(page, STYLE_PLAIN, "    %s", check->message);
    else if (shows_values(check))
        write_values(page, check);
    if (check->note && check->metric != METRIC_COMPLEXITY)
        page_line(page, STYLE_PLAIN, "    %s", check->note);
    if (!is_result) write_details(page, check);
    FOR_EACH (location, check->locations) write_location(page, check, &location);
}

/* That a void method returned, or that one with a result left its arguments alone, goes without saying. */
static bool is_worth_showing(const TestResult *test, const Check *check) {
    if (!check->passed) return check->has_found;
    if (check->metric == METRIC_RESULT)
        return LAST(test->checks).metric != METRIC_COMPLEXITY &&
               (test->checks.count == 1 ||
                strcmp(check->expected, test->is_void ? "returns" : ASSERTIONS_HOLD) != 0);
    return check->metric != METRIC_SIDE_EFFECTS ||
           (test->is_void && (test->checks.count == 2 || strcmp(check->expected, "none") != 0));
}

static void write_hint(Page *page, const TestResult *test) {
    bool grades_tests = test->checks.count && LAST(test->checks).metric == METRIC_CAUGHT_BUGS;
    if (has_failed(test) && test->credit)
        page_line(page, STYLE_PLAIN, "    %s %g of %g.",
                  grades_tests ? "This earns" : "The right answer still earns", test->credit, test->points);
    if (test->hint) page_line(page, STYLE_WARNING, "    Hint: %s", test->hint);
}

/* The person who decides needs the two values, unless the obstacle is all that was found. */
static void write_undecided(Page *page, const TestResult *test) {
    page_add(page, STYLE_WARNING, "[needs a person]");
    page_line(page, STYLE_STRONG, " %s", test->name);
    if (!test->checks.count) return;
    page_line(page, STYLE_PLAIN, "    Not judged: %s", test->obstacle.message);
    FOR_EACH (check, test->checks) {
        if (check.passed || !check.has_found || metric_info[check.metric].unit) continue;
        if (check.metric == METRIC_RESULT) write_details(page, &check);
        if (!strstr(test->obstacle.message, check.found)) write_values(page, &check);
        return;
    }
}

static void write_decided(Page *page, const TestResult *test) {
    if (!test->checks.count) write_heading(page, test->passed, test->name, NULL);
    FOR_EACH (check, test->checks)
        if (is_worth_showing(test, &check)) write_check(page, test, &check);
    write_hint(page, test);
}

void write_test(Page *page, const TestResult *test) {
    if (needs_person(test))
        write_undecided(page, test);
    else
        write_decided(page, test);
    if (test->withheld && has_failed(test))
        page_line(page, STYLE_FAINT, "    The student is told only: %s", test->withheld);
}

static bool has_approach(const TestResult *test, const char *approach) {
    return test->approach && strcmp(test->approach, approach) == 0;
}

static void write_approaches(Page *page, const Report *report) {
    for (int index = 0; index < report->tests.count; index++) {
        const char *approach = report->tests.items[index].approach;
        bool is_first = approach != NULL, all_passed = true, any_failed = false;
        for (int other = 0; is_first && other < report->tests.count; other++) {
            is_first = other >= index || !has_approach(&report->tests.items[other], approach);
            if (!has_approach(&report->tests.items[other], approach)) continue;
            all_passed &= report->tests.items[other].passed;
            any_failed |= has_failed(&report->tests.items[other]);
        }
        if (is_first)
            page_line(page, STYLE_PLAIN,
                      all_passed   ? "This matches the way `%s`."
                      : any_failed ? "This matches none of the accepted ways; the nearest is `%s`."
                                   : "This may match the way `%s`.",
                      approach);
    }
}

static bool has_compile_error(const Report *report) {
    FOR_EACH (problem, report->problems)
        if (!is_unsupported(report, &problem)) return true;
    return false;
}

/* A project may come with hundreds of pictures and pages, which would bury the rest. */
static void write_left_out(Page *page, TextList files) {
    enum { MOST_OTHERS_NAMED = 3 };
    int others = 0;
    FOR_EACH (file, files)
        if (strcasestr(file, ".java") || ++others <= MOST_OTHERS_NAMED)
            page_line(page, STYLE_WARNING, "%s was set aside and not graded.", file);
    int rest = others - MOST_OTHERS_NAMED;
    if (rest > 0)
        page_line(page, STYLE_WARNING, rest == 1 ? "So was %d more file." : "So were %d more files.", rest);
}

static void write_remarks(Page *page, const Report *report) {
    if (report->tests.count && has_compile_error(report))
        page_line(page, STYLE_WARNING, "Some code does not compile. That costs only the tests that need it.");
    write_left_out(page, report->left_out);
    write_approaches(page, report);
}

static void write_totals(Page *page, const Report *report) {
    int passed = 0, undecided = 0;
    bool has_points = false;
    FOR_EACH (test, report->tests) {
        passed += test.passed;
        undecided += needs_person(&test);
        has_points |= test.points != 1 || (has_failed(&test) && test.credit);
    }
    write_remarks(page, report);
    if (!report->tests.count) return;
    write_subtotals(page, report);
    Style style = report->status == STATUS_PASSED ? STYLE_GOOD : undecided ? STYLE_WARNING : STYLE_BAD;
    page_format(page, style, "%d of %s passed", passed,
                quantity(page->text.arena, report->tests.count, "test"));
    if (undecided)
        page_format(page, style, ", and %d need%s a person", undecided, undecided == 1 ? "s" : "");
    else if (has_points)
        page_format(page, style, ", %g of %g points", report->score, report->max_score);
    page_end_line(page);
}

static bool write_notice(Page *page, const Report *report) {
    const char *notice = right_values_notice(page->text.arena, report);
    if (notice) page_line(page, STYLE_STRONG, "%s", notice);
    return notice;
}

static void write_comment(Page *page, const Report *report) {
    if (!has_comment(report)) return;
    page_line(page, STYLE_STRONG, COMMENT_HEADING);
    for (char *rest = arena_text(page->text.arena, report->comment), *line; (line = strsep(&rest, "\n"));)
        page_line(page, STYLE_PLAIN, "%s%s", *line ? "    " : "", line);
    page_end_line(page);
}

void write_tally(Page *page, const Report *report) {
    write_comment(page, report);
    write_notice(page, report);
    write_totals(page, report);
}

void write_checks(Page *page, const Report *report) {
    if (write_notice(page, report)) page_end_line(page);
    FOR_EACH (test, report->tests) write_test(page, &test);
    if (report->tests.count) page_end_line(page);
    write_totals(page, report);
}

void write_failures(Page *page, const Report *report) {
    write_notice(page, report);
    FOR_EACH (test, report->tests) {
        if (needs_person(&test)) write_undecided(page, &test);
        if (!has_failed(&test)) continue;
        if (!test.checks.count) write_heading(page, false, test.name, NULL);
        FOR_EACH (check, test.checks)
            if (!check.passed && is_worth_showing(&test, &check)) write_check(page, &test, &check);
        write_hint(page, &test);
    }
    write_remarks(page, report);
}

void write_feedback(Page *page, const Report *report) {
    page_line(page, STYLE_STRONG, "%s: %s", report->title, sender_name(page->text.arena, report));
    if (has_score(report))
        page_line(page, STYLE_STRONG, "Score: %g of %g", report->score, report->max_score);
    else
        page_line(page, STYLE_STRONG, "%s", NO_SCORE_NOTICE);
    page_end_line(page);
    write_comment(page, report);
    write_problems(page, report);
    write_checks(page, report);
}
