/* `assay graph --format dot` writes the graph in Graphviz's language, with no positions, for users to lay out
 * with Graphviz's own tools. Labels hold a user's code, so they are escaped. Where calls are shown, the edges
 * that they took are drawn thick, with their counts. */
#include "harness/judge/graph/coverage.h"
#include "harness/judge/graph/drawing.h"

/* Graphviz reads escapes and HTML's entities in a label. */
static void add_quoted(Buffer *text, const char *raw) {
    for (const char *at = plain_line(text->arena, raw, SIZE_MAX); *at; at++) {
        if (*at == '"' || *at == '\\') buffer_add_char(text, '\\');
        buffer_add_char(text, *at);
        if (*at == '&') buffer_add(text, "amp;");
    }
}

static void add_vertex(Buffer *text, const Vertex *vertex, int index) {
    static const char *const shapes[] = {"ellipse", "box", "hexagon", "hexagon", "ellipse"};
    buffer_format(text, "  %d [shape=%s, label=\"", index, shapes[vertex->kind]);
    for (int row = 0; row < row_count(vertex); row++) {
        Caption caption = row_of(text->arena, vertex, row);
        if (!row) buffer_format(text, "(%d) ", index);
        add_quoted(text, caption.text);
        if (caption.line) buffer_format(text, "  L%d", caption.line);
        if (vertex->kind == VERTEX_STATEMENTS) buffer_add(text, "\\l");
    }
    buffer_add(text, "\"];\n");
}

void write_dot(Page *page, const FlowGraph *graph, const long *edge_counts) {
    Buffer *text = &page->text;
    buffer_add(text, "digraph {\n  label=\"");
    add_quoted(text, graph->flow.signature);
    buffer_format(text, ", cyclomatic complexity %d\";\n  node [fontname=monospace];\n", graph->complexity);
    for (int index = 0; index < graph->vertices.count; index++)
        add_vertex(text, &graph->vertices.items[index], index);
    for (int index = 0; index < graph->edges.count; index++) {
        const Edge *edge = &graph->edges.items[index];
        long count = edge_counts ? edge_counts[index] : 0;
        buffer_format(text, "  %d -> %d [label=\"", edge->from, edge->to);
        add_quoted(text, edge_label(graph, edge));
        if (count) buffer_format(text, "%s×%ld", edge->branch < 0 ? "" : " ", count);
        buffer_format(text, "\"%s%s];\n", edge->is_exception ? ", style=dashed" : "",
                      count ? ", penwidth=3" : "");
    }
    buffer_format(text, "  {rank=sink; %d}\n}\n", graph->vertices.count - 1);
}
