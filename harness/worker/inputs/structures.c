/* This gives linked lists, trees, graphs and their holders their shapes, and writes the Java that builds each
 * from a tape. The shapes are of the ordinary kinds, so the search changes, traces and shrinks a structure as
 * it does any input. They leave no way to say a `prev` that disagrees with a `next`, and only a knot gives a
 * list a cycle.
 *
 * Each builder lists the nodes that it makes in NODES, a parent before its children. A holder takes its last
 * node and its size from there, and a later argument may pick a node from there. */
#include "harness/worker/inputs/nodes.h"

#define START_NODES NODES " = new java.util.ArrayList<>();"
#define NEXT_NUMBER "assay.Inputs.nextInt()"

static const char *filled(Shaper *shaper, const char *template, const char *first, const char *second) {
    static const char *const values[MOST_VALUES] = {"value0", "value1", "value2", "value3",
                                                    "value4", "value5", "value6", "value7"};
    const char *texts[FIRST_VALUE + MOST_VALUES] = {first, second};
    memcpy(texts + FIRST_VALUE, values, sizeof values);
    return fill_template(shaper->arena, template, texts);
}

static Shape shape_with(Shaper *shaper, ShapeKind kind, ShapeRole role, const int *parts, int count) {
    Shape shape = {kind, 0, "", "", "", .role = role};
    for (int index = 0; index < count; index++) PUSH(shaper->arena, shape.parts, parts[index]);
    return shape;
}

static int add_sequence(Shaper *shaper, ShapeRole role, int part) {
    return add_shape(shaper, shape_with(shaper, SHAPE_SEQUENCE, role, &part, 1));
}

static int add_index(Shaper *shaper) {
    return add_shape(shaper, (Shape){SHAPE_NUMBER, 'I', "", "", "", .role = ROLE_INDEX});
}

static int node_shape(Shaper *shaper, const Anatomy *anatomy) {
    Shape node = shape_with(shaper, SHAPE_TUPLE, ROLE_NODE, NULL, 0);
    node.joining = anatomy->joining;
    FOR_EACH (type, anatomy->parts) {
        PUSH(shaper->arena, node.parts, plain_shape_of(shaper, type));
        if (LAST(node.parts) < 0) return -1;
    }
    if (!shaper->domain.has_structures)
        buffer_add(&shaper->fixtures, "\nstatic java.util.List<Object> " NODES ";");
    shaper->domain.has_structures = true;
    shaper->domain.omissions |= OMITS_CYCLES;
    return add_shape(shaper, node);
}

/* Statements that read one node into `node`. `reading` is a call that reads what it links to, so many times.
 */
static const char *node_code(Shaper *shaper, int index, const char *reading, int link_count) {
    const Shape *node = &shaper->domain.shapes.items[index];
    const Joining *joining = &node->joining;
    Buffer code = {.arena = shaper->arena};
    buffer_add(&code, "int place = " NODES ".size(); " NODES ".add(null);");
    for (int value = 0; value < node->parts.count; value++)
        buffer_format(&code, " var value%d = input%d();", value, node->parts.items[value]);
    for (int side = 0; side < link_count; side++)
        buffer_format(&code, " %s link%d = %s;", joining->type, side, reading);
    buffer_format(&code, " %s node = %s;%s " NODES ".set(place, node);", joining->type,
                  filled(shaper, joining->make, "link0", "link1"),
                  filled(shaper, joining->start, "node", ""));
    for (int side = 0; side < link_count; side++)
        buffer_format(&code, " if (link%d != null) {%s }", side,
                      filled(shaper, joining->links[side], "node", side ? "link1" : "link0"));
    return buffer_text(&code);
}

static int list_shape(Shaper *shaper, const Joining *joining, int node) {
    int list = add_sequence(shaper, ROLE_LIST, node);
    buffer_format(&shaper->fixtures,
                  "\nstatic %s rest%d(int count) { if (count <= 0) return null; %s return node; }"
                  "\nstatic %s input%d() { " START_NODES " return rest%d(" NEXT_NUMBER "); }",
                  joining->type, list,
                  node_code(shaper, node, arena_format(shaper->arena, "rest%d(count - 1)", list), 1),
                  joining->type, list, list);
    return list;
}

static void add_knot_fixture(Shaper *shaper, Buffer *fixtures, int list, const Joining *joining) {
    buffer_format(fixtures,
                  "\nstatic %s knottedInput%d() { int knot = assay.Inputs.upperHalfOfNext();"
                  " var earlier = " NODES "; var first = input%d(); if (knot == 0) return first;"
                  " var target = (%s) (knot < %d ? " NODES ".get(knot - %d) : earlier.get(knot - %d));"
                  " if (first == null) return target; var last = (%s) " NODES ".getLast();%s return first; }",
                  joining->type, list, list, joining->type, FIRST_SHARED_KNOT, FIRST_OWN_KNOT,
                  FIRST_SHARED_KNOT, joining->type, filled(shaper, joining->knot, "last", "target"));
}

/* Lists of two classes get no knots, and nor do those of which an argument picks a node. */
const char *knot_fixtures(Shaper *shaper, NumberList arguments) {
    const Shape *shapes = shaper->domain.shapes.items;
    Buffer fixtures = {.arena = shaper->arena};
    Knots knots = KNOT_CYCLE;
    int list = -1;
    for (int index = 0; index < arguments.count; index++) {
        int shape = arguments.items[index];
        if (shapes[shape].role == ROLE_INDEX ||
            (shapes[shape].role == ROLE_LIST && list >= 0 && shape != list))
            return "";
        if (shapes[shape].role != ROLE_LIST) continue;
        if (index && arguments.items[index - 1] == shape) knots |= KNOT_SHARING;
        list = shape;
    }
    const Joining *joining = list < 0 ? NULL : &shapes[shapes[list].parts.items[0]].joining;
    if (!joining || !joining->knot) return "";
    shaper->domain.knots = knots;
    add_knot_fixture(shaper, &fixtures, list, joining);
    return buffer_text(&fixtures);
}

/* The root has no parent to give its siblings to, so it takes them as children. */
static const char *family_code(Shaper *shaper, const Joining *joining, int node, int tree) {
    const char *code = node_code(shaper, node, NULL, 0);
    buffer_format(&shaper->fixtures,
                  "\nstatic void children%d(%s parent) { while (" NEXT_NUMBER
                  " != 0) { %s%s children%d(node); } }",
                  tree, joining->type, code, filled(shaper, joining->links[0], "parent", "node"), tree);
    return arena_format(shaper->arena, "%s children%d(node); children%d(node);", code, tree, tree);
}

static int tree_shape(Shaper *shaper, const Joining *joining, int node) {
    int tree = add_shape(shaper, (Shape){0}),
        ways[] = {add_shape(shaper, shape_with(shaper, SHAPE_TUPLE, ROLE_NONE, NULL, 0)), 0};
    ways[1] = add_shape(shaper, shape_with(shaper, SHAPE_TUPLE, ROLE_NONE, (int[]){node, tree, tree}, 3));
    shaper->domain.shapes.items[tree] = shape_with(shaper, SHAPE_CHOICE, ROLE_TREE, ways, COUNT_OF(ways));
    const char *code = joining->has_many
                           ? family_code(shaper, joining, node, tree)
                           : node_code(shaper, node, arena_format(shaper->arena, "rest%d()", tree), 2);
    buffer_format(&shaper->fixtures,
                  "\nstatic %s rest%d() { if (" NEXT_NUMBER " == 0) return null; %s return node; }"
                  "\nstatic %s input%d() { " START_NODES " return rest%d(); }",
                  joining->type, tree, code, joining->type, tree, tree);
    return tree;
}

/* Its fixture `graph7()` leaves the graph in NODES. */
static int add_graph(Shaper *shaper, const Joining *joining, int node) {
    int end = add_index(shaper), parts[3] = {add_sequence(shaper, ROLE_NONE, node)};
    parts[1] =
        add_sequence(shaper, ROLE_NONE,
                     add_shape(shaper, shape_with(shaper, SHAPE_TUPLE, ROLE_NONE, (int[]){end, end}, 2)));
    parts[2] = shape_of(shaper, TYPE_OF(BOOLEAN));
    bool may_be_directed = *joining->links[1];
    int graph = add_shape(shaper, shape_with(shaper, SHAPE_TUPLE, ROLE_GRAPH, parts, 2 + may_be_directed));
    buffer_format(
        &shaper->fixtures,
        "\nstatic void graph%d() { " START_NODES " for (int left = " NEXT_NUMBER "; left > 0; left--) { %s }"
        " int[] ends = new int[2 * " NEXT_NUMBER "];"
        " for (int at = 0; at < ends.length; at++) ends[at] = " NEXT_NUMBER "; boolean isDirected = %s;"
        " for (int at = 0; at < ends.length; at += 2) {"
        " var from = (%s) " NODES ".get(ends[at]); var to = (%s) " NODES ".get(ends[at + 1]);"
        "%s if (!isDirected) {%s } } }",
        graph, node_code(shaper, node, NULL, 0), may_be_directed ? NEXT_NUMBER " != 0" : "false",
        joining->type, joining->type, filled(shaper, joining->links[0], "from", "to"),
        filled(shaper, joining->links[1], "from", "to"));
    return graph;
}

static int graph_shape(Shaper *shaper, const Joining *joining, int node) {
    int graph = add_graph(shaper, joining, node);
    buffer_format(&shaper->fixtures,
                  "\nstatic %s input%d() { graph%d(); return " NODES ".isEmpty() ? null : (%s) " NODES
                  ".get(0); }",
                  joining->type, graph, graph, joining->type);
    return graph;
}

int whole_graph_shape(Shaper *shaper, Type *element, const char *open, const char *close) {
    Anatomy anatomy = shaper->is_plain ? (Anatomy){0} : anatomy_of_node(shaper, element);
    int node = anatomy.role == ROLE_GRAPH ? node_shape(shaper, &anatomy) : -1;
    if (node < 0) return -1;
    int graph = add_graph(shaper, &anatomy.joining, node);
    Shape *shape = &shaper->domain.shapes.items[graph];
    shape->open = open;
    shape->separator = ", ";
    shape->close = close;
    const char *raw = raw_text(shaper, element);
    buffer_format(&shaper->fixtures,
                  "\nstatic %s[] input%d() { graph%d(); return " NODES ".toArray(new %s[0]); }", raw, graph,
                  graph, raw);
    return graph;
}

/* ---- Holders */

int holder_shape(Shaper *shaper, Type *type) {
    Anatomy anatomy = anatomy_of_holder(shaper, type);
    int structure = anatomy.role ? structure_shape(shaper, anatomy.parts.items[0]) : -1;
    if (structure < 0) return -1;
    Shape shape = shape_with(shaper, SHAPE_TUPLE, ROLE_HOLDER, &structure, 1);
    shape.joining = anatomy.joining;
    int holder = add_shape(shaper, shape);
    const char *last =
        arena_format(shaper->arena, "(%s) " NODES ".getLast()", type_text(shaper, anatomy.parts.items[0]));
    buffer_format(&shaper->fixtures,
                  "\nstatic %s input%d() { var first = input%d(); %s holder = %s;"
                  " if (first != null) {%s } return holder; }",
                  shape.joining.type, holder, structure, shape.joining.type, shape.joining.make,
                  fill_template(shaper->arena, shape.joining.start,
                                (const char *[]){"holder", "first", last, NODES ".size()"}));
    return holder;
}

static int filled_shape(Shaper *shaper, Type *type) {
    MethodList adders = adding_methods(shaper, type);
    Omissions before = shaper->domain.omissions;
    int parts[2] = {adders.count ? plain_shape_of(shaper, type) : -1};
    if (parts[0] < 0) return -1;
    shaper->domain.omissions &= before | ~OMITS_CHANGED_OBJECTS;
    shaper->domain.omissions |= OMITS_REMOVALS;
    shaper->is_plain = true;
    const char *loop = NULL;
    parts[1] = calls_shape(shaper, type, adders, "holder", "", &loop);
    shaper->is_plain = false;
    if (parts[1] < 0) return -1;
    Shape shape = shape_with(shaper, SHAPE_TUPLE, ROLE_FILLED, parts, 2);
    shape.joining.type = type_text(shaper, type);
    int index = add_shape(shaper, shape);
    buffer_format(&shaper->fixtures, "\nstatic %s input%d() { %s holder = input%d(); %s return holder; }",
                  shape.joining.type, index, shape.joining.type, parts[0], loop);
    return index;
}

int structure_shape(Shaper *shaper, Type *type) {
    Anatomy anatomy = anatomy_of_node(shaper, type);
    int node = anatomy.role ? node_shape(shaper, &anatomy) : -1;
    if (node < 0) {
        int holder = holder_shape(shaper, type);
        return holder < 0 ? filled_shape(shaper, type) : holder;
    }
    int index = anatomy.role == ROLE_LIST   ? list_shape(shaper, &anatomy.joining, node)
                : anatomy.role == ROLE_TREE ? tree_shape(shaper, &anatomy.joining, node)
                                            : graph_shape(shaper, &anatomy.joining, node);
    shaper->domain.shapes.items[index].close = arena_format(shaper->arena, "(%s) null", anatomy.joining.type);
    return index;
}

/* ---- A second parameter with the class of a structure's nodes */

typedef enum { RELATION_APART, RELATION_MEMBER, RELATION_NEWCOMER } Relation;

static const char wholes[] = "head root list tree";

static const char *name_at(const Method *method, int index) {
    return method->member->variables.items[index]->name->text;
}

static int count_alike(const Method *method, int index) {
    int count = 0;
    FOR_EACH (type, method->parameters) count += type->symbol == method->parameters.items[index]->symbol;
    return count;
}

/* `append(head, node)` and `insertAfter(previous, node)` take a node that is in no list yet. In
 * `insertAfter(head, node, value)` it is the place. */
static bool is_newcomer(const Method *method, int index, ShapeRole role) {
    const char *action = method->name->text, *name = name_at(method, index);
    int count = method->parameters.count;
    bool is_place =
        name_mentions(action, "after before") && (index < count - 1 || count_alike(method, index) < count);
    return name_mentions(name, "new") ||
           (name_mentions(action, "add insert append prepend push enqueue attach") &&
            name_mentions(name, "node") && !is_place && role != ROLE_GRAPH);
}

/* As in `push(node, head)`. */
static bool is_early_newcomer(const Method *method, int index, ShapeRole role) {
    for (int later = index + 1; later < method->parameters.count; later++)
        if (method->parameters.items[later]->symbol == method->parameters.items[index]->symbol &&
            name_mentions(name_at(method, later), wholes))
            return !name_mentions(name_at(method, index), wholes) && is_newcomer(method, index, role);
    return false;
}

/* `same(p, q)`, `concat(head, rest)` and `isSubtree(root, subRoot)` take two structures, and
 * `ancestor(root, p, q)` one and two of its nodes. */
static Relation relation_of(const Method *method, int whole, int later, ShapeRole role) {
    const char *second = name_at(method, later);
    if (is_newcomer(method, later, role)) return RELATION_NEWCOMER;
    if (name_mentions(second, wholes) || name_mentions(second, "other sub copy clone graph pattern"))
        return RELATION_APART;
    if (role == ROLE_GRAPH) return RELATION_MEMBER;
    bool takes_pair =
        count_alike(method, later) == 2 &&
        name_mentions(method->name->text, "same equal identical concat append merge zip interleave");
    return !takes_pair && name_mentions(name_at(method, whole), wholes) ? RELATION_MEMBER : RELATION_APART;
}

/* The node class of a parameter that is a structure, holds one, or lists a graph. */
static Type *node_type_of(Shaper *shaper, Type *type, ShapeRole *role) {
    Type *inner = type->kind == TYPE_ARRAY ? type->element
                  : type->symbol && is_jdk(type->symbol->file) && type->arguments.count == 1
                      ? type->arguments.items[0]
                      : NULL;
    *role = anatomy_of_node(shaper, inner ? inner : type).role;
    return !inner ? (*role ? type : NULL) : *role == ROLE_GRAPH ? inner : NULL;
}

/* An input on which there is no such node, or two arguments are one node of a tree, is given up. */
static int member_shape(Shaper *shaper, Type *type, ShapeRole role) {
    int member = add_index(shaper);
    shaper->domain.omissions |= OMITS_STRANGERS;
    const char *text = type_text(shaper, type);
    buffer_format(&shaper->fixtures,
                  "\nstatic %s input%d() { return (%s) java.util.Objects.requireNonNull(" NODES ".%s); }",
                  text, member, text,
                  role == ROLE_GRAPH ? "get(" NEXT_NUMBER ")" : "set(" NEXT_NUMBER ", null)");
    return member;
}

static bool makes_nodes(const Shaper *shaper, int index, bool *is_seen) {
    if (is_seen[index]) return false;
    is_seen[index] = true;
    FOR_EACH (part, shaper->domain.shapes.items[index].parts)
        if (makes_nodes(shaper, part, is_seen)) return true;
    return shaper->domain.shapes.items[index].role == ROLE_NODE;
}

int parameter_shape(Shaper *shaper, const Method *method, int index, int *whole) {
    Type *type = method->parameters.items[index];
    ShapeRole role = ROLE_NONE;
    Type *node = *whole < 0 ? NULL : node_type_of(shaper, method->parameters.items[*whole], &role);
    Relation relation =
        node && node->symbol == type->symbol ? relation_of(method, *whole, index, role) : RELATION_APART;
    if (relation == RELATION_MEMBER) return member_shape(shaper, type, role);
    if (relation == RELATION_NEWCOMER ||
        (node_type_of(shaper, type, &role) == type && is_early_newcomer(method, index, role)))
        return plain_shape_of(shaper, type);
    int shape = shape_of(shaper, type);
    if (shape >= 0 && makes_nodes(shaper, shape, NEW_ARRAY(shaper->arena, bool, shaper->domain.shapes.count)))
        *whole = index;
    return shape;
}
