/* `--format json`, which is also what the HTML page reads. */
#include "harness/graph/coverage.h"
#include "harness/graph/drawing.h"

enum { LONGEST_LISTED_ROUTE = 10000 };

static void put_numbers(Json *json, const char *key, NumberList numbers) {
    open_array(json, key);
    for (int index = 0; index < numbers.count && index < LONGEST_LISTED_ROUTE; index++)
        put_item(json, numbers.items[index]);
    yajl_gen_array_close(json->generator);
}

static void put_vertex(Json *json, const Vertex *vertex) {
    yajl_gen_map_open(json->generator);
    put_text(json, "kind", vertex_kind_name(vertex->kind));
    open_array(json, "code");
    FOR_EACH (caption, vertex->captions) {
        yajl_gen_map_open(json->generator);
        put_number(json, "line", caption.line);
        put_text(json, "text", caption.text);
        yajl_gen_map_close(json->generator);
    }
    yajl_gen_array_close(json->generator);
    yajl_gen_map_close(json->generator);
}

static void put_edge(Json *json, const FlowGraph *graph, const Edge *edge) {
    yajl_gen_map_open(json->generator);
    put_number(json, "from", edge->from);
    put_number(json, "to", edge->to);
    if (edge->branch >= 0) put_text(json, "label", graph->branches.items[edge->branch].label);
    if (edge->is_exception) put_flag(json, "exception", true);
    yajl_gen_map_close(json->generator);
}

static void put_call(Json *json, const Coverage *coverage, const TestCall *call) {
    yajl_gen_map_open(json->generator);
    put_text(json, "arguments", call->row.arguments);
    put_text(json, "result", call->row.secret.result);
    if (call->row.secret.output) put_text(json, "output", call->row.secret.output);
    if (call->row.secret.after) put_text(json, "after", call->row.secret.after);
    if (call->line) put_number(json, "line", call->line);
    if (call->mistake) put_text(json, "mistake", call->mistake);
    put_text(json, "path", route_text(json->arena, coverage->graph, call->walk.route));
    put_flag(json, "complete", call->walk.is_complete);
    if (call->walk.is_cut_short) put_flag(json, "bounded", true);
    put_numbers(json, "edges", call->walk.route);
    open_array(json, "edge_counts");
    for (int edge = 0; edge < coverage->graph->edges.count; edge++)
        put_item(json, call->walk.edge_counts[edge]);
    yajl_gen_array_close(json->generator);
    yajl_gen_map_close(json->generator);
}

static void put_requirement(Json *json, const Requirement *requirement) {
    yajl_gen_map_open(json->generator);
    put_text(json, "text", requirement->text);
    if (requirement->line) put_number(json, "line", requirement->line);
    put_text(json, "status", standing_names[requirement->standing]);
    put_numbers(json, "calls", requirement->calls);
    put_numbers(json, "nodes", requirement->vertices);
    put_numbers(json, "edges", requirement->route);
    yajl_gen_map_close(json->generator);
}

static void put_plan(Json *json, const Coverage *coverage, const Plan *plan) {
    yajl_gen_map_open(json->generator);
    put_text(json, "name", criterion_info[plan->criterion].name);
    put_text(json, "title", criterion_info[plan->criterion].title);
    put_text(json, "summary", plan_summary(json->arena, coverage, plan));
    put_flag(json, "bounded", plan->is_cut_short);
    put_numbers(json, "calls", plan->calls);
    open_array(json, "requirements");
    FOR_EACH (requirement, plan->requirements) put_requirement(json, &requirement);
    yajl_gen_array_close(json->generator);
    yajl_gen_map_close(json->generator);
}

void put_coverage(Json *json, const Coverage *coverage) {
    const FlowGraph *graph = coverage->graph;
    put_number(json, "version", JSON_VERSION);
    put_text(json, "file", graph->source->name);
    put_text(json, "method", graph->flow.name);
    put_text(json, "signature", graph->flow.signature);
    put_number(json, "complexity", graph->complexity);
    open_array(json, "nodes");
    FOR_EACH (vertex, graph->vertices) put_vertex(json, &vertex);
    yajl_gen_array_close(json->generator);
    open_array(json, "edges");
    FOR_EACH (edge, graph->edges) put_edge(json, graph, &edge);
    yajl_gen_array_close(json->generator);
    put_number(json, "given", coverage->given_count);
    open_array(json, "calls");
    FOR_EACH (call, coverage->calls) put_call(json, coverage, &call);
    yajl_gen_array_close(json->generator);
    open_array(json, "criteria");
    FOR_EACH (plan, coverage->plans) put_plan(json, coverage, &plan);
    yajl_gen_array_close(json->generator);
}

void write_graph_json(Page *page, const Coverage *coverage) {
    Json json = json_open(page, append);
    yajl_gen_map_open(json.generator);
    put_coverage(&json, coverage);
    yajl_gen_map_close(json.generator);
    page_end_line(page);
}
