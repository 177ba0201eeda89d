/* The search changes a structure as it does any input, knowing nothing of what its numbers mean. These
 * functions put it right afterwards: they make it one that can be built.
 * A node's key, or in a graph its label, is its first value. */
#include "harness/judge/explore/structure.h"

_Static_assert(LARGEST_STRUCTURE <= 64, "a node's neighbours are kept in one word");

int tree_size(const Datum *tree) {
    return tree->whole ? 1 + tree_size(tree_part(tree, TREE_LEFT)) + tree_size(tree_part(tree, TREE_RIGHT))
                       : 0;
}

static void add_tree_nodes(Arena *arena, const Datum *tree, bool is_in_order, DatumList *nodes) {
    if (!tree->whole) return;
    if (!is_in_order) PUSH(arena, *nodes, tree_part(tree, TREE_NODE));
    add_tree_nodes(arena, tree_part(tree, TREE_LEFT), is_in_order, nodes);
    if (is_in_order) PUSH(arena, *nodes, tree_part(tree, TREE_NODE));
    add_tree_nodes(arena, tree_part(tree, TREE_RIGHT), is_in_order, nodes);
}

DatumList structure_nodes(Arena *arena, const Datum *structure) {
    DatumList nodes = {0};
    const Datum *row = structure->shape->role == ROLE_GRAPH ? &structure->parts[GRAPH_NODES] : structure;
    if (structure->shape->role == ROLE_TREE)
        add_tree_nodes(arena, structure, false, &nodes);
    else
        for (int index = 0; index < row->count; index++) PUSH(arena, nodes, &row->parts[index]);
    return nodes;
}

DatumList nodes_in_order(Arena *arena, const Datum *structure) {
    DatumList nodes = {0};
    if (structure->shape->role != ROLE_TREE) return structure_nodes(arena, structure);
    add_tree_nodes(arena, structure, true, &nodes);
    return nodes;
}

int structure_levels(Arena *arena, const Datum *structure) {
    if (structure->shape->role != ROLE_TREE) return structure_nodes(arena, structure).count;
    if (!structure->whole) return 0;
    int left = structure_levels(arena, tree_part(structure, TREE_LEFT)),
        right = structure_levels(arena, tree_part(structure, TREE_RIGHT));
    return 1 + (left > right ? left : right);
}

static void add_structures(Arena *arena, Datum *datum, DatumList *found) {
    if (is_structure(datum))
        PUSH(arena, *found, datum);
    else
        for (int index = 0; index < datum->count; index++) add_structures(arena, &datum->parts[index], found);
}

DatumList structures_in(Arena *arena, Datum *input) {
    DatumList found = {0};
    add_structures(arena, input, &found);
    return found;
}

/* ---- Keys */

bool have_keys(DatumList nodes) {
    const Datum *key = nodes.count && nodes.items[0]->count ? nodes.items[0]->parts : NULL;
    return key && (key->shape->kind == SHAPE_STRING || (key->shape->letter && key->shape->letter != 'Z'));
}

int compare_keys(const Datum *one, const Datum *other) { return datum_compare(one->parts, other->parts); }

static void set_key(Arena *arena, const Domain *domain, Datum *key, int rank) {
    enum { LETTERS = 26 };
    if (key->shape->kind == SHAPE_STRING) {
        datum_set_whole(arena, domain, key, 1);
        key = key->parts;
    }
    if (is_real(key))
        key->real = rank;
    else
        key->whole = key->shape->letter != 'C' ? rank : rank < LETTERS ? 'a' + rank : 'A' + rank - LETTERS;
}

static bool is_taken(DatumList nodes, int index, int end) {
    if (is_sequence(nodes.items[index]->parts) && !nodes.items[index]->parts->count) return true;
    for (int other = 0; other < end; other++)
        if (other != index && !compare_keys(nodes.items[other], nodes.items[index])) return true;
    return false;
}

void make_distinct(Arena *arena, const Domain *domain, DatumList nodes, bool avoids_zero) {
    for (int index = 0, rank = avoids_zero; index < nodes.count && have_keys(nodes); index++)
        for (int end = index; rank <= INT8_MAX && is_taken(nodes, index, end); end = nodes.count)
            set_key(arena, domain, nodes.items[index]->parts, rank++);
}

/* ---- Settling */

void settle_edges(Datum *graph) {
    Datum *edges = &graph->parts[GRAPH_EDGES];
    uint64_t neighbours[LARGEST_STRUCTURE] = {0};
    int count = graph->parts[GRAPH_NODES].count, kept = 0;
    for (int index = 0; index < edges->count && count; index++) {
        Datum *ends = edges->parts[index].parts;
        int64_t from = ends[0].whole %= count, to = ends[1].whole %= count;
        if (from == to || neighbours[from] >> to & 1) continue;
        neighbours[from] |= 1ULL << to;
        if (!is_directed(graph)) neighbours[to] |= 1ULL << from;
        edges->parts[kept++] = edges->parts[index];
    }
    edges->count = kept;
}

static void settle_graph(Arena *arena, const Domain *domain, Datum *graph) {
    Datum *nodes = &graph->parts[GRAPH_NODES];
    if (nodes->count > LARGEST_STRUCTURE) nodes->count = LARGEST_STRUCTURE;
    make_distinct(arena, domain, structure_nodes(arena, graph), false);
    settle_edges(graph);
}

/* `earlier` is the argument before it, if that is a list of the same class. */
static void settle_knot(Datum *list, const Datum *earlier, Knots allowed) {
    Knots knot = knot_of(list) & allowed;
    int count = knot == KNOT_CYCLE ? list->count
                : knot && earlier  ? earlier->count
                                   : 0,
        first = knot == KNOT_CYCLE ? FIRST_OWN_KNOT : FIRST_SHARED_KNOT;
    list->whole = count ? first + (list->whole - first) % count : 0;
}

void settle_structures(Arena *arena, const Domain *domain, Datum *input, Knots allowed) {
    int count = 0;
    for (Datum *argument = input->parts; argument < input->parts + input->count; argument++) {
        if (argument->shape->role == ROLE_INDEX) argument->whole = count ? argument->whole % count : 0;
        bool follows_list = argument > input->parts && argument[-1].shape == argument->shape;
        FOR_EACH (structure, structures_in(arena, argument)) {
            if (structure->shape->role == ROLE_GRAPH) settle_graph(arena, domain, structure);
            if (structure->shape->role == ROLE_LIST)
                settle_knot(structure, follows_list ? argument - 1 : NULL,
                            structure == argument ? allowed : 0);
            count = structure_nodes(arena, structure).count;
        }
    }
}
