#include "tests/unit/graphs.h"

Buffer graph_begin(Arena *arena, uint32_t node_count) {
    Buffer graph = {.arena = arena};
    GraphHeader header = {.root_count = 1, .node_count = node_count};
    buffer_add_bytes(&graph, &header, sizeof header);
    graph_add_cell(&graph, node_cell(0));
    return graph;
}

void graph_add_node(Buffer *graph, NodeKind kind, const char *name, uint32_t count) {
    uint32_t size = (uint32_t)strlen(name);
    buffer_add_char(graph, (char)kind);
    buffer_add_bytes(graph, &size, sizeof size);
    buffer_add(graph, name);
    buffer_add_bytes(graph, &count, sizeof count);
}

void graph_add_cell(Buffer *graph, Cell cell) {
    buffer_add_char(graph, cell.tag);
    if (cell.tag == CELL_NODE)
        buffer_add_bytes(graph, &cell.node, sizeof cell.node);
    else if (cell.tag != CELL_NULL)
        buffer_add_bytes(graph, &cell.integer, sizeof cell.integer);
}
