/* Graphs of values written by hand, in the format of runtime/record.h. */
#ifndef ASSAY_TESTS_UNIT_GRAPHS_H
#define ASSAY_TESTS_UNIT_GRAPHS_H

#include "harness/judge/grade/value.h"

/* Its one root is its first node. */
Buffer graph_begin(Arena *arena, uint32_t node_count);
void graph_add_node(Buffer *graph, NodeKind kind, const char *name, uint32_t count);
void graph_add_cell(Buffer *graph, Cell cell);

static inline Cell int_cell(int value) { return (Cell){.tag = 'I', .integer = value}; }
static inline Cell node_cell(uint32_t node) { return (Cell){.tag = CELL_NODE, .node = node}; }

#endif
