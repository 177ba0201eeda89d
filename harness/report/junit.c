/* JUnit XML: a suite for each submission, and a case for each test. */
#include "harness/report/junit.h"

#include "grammar/table.h"
#include "harness/report/output.h"

enum { LONGEST_DETAIL = 8000 };

/* GitLab keeps only the first case of a name. Each entry counts how often its name has been asked for. */
static const char *unique_name(Arena *arena, Table *taken, const char *text) {
    for (const char *stem = as_attribute(arena, text), *name = stem;;) {
        TableEntry *entry = table_entry(taken, name, strlen(name));
        if (!entry->value) {
            entry->value = NEW(taken->arena, long);
            return name;
        }
        name = arena_format(arena, "%s #%ld", stem, ++*(long *)entry->value + 1);
    }
}

void add_junit_case(Buffer *text, const char *class_name, const char *name, JunitBody body) {
    buffer_add(text, "    <testcase classname=\"");
    buffer_add(text, class_name);
    buffer_add(text, "\" name=\"");
    buffer_add(text, name);
    if (!body.element) {
        buffer_add(text, "\"/>\n");
        return;
    }
    buffer_format(text, "\">\n      <%s", body.element);
    if (body.type)
        buffer_format(text, " type=\"%s\" message=\"%s\"", body.type,
                      as_attribute(text->arena, body.message));
    buffer_add_char(text, '>');
    add_markup(text, body.detail);
    buffer_format(text, "</%s>\n    </testcase>\n", body.element);
}

static JunitBody failure_of(const char *element, const Report *report, Page *detail) {
    return (JunitBody){element, status_name(report->status), first_reason(detail->text.arena, report),
                       plain_lines(detail, LONGEST_DETAIL)};
}

static void add_test(Buffer *text, const char *class_name, Table *names, TestResult *test) {
    JunitBody body = {0};
    if (!test->passed) {
        Page detail = {.text = {.arena = text->arena}};
        write_test(&detail, test);
        body = failure_of("failure", &(Report){.status = STATUS_FAILED, .tests = {test, 1, 1}}, &detail);
    }
    add_junit_case(text, class_name, unique_name(text->arena, names, test->name), body);
}

/* A suite with no cases would not be shown at all. */
static void add_untested(Buffer *text, const char *class_name, const Report *report) {
    Page detail = {.text = {.arena = text->arena}};
    write_problems(&detail, report);
    add_junit_case(text, class_name, has_score(report) ? "compiles" : "can be graded",
                   failure_of(has_score(report) ? "failure" : "error", report, &detail));
}

static void open_suite(Buffer *text, const Report *report) {
    Arena *arena = text->arena;
    int failures = !report->tests.count && has_score(report);
    FOR_EACH (test, report->tests) failures += !test.passed;
    buffer_format(text,
                  "  <testsuite name=\"%s\" tests=\"%d\" failures=\"%d\" errors=\"%d\">\n    <properties>\n",
                  as_attribute(arena, sender_name(arena, report)),
                  report->tests.count ? report->tests.count : 1, failures, !has_score(report));
    if (has_score(report))
        buffer_format(text, "      <property name=\"score\" value=\"%s\"/>\n",
                      points_text(arena, report->score));
    buffer_format(text, "      <property name=\"max_score\" value=\"%s\"/>\n    </properties>\n",
                  points_text(arena, report->max_score));
}

/* The state is the table of class names. */
static void open_document(Output *output, Page *page) {
    if (output->state) return;
    Table *class_names = output->state = NEW(output->arena, Table);
    class_names->arena = output->arena;
    buffer_add(&page->text, JUNIT_OPENING);
}

void add_to_junit(Output *output, Page *page, const Report *report) {
    Buffer *text = &page->text;
    Table names = {.arena = text->arena};
    open_document(output, page);
    const char *class_name = unique_name(text->arena, output->state, report->submission);
    open_suite(text, report);
    FOR_EACH (test, report->tests) add_test(text, class_name, &names, &test);
    if (!report->tests.count) add_untested(text, class_name, report);
    buffer_add(text, "  </testsuite>\n");
}

void finish_junit(Output *output, Page *page) {
    open_document(output, page);
    buffer_add(&page->text, JUNIT_CLOSING);
}
