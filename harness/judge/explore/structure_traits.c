/* Gives a list, a tree or a graph one trait, by changing as little of it as is easy. A structure that has the
 * trait is left as it is, and that is also how a written test's is found to have it. */
#include "harness/judge/explore/traits.h"

#include "grammar/support/table.h"

enum { DIGIT_COUNT = 10 };

/* ---- Shapes */

/* A node with one child gives way to that child. */
static void make_full(Datum *tree) {
    while (tree->whole && tree_part(tree, TREE_LEFT)->whole != tree_part(tree, TREE_RIGHT)->whole)
        *tree = *tree_part(tree, tree_part(tree, TREE_LEFT)->whole ? TREE_LEFT : TREE_RIGHT);
    for (int side = TREE_LEFT; tree->whole && side <= TREE_RIGHT; side++) make_full(tree_part(tree, side));
}

static void build_complete(const Fitting *fitting, Datum *tree, DatumList subtrees, int place) {
    if (place >= subtrees.count) return;
    datum_set_whole(fitting->arena, fitting->domain, tree, 1);
    *tree_part(tree, TREE_NODE) = *tree_part(subtrees.items[place], TREE_NODE);
    build_complete(fitting, tree_part(tree, TREE_LEFT), subtrees, 2 * place + 1);
    build_complete(fitting, tree_part(tree, TREE_RIGHT), subtrees, 2 * place + 2);
}

static void make_complete(const Fitting *fitting, Datum *tree) {
    DatumList by_level = {0};
    if (tree->whole) PUSH(fitting->arena, by_level, tree);
    for (int next = 0; next < by_level.count; next++)
        for (int side = TREE_LEFT; side <= TREE_RIGHT; side++) {
            Datum *child = tree_part(by_level.items[next], side);
            if (child->whole) PUSH(fitting->arena, by_level, child);
        }
    Datum complete = datum_simplest(fitting->arena, fitting->domain, tree->shape);
    build_complete(fitting, &complete, by_level, 0);
    *tree = complete;
}

/* Returns how much room is left. */
static int prune(const Fitting *fitting, Datum *tree, int room) {
    if (!room) datum_set_whole(fitting->arena, fitting->domain, tree, 0);
    if (!tree->whole) return room;
    room = prune(fitting, tree_part(tree, TREE_LEFT), room - 1);
    return prune(fitting, tree_part(tree, TREE_RIGHT), room);
}

/* There are only so many digits, and 0 may be ruled out. The shape is then put right again. */
static void make_room_for_digits(const Fitting *fitting, Datum *structure) {
    if (structure_nodes(fitting->arena, structure).count < DIGIT_COUNT) return;
    if (structure->shape->role == ROLE_LIST) {
        structure->count = DIGIT_COUNT - 1;
        return;
    }
    prune(fitting, structure, DIGIT_COUNT - 1);
    if (fitting->traits & TRAIT(FULL)) make_full(structure);
    if (fitting->traits & TRAIT(COMPLETE)) make_complete(fitting, structure);
}

/* An edge is dropped if those before it lead from its end back to its start. */
static void make_acyclic(Datum *graph) {
    Datum *edges = &graph->parts[GRAPH_EDGES];
    uint64_t reached[LARGEST_STRUCTURE];
    int count = graph->parts[GRAPH_NODES].count, kept = 0;
    for (int node = 0; node < count; node++) reached[node] = 1ULL << node;
    for (int index = 0; index < edges->count; index++) {
        int64_t from = edges->parts[index].parts[0].whole, to = edges->parts[index].parts[1].whole;
        if (reached[to] >> from & 1) continue;
        for (int node = 0; node < count; node++)
            if (reached[node] >> from & 1) reached[node] |= reached[to];
        edges->parts[kept++] = edges->parts[index];
    }
    edges->count = kept;
    if (kept && graph->count > GRAPH_IS_DIRECTED) graph->parts[GRAPH_IS_DIRECTED].whole = true;
}

/* ---- Values */

static int64_t value_with(Trait trait, int64_t value, bool is_first, bool is_last) {
    switch (trait) {
    case TRAIT_NOT_NEGATIVE: return value < 0 ? -(value + 1) : value;
    case TRAIT_DIGITS: return value % DIGIT_COUNT;
    case TRAIT_BITS: return value % 2;
    case TRAIT_NO_ZERO_FIRST: return value || !is_first || is_last ? value : 1;
    case TRAIT_NO_ZERO_LAST: return value || !is_last || is_first ? value : 1;
    default: return value ? value : 1;
    }
}

static void change_values(DatumList nodes, Trait trait) {
    for (int index = 0; index < nodes.count && have_keys(nodes); index++) {
        Datum *key = nodes.items[index]->parts;
        if (is_quantity(key)) key->whole = value_with(trait, key->whole, !index, index == nodes.count - 1);
    }
}

static void make_keys_distinct(const Fitting *fitting, Datum *structure) {
    if (fitting->traits & TRAIT(DIGITS)) make_room_for_digits(fitting, structure);
    bool avoids_zero = fitting->traits & (TRAIT(NOT_ZERO) | TRAIT(NO_ZERO_FIRST) | TRAIT(NO_ZERO_LAST));
    make_distinct(fitting->arena, fitting->domain, nodes_in_order(fitting->arena, structure), avoids_zero);
}

/* ---- Orders. `direction` is 1 where the smallest key comes first, and -1 where the largest does. */

static void swap_nodes(Datum *one, Datum *other) {
    Datum moved = *one;
    *one = *other;
    *other = moved;
}

/* Nodes with equal keys keep their order, so the result owes nothing to the library's sort. */
static void sort_nodes(DatumList nodes, int direction) {
    for (int sorted = 1; sorted < nodes.count && have_keys(nodes); sorted++)
        for (int at = sorted; at > 0 && compare_keys(nodes.items[at - 1], nodes.items[at]) * direction > 0;
             at--)
            swap_nodes(nodes.items[at - 1], nodes.items[at]);
}

static void make_heap(Arena *arena, Datum *tree, int direction) {
    DatumList nodes = structure_nodes(arena, tree);
    if (!have_keys(nodes)) return;
    FOR_EACH (node, nodes)
        if (compare_keys(nodes.items[0], node) * direction > 0) swap_nodes(nodes.items[0], node);
    make_heap(arena, tree_part(tree, TREE_LEFT), direction);
    make_heap(arena, tree_part(tree, TREE_RIGHT), direction);
}

/* In a search tree, a node with an equal key on that side of it has it in its neighbour in `sorted`. All the
 * keys after the two are then raised by one. `first` is the place in `sorted` of the tree's first node. */
static void part_equal_keys(Datum *tree, int side, DatumList sorted, int first) {
    if (!tree->whole || !have_keys(sorted) || !is_quantity(sorted.items[0]->parts)) return;
    int own = first + tree_size(tree_part(tree, TREE_LEFT)), later = own + (side == TREE_RIGHT);
    if (tree_part(tree, side)->whole && !compare_keys(sorted.items[later - 1], sorted.items[later]))
        for (; later < sorted.count; later++) {
            Datum *key = sorted.items[later]->parts;
            key->whole += key->whole < datum_range(key).most;
        }
    part_equal_keys(tree_part(tree, TREE_LEFT), side, sorted, first);
    part_equal_keys(tree_part(tree, TREE_RIGHT), side, sorted, own + 1);
}

/* ---- Expressions, in which a leaf is an operand and any other node an operator */

static int child_count(const Datum *tree) {
    return (int)(tree_part(tree, TREE_LEFT)->whole + tree_part(tree, TREE_RIGHT)->whole);
}

static void add_nodes_with(Arena *arena, const Datum *tree, int children, DatumList *nodes) {
    if (!tree->whole) return;
    if (child_count(tree) == children) PUSH(arena, *nodes, tree_part(tree, TREE_NODE));
    for (int side = TREE_LEFT; side <= TREE_RIGHT; side++)
        add_nodes_with(arena, tree_part(tree, side), children, nodes);
}

/* A node that no example has with as many children gives way to one that its own values pick. */
static void use_written_nodes(const Fitting *fitting, Datum *tree) {
    if (!tree->whole) return;
    Arena *arena = fitting->arena;
    DatumList written = {0};
    FOR_EACH (example, fitting->examples)
        FOR_EACH (model, structures_in(arena, &example->parts[fitting->argument]))
            add_nodes_with(arena, model, child_count(tree), &written);
    Bytes own = datum_tape(arena, tree_part(tree, TREE_NODE));
    bool is_written = !written.count;
    FOR_EACH (node, written) is_written = is_written || bytes_equal(own, datum_tape(arena, node));
    if (!is_written)
        *tree_part(tree, TREE_NODE) =
            *datum_copy(arena, written.items[hash_bytes(own.bytes, own.size) % (unsigned)written.count]);
    for (int side = TREE_LEFT; side <= TREE_RIGHT; side++) use_written_nodes(fitting, tree_part(tree, side));
}

/* ---- */

void impose_on_structure(const Fitting *fitting, Datum *structure, Trait trait) {
    Arena *arena = fitting->arena;
    switch (trait) {
    case TRAIT_FULL: make_full(structure); return;
    case TRAIT_COMPLETE: make_complete(fitting, structure); return;
    case TRAIT_DISTINCT: make_keys_distinct(fitting, structure); return;
    case TRAIT_ASCENDING:
    case TRAIT_SEARCH_TREE: sort_nodes(nodes_in_order(arena, structure), 1); return;
    case TRAIT_DESCENDING: sort_nodes(nodes_in_order(arena, structure), -1); return;
    case TRAIT_EQUALS_RIGHT:
        part_equal_keys(structure, TREE_LEFT, nodes_in_order(arena, structure), 0);
        return;
    case TRAIT_EQUALS_LEFT:
        part_equal_keys(structure, TREE_RIGHT, nodes_in_order(arena, structure), 0);
        return;
    case TRAIT_MIN_HEAP: make_heap(arena, structure, 1); return;
    case TRAIT_MAX_HEAP: make_heap(arena, structure, -1); return;
    case TRAIT_WRITTEN_NODES: use_written_nodes(fitting, structure); return;
    case TRAIT_UNDIRECTED:
        if (is_directed(structure)) structure->parts[GRAPH_IS_DIRECTED].whole = false;
        settle_edges(structure);
        return;
    case TRAIT_ACYCLIC: make_acyclic(structure); return;
    default: change_values(structure_nodes(arena, structure), trait);
    }
}
