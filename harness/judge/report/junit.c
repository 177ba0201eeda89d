/* JUnit XML: a suite for each submission, and a case for each test. Every time is 0, since
 * the output must be the same bytes on every run, and some readers need the attribute. */
#include "harness/judge/report/junit.h"

#include "grammar/support/table.h"
#include "harness/judge/intake/submission.h"
#include "harness/judge/report/output.h"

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

/* Jenkins takes what follows the last dot for the class, and would call every one `java`. */
static const char *without_dots(Arena *arena, const char *path) {
    char *name = arena_copy(arena, path, strlen(path) - (has_extension(path, ".java") ? strlen(".java") : 0));
    for (char *dot = name; (dot = strchr(dot, '.'));) *dot = '_';
    return name;
}

void add_junit_case(Buffer *text, const char *class_name, const char *name, JunitBody body) {
    buffer_add(text, "    <testcase classname=\"");
    buffer_add(text, without_dots(text->arena, class_name));
    buffer_add(text, "\" name=\"");
    buffer_add(text, name);
    buffer_add(text, "\" time=\"0");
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

static JunitBody failure_of(const Report *report, Page *detail) {
    return (JunitBody){has_score(report) ? "failure" : "error", status_name(report->status),
                       first_reason(detail->text.arena, report), plain_lines(detail, LONGEST_DETAIL)};
}

static void add_test(Buffer *text, const char *class_name, Table *names, const Report *report,
                     TestResult *test) {
    JunitBody body = {0};
    if (!test->passed) {
        Page detail = {.text = {.arena = text->arena}};
        write_test(&detail, test);
        Report alone = {.status = needs_person(test) ? STATUS_UNSUPPORTED : STATUS_FAILED,
                        .file_count = report->file_count,
                        .tests = {test, 1, 1}};
        body = failure_of(&alone, &detail);
    }
    add_junit_case(text, class_name, unique_name(text->arena, names, test->name), body);
}

/* A suite with no cases would not be shown at all, and one with no error would seem to have been graded. */
static bool needs_own_case(const Report *report) {
    FOR_EACH (test, report->tests)
        if (needs_person(&test)) return false;
    return !report->tests.count || !has_score(report);
}

/* Such as the errors in a file that only some of the tests need, or none. */
static void add_diagnostics(Buffer *text, const Report *report) {
    Page detail = {.text = {.arena = text->arena}};
    write_problems(&detail, report);
    buffer_add(text, "    <system-err>");
    add_markup(text, plain_lines(&detail, LONGEST_DETAIL));
    buffer_add(text, "</system-err>\n");
}

static void add_untested(Buffer *text, const char *class_name, const Report *report) {
    Page detail = {.text = {.arena = text->arena}};
    write_problems(&detail, report);
    add_junit_case(text, class_name, has_score(report) ? "compiles" : "can be graded",
                   failure_of(report, &detail));
}

static void open_suite(Buffer *text, const Report *report) {
    Arena *arena = text->arena;
    int own = needs_own_case(report), failures = own && has_score(report), errors = own && !has_score(report);
    FOR_EACH (test, report->tests) {
        failures += has_failed(&test);
        errors += needs_person(&test);
    }
    buffer_format(
        text,
        "  <testsuite name=\"%s\" tests=\"%d\" failures=\"%d\" errors=\"%d\" time=\"0\">\n    <properties>\n",
        as_attribute(arena, sender_name(arena, report)), report->tests.count + own, failures, errors);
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
    const char *class_name =
        unique_name(text->arena, output->state, without_dots(text->arena, report->submission));
    open_suite(text, report);
    FOR_EACH (test, report->tests) add_test(text, class_name, &names, report, &test);
    if (needs_own_case(report))
        add_untested(text, class_name, report);
    else if (report->problems.count)
        add_diagnostics(text, report);
    buffer_add(text, "  </testsuite>\n");
}

void finish_junit(Output *output, Page *page) {
    open_document(output, page);
    buffer_add(&page->text, JUNIT_CLOSING);
}
