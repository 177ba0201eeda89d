/* The JSON of docs/output.md, through YAJL's streaming generator: a report has too many objects to build a tree. */
#include "harness/report/format.h"

#include <yajl/yajl_gen.h>

enum { FORMAT_VERSION = 1 };

typedef struct {
    yajl_gen generator;
    Arena *arena;
    Buffer digits;
} Json;

static void append(void *text, const char *bytes, size_t size) { buffer_add_bytes(text, bytes, size); }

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

static void put_flag(Json *json, const char *key, bool flag) {
    put_word(json, key);
    yajl_gen_bool(json->generator, flag);
}

static void open_array(Json *json, const char *key) {
    put_word(json, key);
    yajl_gen_array_open(json->generator);
}

static void put_place(Json *json, const Location *location) {
    if (!location->file) return;
    put_text(json, "file", location->file);
    put_number(json, "line", location->line);
    put_number(json, "column", location->column);
}

static void put_failure(Json *json, const Check *check) {
    put_text(json, "message", check->message);
    open_array(json, "locations");
    FOR_EACH(location, check->locations) {
        yajl_gen_map_open(json->generator);
        put_place(json, &location);
        put_number(json, "count", location.count);
        yajl_gen_map_close(json->generator);
    }
    yajl_gen_array_close(json->generator);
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
    if (check->threshold) put_number(json, "threshold", check->threshold);
    if (!check->passed) put_failure(json, check);
    yajl_gen_map_close(json->generator);
}

static void put_test(Json *json, const TestResult *test) {
    yajl_gen_map_open(json->generator);
    put_text(json, "name", test->name);
    put_flag(json, "passed", test->passed);
    open_array(json, "checks");
    for (int index = 0; index < test->checks.count; index++) put_check(json, &test->checks.items[index]);
    yajl_gen_array_close(json->generator);
    yajl_gen_map_close(json->generator);
}

static void put_problem(Json *json, const Problem *problem) {
    yajl_gen_map_open(json->generator);
    put_place(json, &problem->location);
    put_text(json, "message", problem->message);
    if (problem->hint) put_text(json, "hint", problem->hint);
    yajl_gen_map_close(json->generator);
}

void write_json(Page *page, const Report *report) {
    Json json = {yajl_gen_alloc(NULL), page->text.arena, {.arena = page->text.arena}};
    yajl_gen_config(json.generator, yajl_gen_print_callback, append, &page->text);
    yajl_gen_map_open(json.generator);
    put_number(&json, "version", FORMAT_VERSION);
    put_text(&json, "submission", report->submission);
    put_text(&json, "status", status_name(report->status));
    if (has_score(report)) put_number(&json, "score", (long)report->score);
    else put_text(&json, "score", NULL);
    put_number(&json, "max_score", (long)report->max_score);
    if (report->is_slow) put_flag(&json, "slow", true);
    open_array(&json, "diagnostics");
    FOR_EACH(problem, report->problems) put_problem(&json, &problem);
    yajl_gen_array_close(json.generator);
    open_array(&json, "tests");
    FOR_EACH(test, report->tests) put_test(&json, &test);
    yajl_gen_array_close(json.generator);
    yajl_gen_map_close(json.generator);
    yajl_gen_free(json.generator);
    page_end_line(page);
}
