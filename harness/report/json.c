/* The JSON of docs/output.md, through YAJL's streaming generator: a report has too many objects to build a tree. */
#include "harness/report/format.h"

#include <yajl/yajl_gen.h>

typedef struct {
    yajl_gen generator;
    Arena *arena;
    Buffer digits;
    /* With the sources goes all else that only the text form shows. */
    bool is_full;
} Json;

/* Most of what YAJL hands over is one quote, comma or colon. */
static void append(void *text, const char *bytes, size_t size) {
    if (size == 1) buffer_add_char(text, *bytes);
    else buffer_add_bytes(text, bytes, size);
}

static void put_word(Json *json, const char *word) { yajl_gen_string(json->generator, (const unsigned char *)word, strlen(word)); }

static void put_text(Json *json, const char *key, const char *text) {
    put_word(json, key);
    if (text) put_word(json, as_utf8(json->arena, text));
    else yajl_gen_null(json->generator);
}

/* YAJL's own integers go through sprintf. */
static void put_number(Json *json, const char *key, long number) {
    put_word(json, key);
    json->digits.size = 0;
    buffer_add_number(&json->digits, number);
    yajl_gen_number(json->generator, json->digits.bytes, json->digits.size);
}

/* Sums of points such as 0.1 are not exact, and twelve digits hide that. */
static void put_real(Json *json, const char *key, double number) {
    if (number == (double)(long)number) {
        put_number(json, key, (long)number);
        return;
    }
    const char *digits = arena_format(json->arena, "%.12g", number);
    put_word(json, key);
    yajl_gen_number(json->generator, digits, strlen(digits));
}

static void put_flag(Json *json, const char *key, bool flag) {
    put_word(json, key);
    yajl_gen_bool(json->generator, flag);
}

static void open_array(Json *json, const char *key) {
    put_word(json, key);
    yajl_gen_array_open(json->generator);
}

static void put_texts(Json *json, const char *key, TextList texts) {
    if (!texts.count) return;
    open_array(json, key);
    FOR_EACH(text, texts) put_word(json, as_utf8(json->arena, text));
    yajl_gen_array_close(json->generator);
}

static void put_place(Json *json, const Location *location) {
    if (!location->file) return;
    put_text(json, "file", location->file);
    put_number(json, "line", location->line);
    put_number(json, "column", location->column);
    if (!json->is_full) return;
    put_number(json, "start", location->span.start);
    put_number(json, "end", location->span.end);
    if (location->method) put_text(json, "method", location->method);
}

static void put_failure(Json *json, const Check *check) {
    put_text(json, "message", check->message);
    if (json->is_full && check->note) put_text(json, "note", check->note);
    open_array(json, "locations");
    FOR_EACH(location, check->locations) {
        yajl_gen_map_open(json->generator);
        put_place(json, &location);
        put_number(json, "count", location.count);
        yajl_gen_map_close(json->generator);
    }
    yajl_gen_array_close(json->generator);
}

static void put_extras(Json *json, const Check *check) {
    if (check->statement) put_text(json, "statement", check->statement);
    if (check->threshold.amount != 0) put_real(json, check->threshold.is_relative ? "threshold_percent" : "threshold", check->threshold.amount);
    if (check->threshold.is_upper_bound) put_flag(json, "at_most", true);
    put_texts(json, "details", check->details);
    if (check->points.count) open_array(json, "growth");
    FOR_EACH(point, check->points) {
        yajl_gen_map_open(json->generator);
        put_number(json, "n", point.size);
        put_number(json, "expected", point.expected);
        if (point.found >= 0) put_number(json, "found", point.found);
        else put_text(json, "found", NULL);
        yajl_gen_map_close(json->generator);
    }
    if (check->points.count) yajl_gen_array_close(json->generator);
}

static void put_check(Json *json, const Check *check) {
    bool is_counted = metric_info[check->metric].unit != NULL;
    yajl_gen_map_open(json->generator);
    put_word(json, "metric");
    put_word(json, metric_info[check->metric].name);
    put_flag(json, "passed", check->passed);
    if (is_counted) put_number(json, "expected", check->expected_count);
    else put_text(json, "expected", check->expected);
    if (is_counted && check->has_found) put_number(json, "found", check->found_count);
    else put_text(json, "found", check->has_found ? check->found : NULL);
    put_extras(json, check);
    if (!check->passed) put_failure(json, check);
    yajl_gen_map_close(json->generator);
}

static void put_test(Json *json, const TestResult *test) {
    yajl_gen_map_open(json->generator);
    put_text(json, "name", test->name);
    put_flag(json, "passed", test->passed);
    if (test->points != 1) put_real(json, "points", test->points);
    if (test->is_hidden) put_flag(json, "hidden", true);
    if (test->is_slow) put_flag(json, "slow", true);
    if (json->is_full && test->is_void) put_flag(json, "void", true);
    if (test->way) put_text(json, "way", test->way);
    if (test->hint) put_text(json, "hint", test->hint);
    open_array(json, "checks");
    for (int index = 0; index < test->checks.count; index++) put_check(json, &test->checks.items[index]);
    yajl_gen_array_close(json->generator);
    yajl_gen_map_close(json->generator);
}

static void put_problem(Json *json, const Problem *problem, bool is_hidden) {
    yajl_gen_map_open(json->generator);
    put_place(json, &problem->location);
    put_text(json, "message", problem->message);
    if (problem->hint) put_text(json, "hint", problem->hint);
    if (is_hidden) put_flag(json, "hidden", true);
    yajl_gen_map_close(json->generator);
}

static void put_sender(Json *json, const Sender *sender) {
    if (json->is_full && sender->position) put_number(json, "position", sender->position);
    if (json->is_full && sender->position) put_number(json, "class_size", sender->class_size);
    if (sender->platform == PLATFORM_NONE) return;
    put_text(json, "platform", platform_name(sender->platform));
    put_flag(json, "late", sender->is_late);
    open_array(json, "students");
    FOR_EACH(student, sender->students) {
        yajl_gen_map_open(json->generator);
        put_text(json, "id", student.id);
        put_text(json, "name", student.name);
        yajl_gen_map_close(json->generator);
    }
    yajl_gen_array_close(json->generator);
}

static void put_source(Json *json, const CountedSource *counted) {
    yajl_gen_map_open(json->generator);
    put_text(json, "file", counted->source->name);
    put_text(json, "text", source_as_utf8(json->arena, counted->source));
    open_array(json, "counts");
    FOR_EACH(count, counted->counts) {
        yajl_gen_map_open(json->generator);
        put_number(json, "line", count.line);
        put_text(json, "metric", metric_info[count.metric].name);
        put_number(json, "count", count.count);
        yajl_gen_map_close(json->generator);
    }
    yajl_gen_array_close(json->generator);
    yajl_gen_map_close(json->generator);
}

static void put_sources(Json *json, const Report *report) {
    if (report->title) put_text(json, "title", report->title);
    open_array(json, "sources");
    FOR_EACH(counted, report->sources) put_source(json, &counted);
    yajl_gen_array_close(json->generator);
}

/* The generator is made in the arena, so that it cannot leak. With a callback for its output it never reallocates. */
static void *allocate(void *arena, size_t size) { return arena_allocate(arena, size); }

static void *reallocate(void *arena, void *memory, size_t size) { return memory ? NULL : arena_allocate(arena, size); }

static void release(void *arena, void *memory) { (void)arena, (void)memory; }

void write_json(Page *page, const Report *report) {
    Json json = {yajl_gen_alloc(&(yajl_alloc_funcs){allocate, reallocate, release, page->text.arena}), page->text.arena, {.arena = page->text.arena}, report->has_sources};
    yajl_gen_config(json.generator, yajl_gen_print_callback, append, &page->text);
    yajl_gen_map_open(json.generator);
    put_number(&json, "version", JSON_VERSION);
    put_text(&json, "submission", report->submission);
    put_sender(&json, &report->sender);
    put_text(&json, "status", status_name(report->status));
    if (has_score(report)) put_real(&json, "score", report->score);
    else put_text(&json, "score", NULL);
    put_real(&json, "max_score", report->max_score);
    if (report->is_slow) put_flag(&json, "slow", true);
    open_array(&json, "diagnostics");
    FOR_EACH(problem, report->problems) put_problem(&json, &problem, report->has_hidden_problem);
    yajl_gen_array_close(json.generator);
    open_array(&json, "tests");
    FOR_EACH(test, report->tests) put_test(&json, &test);
    yajl_gen_array_close(json.generator);
    put_texts(&json, "left_out", report->left_out);
    if (report->has_sources) put_sources(&json, report);
    yajl_gen_map_close(json.generator);
    page_end_line(page);
}
