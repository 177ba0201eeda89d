#include "harness/explore/writers.h"

#include "harness/report/json_writer.h"

const char *verdict_name(Verdict verdict) {
    return (const char *[]){"different", "same", "no-difference-found"}[verdict];
}

static Json open_report(Page *page, const Exploration *exploration) {
    Json json = json_open(page, append);
    yajl_gen_map_open(json.generator);
    put_number(&json, "version", JSON_VERSION);
    put_text(&json, exploration->method.name ? "method" : "class",
             exploration->method.name ? exploration->method.signature : exploration->class_name);
    return json;
}

static void close_report(Json *json, Page *page, const Exploration *exploration) {
    put_number(json, "runs", exploration->runs);
    put_number(json, "queries", exploration->queries);
    yajl_gen_map_close(json->generator);
    page_end_line(page);
}

static void put_place(Json *json, const Location *location) {
    put_text(json, "file", location->file);
    put_number(json, "line", location->line);
    put_number(json, "column", location->column);
}

static void put_behaviour(Json *json, const Behaviour *behaviour) {
    put_optional(json, "exception", behaviour->exception);
    put_optional(json, "after", behaviour->after);
    put_optional(json, "output", behaviour->output);
    if (!behaviour->stack.count) return;
    open_array(json, "locations");
    FOR_EACH (location, behaviour->stack) {
        yajl_gen_map_open(json->generator);
        put_place(json, &location);
        yajl_gen_map_close(json->generator);
    }
    yajl_gen_array_close(json->generator);
}

void write_exploration_json(Page *page, const Exploration *exploration) {
    Json json = open_report(page, exploration);
    open_array(&json, "rows");
    FOR_EACH (row, exploration->rows) {
        yajl_gen_map_open(json.generator);
        put_text(&json, "arguments", row.arguments);
        put_text(&json, "result", row.secret.result);
        put_flag(&json, "finding", row.secret.is_finding);
        put_behaviour(&json, &row.secret);
        yajl_gen_map_close(json.generator);
    }
    yajl_gen_array_close(json.generator);
    put_number(&json, "branches", exploration->branches);
    put_number(&json, "branches_reached", exploration->branches_reached);
    open_array(&json, "unreached");
    FOR_EACH (way, exploration->unreached) {
        yajl_gen_map_open(json.generator);
        put_place(&json, &way.location);
        put_text(&json, "message", way.message);
        yajl_gen_map_close(json.generator);
    }
    yajl_gen_array_close(json.generator);
    put_flag(&json, "exhaustive", exploration->is_exhaustive);
    close_report(&json, page, exploration);
}

void write_duel_json(Page *page, const Exploration *exploration) {
    Json json = open_report(page, exploration);
    put_text(&json, "verdict", verdict_name(exploration->verdict));
    open_array(&json, "rows");
    FOR_EACH (row, exploration->rows) {
        yajl_gen_map_open(json.generator);
        put_text(&json, "arguments", row.arguments);
        put_text(&json, "expected", row.secret.result);
        put_text(&json, "found", row.attempt.result);
        put_flag(&json, "match", row.verdict.passed);
        put_optional(&json, "message", reason_of_row(&row));
        put_behaviour(&json, &row.attempt);
        yajl_gen_map_close(json.generator);
    }
    yajl_gen_array_close(json.generator);
    close_report(&json, page, exploration);
}
