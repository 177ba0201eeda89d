/* This writes a linked list, a tree or a graph as Java. Where a constructor takes the links, that is one
 * expression. Otherwise each node gets a variable, and statements join them:
 *
 *     ListNode n1 = new ListNode(0), n2 = new ListNode(1); n1.next = n2;
 *
 * Those go into the writer's set-up, and the expression is the first variable. */
#include "harness/judge/explore/input_java.h"

#include "harness/judge/explore/structure.h"

#include <ctype.h>

typedef struct {
    int from, to, side;
} Link;

typedef LIST(Link) LinkList;

/* Returns the number of the first node after this tree. */
static int add_tree_links(Arena *arena, const Datum *tree, Link above, LinkList *links) {
    if (!tree->whole) return above.to;
    int own = above.to;
    bool has_many = tree_part(tree, TREE_NODE)->shape->joining.has_many;
    if (own) PUSH(arena, *links, above);
    int next = add_tree_links(arena, tree_part(tree, TREE_LEFT), (Link){own, own + 1, 0}, links);
    return add_tree_links(arena, tree_part(tree, TREE_RIGHT),
                          has_many ? (Link){above.from, next, 0} : (Link){own, next, 1}, links);
}

static LinkList links_of(Arena *arena, const Datum *structure) {
    LinkList links = {0};
    ShapeRole role = structure->shape->role;
    if (role == ROLE_TREE) add_tree_links(arena, structure, (Link){0}, &links);
    for (int index = 1; role == ROLE_LIST && index < structure->count; index++)
        PUSH(arena, links, ((Link){index - 1, index, 0}));
    for (int index = 0; role == ROLE_GRAPH && index < structure->parts[GRAPH_EDGES].count; index++) {
        const Datum *ends = structure->parts[GRAPH_EDGES].parts[index].parts;
        for (int side = 0; side < 2 - is_directed(structure); side++)
            PUSH(arena, links, ((Link){(int)ends[0].whole, (int)ends[1].whole, side}));
    }
    return links;
}

static const char *expression_of(InputWriter *writer, const Datum *datum) {
    Buffer text = {.arena = writer->arena};
    add_datum(writer, &text, datum);
    return buffer_text(&text);
}

static const char *with_values(InputWriter *writer, const char *template, const Datum *node,
                               const char *first, const char *second) {
    const char *texts[FIRST_VALUE + MOST_VALUES] = {first, second};
    for (int index = 0; index < node->count; index++)
        texts[FIRST_VALUE + index] = expression_of(writer, &node->parts[index]);
    return fill_template(writer->arena, template, texts);
}

/* `names` has the text of each node that this one links to. */
static const char *making_of(InputWriter *writer, const Datum *node, int index, LinkList links,
                             TextList names) {
    const char *targets[] = {"null", "null"};
    FOR_EACH (link, links)
        if (link.from == index && node->shape->joining.is_nested) targets[link.side] = names.items[link.to];
    return with_values(writer, node->shape->joining.make, node, targets[0], targets[1]);
}

/* A node that is made from its links comes after them. */
static void declare(InputWriter *writer, DatumList nodes, LinkList links) {
    const Joining *joining = &nodes.items[0]->shape->joining;
    const char **names = writer->names.items;
    for (int index = 0; index < nodes.count; index++)
        names[index] = arena_format(writer->arena, "n%d", ++writer->node_count);
    buffer_format(&writer->set_up, " %s", joining->type);
    for (int count = 1; count <= nodes.count; count++) {
        int index = joining->is_nested ? nodes.count - count : count - 1;
        buffer_format(&writer->set_up, " %s = %s%c", names[index],
                      making_of(writer, nodes.items[index], index, links, writer->names),
                      count < nodes.count ? ',' : ';');
    }
    for (int index = 0; index < nodes.count; index++)
        buffer_add(&writer->set_up,
                   with_values(writer, joining->start, nodes.items[index], names[index], ""));
    FOR_EACH (link, links)
        buffer_add(&writer->set_up, fill_template(writer->arena, joining->links[link.side],
                                                  (const char *[]){names[link.from], names[link.to]}));
}

/* Gives each node its text in the writer's `names`. */
static void write_nodes(InputWriter *writer, const Datum *structure, bool needs_names) {
    DatumList nodes = structure_nodes(writer->arena, structure);
    LinkList links = links_of(writer->arena, structure);
    writer->names = (TextList){NEW_ARRAY(writer->arena, const char *, nodes.count), nodes.count, nodes.count};
    if (!nodes.count) return;
    const Joining *joining = &nodes.items[0]->shape->joining;
    if (needs_names || *joining->start || (links.count && !joining->is_nested))
        declare(writer, nodes, links);
    else
        for (int index = nodes.count - 1; index >= 0; index--)
            writer->names.items[index] = making_of(writer, nodes.items[index], index, links, writer->names);
}

/* A list with no node of its own is the very node that it leads to. */
static const char *knotted_java(InputWriter *writer, const Datum *list) {
    TextList earlier = writer->names;
    write_nodes(writer, list, true);
    const char *target = knot_of(list) == KNOT_CYCLE ? writer->names.items[list->whole - FIRST_OWN_KNOT]
                                                     : earlier.items[list->whole - FIRST_SHARED_KNOT];
    if (!list->count) return target;
    buffer_add(&writer->set_up, fill_template(writer->arena, list->parts->shape->joining.knot,
                                              (const char *[]){LAST(writer->names), target}));
    return writer->names.items[0];
}

/* ---- Holders */

static const char *declare_holder(InputWriter *writer, const char *type, const char *making) {
    int end = (int)strcspn(type, "<"), start = end;
    while (start && type[start - 1] != '.') start--;
    char *name = arena_format(writer->arena, "%.*s%d", end - start, type + start, ++writer->holder_count);
    for (char *letter = name; isupper((unsigned char)*letter); letter++)
        *letter = (char)tolower((unsigned char)*letter);
    if (name[0] == 'n' && isdigit((unsigned char)name[1])) name[0] = 'm';
    buffer_format(&writer->set_up, " %s %s = %s;", type, name, making);
    return name;
}

/* The object of a scenario is declared already, so its set-up follows it there. */
static const char *holder_java(InputWriter *writer, const Datum *holder) {
    Arena *arena = writer->arena;
    const Joining *joining = &holder->shape->joining;
    const char *variable = holder->shape->open;
    write_nodes(writer, holder->parts, strstr(joining->start, "#2"));
    TextList names = writer->names;
    if (!names.count) return arena_format(arena, "%s%s", joining->make, *variable ? ";" : "");
    const char *name = *variable ? variable : declare_holder(writer, joining->type, joining->make);
    buffer_add(&writer->set_up, fill_template(arena, joining->start,
                                              (const char *[]){name, names.items[0], LAST(names),
                                                               arena_format(arena, "%d", names.count)}));
    if (!*variable) return name;
    const char *text = arena_format(arena, "%s; setUp: {%s }", joining->make, buffer_text(&writer->set_up));
    writer->set_up.size = 0;
    return text;
}

static const char *filled_java(InputWriter *writer, const Datum *filled) {
    const Datum *calls = &filled->parts[1];
    const char *making = expression_of(writer, filled->parts);
    if (!calls->count) return making;
    const char *name = declare_holder(writer, filled->shape->joining.type, making);
    for (int index = 0; index < calls->count; index++)
        buffer_format(&writer->set_up, " %s%s", name, expression_of(writer, &calls->parts[index]));
    return name;
}

const char *structure_java(InputWriter *writer, const Datum *datum) {
    const Shape *shape = datum->shape;
    if (shape->role == ROLE_HOLDER) return holder_java(writer, datum);
    if (shape->role == ROLE_FILLED) return filled_java(writer, datum);
    if (knot_of(datum)) return knotted_java(writer, datum);
    if (shape->role == ROLE_INDEX)
        return datum->whole < writer->names.count ? writer->names.items[datum->whole] : "null";
    write_nodes(writer, datum, writer->names_all);
    if (!*shape->separator) return writer->names.count ? writer->names.items[0] : shape->close;
    Buffer text = {.arena = writer->arena};
    FOR_EACH (name, writer->names) buffer_format(&text, "%s%s", text.size ? shape->separator : "", name);
    return arena_format(writer->arena, "%s%s%s", shape->open, buffer_text(&text), shape->close);
}
