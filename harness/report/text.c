/* One submission's checks, each with what was expected, what was found, and the code involved. */
#include "harness/report/format.h"

enum { LONGEST_EXCERPT = 60 };

static void write_expected(Page *page, const Check *check) {
    static const char *const labels[METRIC_COUNT] = {[METRIC_RESULT] = " result", [METRIC_SIDE_EFFECTS] = " side effects", [METRIC_OUTPUT] = " output",
        [METRIC_ARRAY_ALLOCATIONS] = " array allocations", [METRIC_OBJECT_ALLOCATIONS] = " object allocations", [METRIC_ARGUMENT_STATES] = " states"};
    const char *label = labels[check->metric];
    page_format(page, STYLE_PLAIN, "    Expected%s: %s", label ? label : "", label ? check->expected : describe_count(page->text.arena, check));
    page_end_line(page);
}

static void write_location(Page *page, const Check *check, const Location *location) {
    if (!location->count) return;
    Span span = location->method ? source_place(location->source, location->span.start).line_span : location->span;
    page_format(page, STYLE_FAINT, "      %s:%d:%d  ", location->file, location->line, location->column);
    page_add(page, STYLE_PLAIN, source_excerpt(page->text.arena, location->source, span, LONGEST_EXCERPT));
    if (check->metric == METRIC_MEMORY_USAGE) page_format(page, STYLE_WARNING, "  %ld bytes", location->count);
    else if (metric_info[check->metric].sites || location->count > 1) page_format(page, STYLE_WARNING, "  %ld time%s", location->count, location->count == 1 ? "" : "s");
    page_end_line(page);
}

static void write_check(Page *page, const TestResult *test, const Check *check) {
    page_add(page, check->passed ? STYLE_GOOD : STYLE_BAD, check->passed ? "[pass]" : "[fail]");
    page_format(page, STYLE_STRONG, " %s", test->name);
    page_end_line(page);
    write_expected(page, check);
    if (check->passed) return;
    if (metric_info[check->metric].unit) page_format(page, STYLE_PLAIN, "    Found: %ld", check->found_count);
    else page_format(page, STYLE_PLAIN, "    Found: %s", check->found);
    page_end_line(page);
    if (check->note) {
        page_format(page, STYLE_PLAIN, "    %s", check->note);
        page_end_line(page);
    }
    FOR_EACH(location, check->locations) write_location(page, check, &location);
}

/* That a void method returned, or that one with a result left its arguments alone, goes without saying. */
static bool is_worth_showing(const TestResult *test, const Check *check) {
    if (!check->passed) return check->has_found;
    if (check->metric == METRIC_RESULT) return !test->is_void || test->checks.count == 1 || strcmp(check->expected, "returns") != 0;
    return check->metric != METRIC_SIDE_EFFECTS || (test->is_void && (test->checks.count == 2 || strcmp(check->expected, "none") != 0));
}

void write_checks(Page *page, const Report *report) {
    int passed = 0;
    FOR_EACH(test, report->tests) {
        FOR_EACH(check, test.checks)
            if (is_worth_showing(&test, &check)) write_check(page, &test, &check);
        passed += test.passed;
    }
    if (!report->tests.count) return;
    page_end_line(page);
    page_format(page, report->status == STATUS_PASSED ? STYLE_GOOD : STYLE_BAD, "%d of %d test%s passed", passed, report->tests.count, report->tests.count == 1 ? "" : "s");
    page_end_line(page);
}
