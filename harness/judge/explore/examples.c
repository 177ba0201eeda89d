/* Reads the recorded arguments of a written test as an input of the search. The record has only the names of
 * fields to tell a structure's links by, and only their order to tell which is a node's key. */
#include "harness/judge/explore/traits.h"

enum { DEEPEST_EXAMPLE = 12 };

typedef LIST(Value) ValueList;

typedef struct {
    Arena *arena;
    const Domain *domain;
    /* The nodes of the latest structure. */
    ValueList nodes;
} ExampleReader;

static void read_value(ExampleReader *reader, Datum *datum, Value value, int depth);

static void set_whole(const ExampleReader *reader, Datum *datum, int64_t value) {
    datum_set_whole(reader->arena, reader->domain, datum, value);
}

static bool is_object(Value value) { return node_of(value) && node_of(value)->kind == NODE_OBJECT; }

static uint32_t element_count(Value value) {
    return node_of(value) && node_of(value)->kind < NODE_MAP ? node_of(value)->count : 0;
}

static Value field_of(Value object, uint32_t field) {
    return (Value){object.graph, node_of(object)->cells[field]};
}

static LinkName name_of_field(const ExampleReader *reader, Value object, uint32_t field) {
    Bytes name = node_of(object)->field_names[field];
    return link_named(arena_copy(reader->arena, name.bytes, name.size));
}

static int place_among(ValueList nodes, Value value) {
    for (int index = 0; index < nodes.count; index++)
        if (node_of(nodes.items[index]) == node_of(value)) return index;
    return -1;
}

/* A list's link may have any name but that of one that leads back. */
static Value link_of(const ExampleReader *reader, Value object, LinkName wanted) {
    for (uint32_t field = 0; field < node_of(object)->count; field++) {
        Value target = field_of(object, field);
        LinkName name = name_of_field(reader, object, field);
        if (is_object(target) && bytes_equal(node_of(target)->name, node_of(object)->name) &&
            (wanted == LINK_NEXT ? name != LINK_BACK : name == wanted))
            return target;
    }
    return (Value){object.graph, {.tag = CELL_NULL}};
}

static ValueList objects_in(const ExampleReader *reader, Value collection) {
    ValueList objects = {0};
    for (uint32_t index = 0; index < element_count(collection); index++)
        if (is_object(element_of(collection, index)))
            PUSH(reader->arena, objects, element_of(collection, index));
    return objects;
}

/* Its children or neighbours. */
static ValueList many_of(const ExampleReader *reader, Value object) {
    ValueList found = {0};
    for (uint32_t field = 0; field < node_of(object)->count && !found.count; field++)
        found = objects_in(reader, field_of(object, field));
    return found;
}

static bool fits(const Shape *shape, Value value) {
    if (shape->kind == SHAPE_NUMBER) return value.cell.tag == shape->letter;
    return shape->kind == SHAPE_STRING && node_of(value) && node_of(value)->kind == NODE_STRING;
}

/* Each of the node's values is the next field of its type. */
static void read_node(ExampleReader *reader, Datum *node, Value object) {
    uint64_t used = 0;
    for (int part = 0; part < node->count; part++)
        for (uint32_t field = 0; field < node_of(object)->count && field < 64; field++) {
            if (used >> field & 1 || !fits(node->parts[part].shape, field_of(object, field))) continue;
            used |= 1ULL << field;
            read_value(reader, &node->parts[part], field_of(object, field), 0);
            break;
        }
}

static void read_nodes(ExampleReader *reader, Datum *row) {
    set_whole(reader, row, reader->nodes.count);
    for (int index = 0; index < row->count; index++)
        read_node(reader, &row->parts[index], reader->nodes.items[index]);
}

/* Returns false, and leaves it out, if the structure has no room for it or has it already. */
static bool add_node(ExampleReader *reader, Value object) {
    if (!is_object(object) || reader->nodes.count == LARGEST_STRUCTURE ||
        place_among(reader->nodes, object) >= 0)
        return false;
    PUSH(reader->arena, reader->nodes, object);
    return true;
}

static void read_list(ExampleReader *reader, Datum *list, Value next, ValueList earlier) {
    while (place_among(earlier, next) < 0 && add_node(reader, next)) next = link_of(reader, next, LINK_NEXT);
    read_nodes(reader, list);
    if (place_among(reader->nodes, next) >= 0)
        list->whole = FIRST_OWN_KNOT + place_among(reader->nodes, next);
    if (place_among(earlier, next) >= 0) list->whole = FIRST_SHARED_KNOT + place_among(earlier, next);
}

/* `siblings` are those after it, where nodes have a list of children. */
static void read_tree(ExampleReader *reader, Datum *tree, Value object, ValueList siblings) {
    if (!add_node(reader, object)) return;
    set_whole(reader, tree, 1);
    read_node(reader, tree_part(tree, TREE_NODE), object);
    ValueList below[] = {many_of(reader, object), siblings};
    for (int side = 0; side < 2; side++) {
        Datum *subtree = tree_part(tree, TREE_LEFT + side);
        if (!tree_part(tree, TREE_NODE)->shape->joining.has_many)
            read_tree(reader, subtree, link_of(reader, object, side ? LINK_RIGHT : LINK_LEFT), siblings);
        else if (below[side].count)
            read_tree(reader, subtree, below[side].items[0],
                      (ValueList){below[side].items + 1, below[side].count - 1, 0});
    }
}

static void read_graph(ExampleReader *reader, Datum *graph, Value value) {
    Datum *edges = &graph->parts[GRAPH_EDGES];
    add_node(reader, value);
    FOR_EACH (object, objects_in(reader, value)) add_node(reader, object);
    for (int from = 0; from < reader->nodes.count; from++)
        FOR_EACH (neighbour, many_of(reader, reader->nodes.items[from])) {
            add_node(reader, neighbour);
            if (place_among(reader->nodes, neighbour) < 0) continue;
            set_whole(reader, edges, edges->count + 1);
            edges->parts[edges->count - 1].parts[0].whole = from;
            edges->parts[edges->count - 1].parts[1].whole = place_among(reader->nodes, neighbour);
            if (graph->count > GRAPH_IS_DIRECTED &&
                place_among(many_of(reader, neighbour), reader->nodes.items[from]) < 0)
                graph->parts[GRAPH_IS_DIRECTED].whole = true;
        }
    read_nodes(reader, &graph->parts[GRAPH_NODES]);
    settle_edges(graph);
}

/* A tree that was cut short would seem to lack traits that it has. */
static void read_structure(ExampleReader *reader, Datum *structure, Value value) {
    ValueList earlier = reader->nodes;
    ShapeRole role = structure->shape->role;
    reader->nodes = (ValueList){0};
    if (role == ROLE_LIST) read_list(reader, structure, value, earlier);
    if (role == ROLE_GRAPH) read_graph(reader, structure, value);
    if (role == ROLE_TREE) read_tree(reader, structure, value, (ValueList){0});
    if (role == ROLE_TREE && reader->nodes.count == LARGEST_STRUCTURE) set_whole(reader, structure, 0);
}

static void read_holder(ExampleReader *reader, Datum *holder, Value value) {
    for (uint32_t field = 0; is_object(value) && field < node_of(value)->count; field++)
        if (is_object(field_of(value, field)) && name_of_field(reader, value, field) != LINK_LAST) {
            read_structure(reader, holder->parts, field_of(value, field));
            return;
        }
}

static void read_choice(ExampleReader *reader, Datum *choice, Value value, int depth) {
    const Node *node = node_of(value);
    bool is_constant = node && node->kind == NODE_ENUM;
    const char *word = is_constant                   ? render_value(reader->arena, value)
                       : value.cell.tag == CELL_NULL ? "null"
                                                     : "";
    for (int index = 0; *word && index < choice->shape->parts.count; index++) {
        const char *own = shape_part(reader->domain, choice->shape, index)->open, *dot = strrchr(own, '.');
        if (strcmp(dot ? dot + 1 : own, word) == 0) set_whole(reader, choice, index);
    }
    read_value(reader, choice->parts, value, depth + 1);
}

/* A collection's tuple only stands round its elements. */
static void read_value(ExampleReader *reader, Datum *datum, Value value, int depth) {
    const Shape *shape = datum->shape;
    if (depth > DEEPEST_EXAMPLE || shape->role == ROLE_FILLED) return;
    if (is_structure(datum)) {
        read_structure(reader, datum, value);
    } else if (shape->role == ROLE_HOLDER) {
        read_holder(reader, datum, value);
    } else if (shape->role == ROLE_INDEX) {
        set_whole(reader, datum, place_among(reader->nodes, value));
    } else if (shape->kind == SHAPE_CHOICE) {
        read_choice(reader, datum, value, depth);
    } else if (shape->kind == SHAPE_NUMBER) {
        if (fits(shape, value)) datum->whole = value.cell.integer;
    } else if (is_sequence(datum)) {
        set_whole(reader, datum, element_count(value));
        for (int index = 0; index < datum->count; index++)
            read_value(reader, &datum->parts[index], element_of(value, (uint32_t)index), depth + 1);
    } else if (is_object(value)) {
        read_node(reader, datum, value);
    } else if (datum->count == 1) {
        read_value(reader, datum->parts, value, depth + 1);
    }
}

Datum *datum_of_arguments(Arena *arena, const Domain *domain, const Graph *arguments) {
    ExampleReader reader = {arena, domain, {0}};
    Datum *input = NEW(arena, Datum);
    *input = datum_simplest(arena, domain, &domain->shapes.items[0]);
    for (int index = 0; index < input->count && (uint32_t)index < arguments->root_count; index++)
        read_value(&reader, &input->parts[index], root_of(arguments, (uint32_t)index), 0);
    return input;
}
