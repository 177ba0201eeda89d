/* The linked lists, trees and graphs within an input. harness/protocol/joining.h says how each is laid out.
 */
#ifndef ASSAY_HARNESS_JUDGE_EXPLORE_STRUCTURE_H
#define ASSAY_HARNESS_JUDGE_EXPLORE_STRUCTURE_H

#include "harness/judge/explore/datum.h"

/* The parts of a tree that is not empty, and those of a graph. */
enum { TREE_NODE, TREE_LEFT, TREE_RIGHT };
enum { GRAPH_NODES, GRAPH_EDGES, GRAPH_IS_DIRECTED };

static inline bool is_structure(const Datum *datum) {
    ShapeRole role = datum->shape->role;
    return role == ROLE_LIST || role == ROLE_TREE || role == ROLE_GRAPH;
}
static inline Datum *tree_part(const Datum *tree, int part) { return &tree->parts[0].parts[part]; }
static inline bool is_directed(const Datum *graph) {
    return graph->count > GRAPH_IS_DIRECTED && graph->parts[GRAPH_IS_DIRECTED].whole;
}

/* What has the structure's nodes for its parts, or for a tree the tree. */
static inline Datum *node_row(Datum *structure) {
    return structure->shape->role == ROLE_GRAPH ? &structure->parts[GRAPH_NODES] : structure;
}
static inline Knots knot_of(const Datum *datum) {
    if (datum->shape->role != ROLE_LIST || !datum->whole) return 0;
    return datum->whole < FIRST_SHARED_KNOT ? KNOT_CYCLE : KNOT_SHARING;
}

/* ---- structure.c */
int tree_size(const Datum *tree);
/* A parent comes before its children, which is the order that an index goes by. */
DatumList structure_nodes(Arena *arena, const Datum *structure);
/* Those within the input, without the subtrees of each tree. */
DatumList structures_in(Arena *arena, Datum *input);
/* Those of a binary tree; of any other structure, no more than its nodes. */
int structure_levels(Arena *arena, const Datum *structure);
/* From the head of a list, or from the left of a tree. */
DatumList nodes_in_order(Arena *arena, const Datum *structure);
/* Whether the nodes have a first value that can be put in order. */
bool have_keys(DatumList nodes);
int compare_keys(const Datum *one, const Datum *other);
/* A key that an earlier node has, or that is the empty string, becomes the simplest that no node has. */
void make_distinct(Arena *arena, const Domain *domain, DatumList nodes, bool avoids_zero);
/* Leaves no loop and no double edge. */
void settle_edges(Datum *graph);
/* Makes each index and each knot that of a node, and each graph a simple one whose nodes have distinct
 * labels. Only such an input can be run or written. Knots that are not `allowed` are undone. */
void settle_structures(Arena *arena, const Domain *domain, Datum *input, Knots allowed);

#endif
