/* This writes a report as one line of the JSON that docs/output.md describes. It uses YAJL's streaming
 * generator, since a report has too many objects to build a tree. A report that keeps its sources also gets
 * what only the text form shows, so that `assay report` can make any format from the line. */
#include "harness/judge/report/json_writer.h"
#include "harness/judge/report/known_checks.h"
#include "harness/judge/report/output.h"
#include "harness/judge/report/subtotals.h"

/* Where the writing of a report's checks has got to. `known` is NULL for a report that stands alone. */
typedef struct {
    const Buffer *text;
    KnownChecks *known;
    int position;
} CheckCursor;

static void put_texts(Json *json, const char *key, TextList texts) {
    if (!texts.count) return;
    open_array(json, key);
    FOR_EACH (text, texts) put_word(json, as_utf8(json->arena, text));
    close_array(json);
}

static void put_place(Json *json, const Location *location) {
    put_location(json, location);
    if (!location->file || !json->is_full) return;
    put_number(json, "start", location->span.start);
    put_number(json, "end", location->span.end);
    put_optional(json, "method", location->method);
}

static void put_near_miss(Json *json, Leniencies needed) {
    if (!needed) return;
    open_array(json, "near_miss");
    for (Leniency each = 0; each < LENIENCY_COUNT; each++)
        if (ignores(needed, each)) put_word(json, leniency_info[each].name);
    close_array(json);
}

static void put_failure(Json *json, const Check *check) {
    put_text(json, "message", check->message);
    if (json->is_full && check->note) put_text(json, "note", check->note);
    put_near_miss(json, check->near_miss);
    open_array(json, "locations");
    FOR_EACH (location, check->locations) {
        open_object(json, NULL);
        put_place(json, &location);
        put_number(json, "count", location.count);
        if (location.count) put_text(json, "unit", location_unit(check->metric));
        if (is_lower_bound(check, &location)) put_flag(json, "at_least", true);
        close_object(json);
    }
    close_array(json);
}

static void put_extras(Json *json, const Check *check) {
    put_optional(json, "statement", check->statement);
    if (check->threshold.amount != 0)
        put_real(json, check->threshold.is_relative ? "threshold_percent" : "threshold",
                 check->threshold.amount);
    if (check->threshold.is_upper_bound) put_flag(json, "at_most", true);
    if (check->threshold.is_lower_bound) put_flag(json, "at_least", true);
    put_texts(json, "details", check->details);
    put_texts(json, "instructor_details", check->instructor_details);
    if (check->points.count) open_array(json, "growth");
    FOR_EACH (point, check->points) {
        open_object(json, NULL);
        put_number(json, "n", point.size);
        put_number(json, "expected", point.expected);
        if (point.found >= 0)
            put_number(json, "found", point.found);
        else
            put_text(json, "found", NULL);
        close_object(json);
    }
    if (check->points.count) close_array(json);
}

/* What has not passed in a test that needs a person has not failed either. */
static void put_passed(Json *json, const TestResult *test, bool passed) {
    if (passed || !needs_person(test))
        put_flag(json, "passed", passed);
    else
        put_text(json, "passed", NULL);
}

static void put_check(Json *json, const TestResult *test, const Check *check) {
    bool is_counted = metric_info[check->metric].unit != NULL;
    open_object(json, NULL);
    put_word(json, "metric");
    put_word(json, metric_info[check->metric].name);
    put_passed(json, test, check->passed);
    if (is_counted)
        put_number(json, "expected", check->expected_count);
    else
        put_text(json, "expected", check->expected);
    if (is_counted && check->has_found)
        put_number(json, "found", check->found_count);
    else
        put_text(json, "found", check->has_found ? check->found : NULL);
    put_extras(json, check);
    if (!check->passed) put_failure(json, check);
    close_object(json);
}

/* YAJL copies a number's text as it is, and so serves to put in any finished value. */
static bool put_known(Json *json, Bytes known) {
    if (known.bytes) yajl_gen_number(json->generator, known.bytes, known.size);
    return known.bytes != NULL;
}

static Bytes written_since(const CheckCursor *cursor, size_t start) {
    start += cursor->text->bytes[start] == ',';
    return (Bytes){cursor->text->bytes + start, cursor->text->size - start};
}

static void put_next_check(Json *json, CheckCursor *cursor, const TestResult *test, const Check *check) {
    int position = cursor->position++;
    size_t start = cursor->text->size;
    if (cursor->known && put_known(json, known_check(cursor->known, position, check))) return;
    put_check(json, test, check);
    if (cursor->known) keep_check(cursor->known, position, check, written_since(cursor, start));
}

static void put_problem(Json *json, const char *key, const Problem *problem, bool is_hidden) {
    open_object(json, key);
    put_place(json, &problem->location);
    put_text(json, "message", problem->message);
    put_optional(json, "hint", problem->hint);
    if (is_hidden) put_flag(json, "hidden", true);
    close_object(json);
}

static void put_test(Json *json, CheckCursor *cursor, const TestResult *test) {
    open_object(json, NULL);
    put_text(json, "name", test->name);
    put_passed(json, test, test->passed);
    if (needs_person(test)) put_problem(json, "obstacle", &test->obstacle, false);
    put_optional(json, "question", test->question);
    if (test->points != 1) put_real(json, "points", test->points);
    if (has_failed(test) && test->credit) put_real(json, "earned", test->credit);
    if (test->is_hidden) put_flag(json, "hidden", true);
    if (test->is_slow) put_flag(json, "slow", true);
    if (test->is_slow && test->stopped_after) put_number(json, "stopped_after", test->stopped_after);
    if (test->is_unbound) put_flag(json, "not_run", true);
    if (test->is_void && (json->is_full || !test->passed)) put_flag(json, "void", true);
    put_optional(json, "way", test->approach);
    put_optional(json, "hint", test->hint);
    put_optional(json, "input", test->input);
    put_optional(json, "assumption", test->assumption);
    put_optional(json, "withheld", test->withheld);
    open_array(json, "checks");
    for (int index = 0; index < test->checks.count; index++)
        put_next_check(json, cursor, test, &test->checks.items[index]);
    close_array(json);
    close_object(json);
}

static void put_next_test(Json *json, CheckCursor *cursor, const TestResult *test) {
    int position = cursor->position;
    size_t start = cursor->text->size;
    if (cursor->known && put_known(json, known_test(cursor->known, position, test))) {
        cursor->position += test->checks.count;
        return;
    }
    put_test(json, cursor, test);
    if (cursor->known) keep_test(cursor->known, position, test, written_since(cursor, start));
}

void put_subtotals(Json *json, const Report *report) {
    SubtotalList subtotals = subtotals_of(json->arena, report);
    if (!subtotals.count) return;
    open_array(json, "questions");
    FOR_EACH (subtotal, subtotals) {
        open_object(json, NULL);
        put_text(json, "name", subtotal.question);
        if (subtotal.needs_person) {
            put_text(json, "passed", NULL);
            put_text(json, "score", NULL);
        } else {
            put_flag(json, "passed", subtotal.passed);
            put_real(json, "score", subtotal.score);
        }
        put_real(json, "max_score", subtotal.max_score);
        close_object(json);
    }
    close_array(json);
}

static void put_sender(Json *json, const Sender *sender) {
    if (json->is_full && sender->position) put_number(json, "position", sender->position);
    if (json->is_full && sender->position) put_number(json, "class_size", sender->class_size);
    if (sender->platform == PLATFORM_NONE) return;
    put_text(json, "platform", platform_name(sender->platform));
    put_flag(json, "late", sender->is_late);
    open_array(json, "students");
    FOR_EACH (student, sender->students) {
        open_object(json, NULL);
        put_text(json, "id", student.id);
        put_text(json, "name", student.name);
        close_object(json);
    }
    close_array(json);
}

static void put_source(Json *json, const CountedSource *counted) {
    open_object(json, NULL);
    put_text(json, "file", counted->source->name);
    put_text(json, "text", source_as_utf8(json->arena, counted->source));
    open_array(json, "counts");
    FOR_EACH (count, counted->counts) {
        open_object(json, NULL);
        put_number(json, "line", count.line);
        put_text(json, "metric", metric_info[count.metric].name);
        put_number(json, "count", count.count);
        close_object(json);
    }
    close_array(json);
    close_object(json);
}

static void put_sources(Json *json, const Report *report) {
    put_optional(json, "title", report->title);
    open_array(json, "sources");
    FOR_EACH (counted, report->sources) put_source(json, &counted);
    close_array(json);
}

static void write_report(Page *page, const Report *report, KnownChecks *known) {
    CheckCursor cursor = {.text = &page->text, .known = known};
    Json json = json_open(page, append);
    json.is_full = report->has_sources;
    open_object(&json, NULL);
    put_number(&json, "version", JSON_VERSION);
    put_text(&json, "submission", report->submission);
    put_sender(&json, &report->sender);
    put_optional(&json, "suite", report->fingerprint.suite);
    put_optional(&json, "solver", report->fingerprint.solver);
    if (has_comment(report)) put_text(&json, "comment", report->comment);
    put_text(&json, "status", status_name(report->status));
    if (has_score(report))
        put_real(&json, "score", report->score);
    else
        put_text(&json, "score", NULL);
    put_real(&json, "max_score", report->max_score);
    put_subtotals(&json, report);
    if (report->is_slow) put_flag(&json, "slow", true);
    put_optional(&json, "notice", right_values_notice(json.arena, report));
    open_array(&json, "diagnostics");
    FOR_EACH (problem, report->problems)
        put_problem(&json, NULL, &problem, is_hidden_problem(report, &problem));
    close_array(&json);
    open_array(&json, "tests");
    FOR_EACH (test, report->tests) put_next_test(&json, &cursor, &test);
    close_array(&json);
    if (report->file_count > 1) put_number(&json, "file_count", report->file_count);
    put_texts(&json, "left_out", report->left_out);
    if (report->has_sources) put_sources(&json, report);
    close_object(&json);
    page_end_line(page);
}

void write_json(Page *page, const Report *report) { write_report(page, report, NULL); }

void add_to_json(Output *output, Page *page, const Report *report) {
    if (!output->state) {
        KnownChecks *known = output->state = NEW(output->arena, KnownChecks);
        known->arena = output->arena;
    }
    write_report(page, report, output->state);
}
