/* How the nodes of a linked list, a tree or a graph are made and joined. The worker writes the Java that
 * builds a structure from a tape, and the judge writes the Java that is shown and graded with. Both fill in
 * the same templates, so the two build the same thing. */
#ifndef ASSAY_HARNESS_PROTOCOL_JOINING_H
#define ASSAY_HARNESS_PROTOCOL_JOINING_H

#include "harness/protocol/wire.h"

/* What a shape stands for in a structure. Each role is played by one of the ordinary kinds of shape. A
 * list, a tree or a graph with no nodes is written as its `close`. */
typedef enum {
    ROLE_NONE,
    /* A tuple of one node's values. It has the Joining. */
    ROLE_NODE,
    /* A sequence of nodes. As an argument, it may have a knot in the upper half of its length. */
    ROLE_LIST,
    /* A choice between nothing and a tuple of a node and two trees. Where a node has a list of children,
     * those are its first child and its next sibling. */
    ROLE_TREE,
    /* A tuple of a sequence of nodes, a sequence of pairs of indexes, and a boolean that makes those edges
     * directed. It lacks the boolean if the class itself adds each edge in both directions. With a
     * `separator` it stands for all its nodes, and otherwise for the first. */
    ROLE_GRAPH,
    /* A number that picks a node: of its graph, or as an argument, of the structure before it. */
    ROLE_INDEX,
    /* A tuple of a list or a tree, for an object whose fields are set to that. It has a Joining. As the
     * object of a scenario, it has the name of its variable for `open`. */
    ROLE_HOLDER,
    /* A tuple of a new object, and a sequence of calls that add to it. It has a Joining's `type`. */
    ROLE_FILLED
} ShapeRole;

/* The second is in nodes, each of which is compiled into every submission. */
enum { LONGEST_SEQUENCE = 200, LARGEST_STRUCTURE = 40 };

/* A list's last node may lead to one of its own, or to one of the list that is the argument before it. A knot
 * is the number of that node, counted from one of the first two here; or 0. */
enum { FIRST_OWN_KNOT = 1, FIRST_SHARED_KNOT = FIRST_OWN_KNOT + LARGEST_STRUCTURE };
enum { KNOT_CYCLE = 1, KNOT_SHARING = 2 };
typedef unsigned Knots;

/* In a template, `#0` and `#1` are two nodes, and `#2` onwards are values. */
enum { FIRST_VALUE = 2, MOST_VALUES = 8 };

typedef struct {
    /* The type of a variable for the object. */
    const char *type;
    /* The expression that makes it. If it `is_nested`, the two nodes are those that it links to. */
    const char *make;
    /* Statements that finish the object `#0`. A holder's have the first node as `#1`, the last as `#2`, and
     * their number as `#3`. */
    const char *start;
    /* Statements that link `#0` to `#1`: as the next, as the left and the right, or along an edge and back.
     */
    const char *links[2];
    /* For a list: the statement that makes `#1` the next of `#0` and does nothing else; or NULL if none can.
     */
    const char *knot;
    /* A node `has_many` if it keeps its children or neighbours in a collection. */
    bool is_nested, has_many;
} Joining;

void wire_joining(Wire *wire, Joining *joining);
const char *fill_template(Arena *arena, const char *template, const char *const *texts);

/* What the name of a field says of the nodes that it refers to. */
typedef enum {
    LINK_OTHER,
    LINK_NEXT,
    LINK_BACK,
    LINK_LEFT,
    LINK_RIGHT,
    LINK_LAST,
    LINK_NEIGHBOURS,
    LINK_CHILDREN
} LinkName;

LinkName link_named(const char *name);
/* Whether the name holds one of these words, in either case. They have spaces between them. */
bool name_mentions(const char *name, const char *words);

#endif
