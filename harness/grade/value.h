/* The values that a child recorded: reading them, comparing them, and writing them for people. */
#ifndef ASSAY_HARNESS_GRADE_VALUE_H
#define ASSAY_HARNESS_GRADE_VALUE_H

#include "harness/protocol/messages.h"
#include "runtime/record.h"

typedef struct {
    char tag;
    union {
        int64_t integer;
        double real;
        uint32_t node;
    };
} Cell;

typedef struct {
    NodeKind kind;
    Bytes name;
    uint32_t count;
    /* The units of a string or the elements of a primitive array, which may not be aligned. */
    const char *raw;
    /* An object has one more cell than it has fields: its text. */
    Cell *cells;
    Bytes *field_names;
} Node;

typedef struct {
    uint32_t root_count, node_count;
    Cell *roots;
    Node *nodes;
} Graph;

typedef struct {
    const Graph *graph;
    Cell cell;
} Value;

/* Returns NULL if the bytes are not a sound graph. */
const Graph *graph_read(Arena *arena, Bytes bytes);
Bytes take_text(Wire *wire);

static inline const Node *node_of(Value value) {
    return value.cell.tag == CELL_NODE ? &value.graph->nodes[value.cell.node] : NULL;
}
static inline Value root_of(const Graph *graph, uint32_t index) {
    return (Value){graph, graph->roots[index]};
}
static inline bool bytes_equal(Bytes first, Bytes second) {
    return first.size == second.size && (!first.size || memcmp(first.bytes, second.bytes, first.size) == 0);
}
static inline Bytes bytes_of(const char *text) { return (Bytes){text, strlen(text)}; }
Value element_of(Value value, uint32_t index);

/* ---- compare.c */
typedef enum { LIKENESS_SAME, LIKENESS_DIFFERENT, LIKENESS_UNKNOWN } Likeness;

typedef struct {
    Arena *arena;
    /* The reference's classes, and the names of those that stand for them in the submission. */
    const SuitePlan *suite;
    TextList partners;
    /* The same for the alternative that is compared with, if it is one. */
    TextList own_partners;
    /* Negative for the default. */
    double tolerance;
    /* In a scenario only an object's outside counts: its toString, or else the fields that are not private.
     */
    bool sees_outside_only;
    /* Set with LIKENESS_UNKNOWN: why there is no telling. */
    const char *obstacle;
} Comparer;

Likeness compare_values(Comparer *comparer, Value expected, Value found);
/* The name that the submission's class, or array of one, has in the reference. */
Bytes reference_name(const Comparer *comparer, TextList partners, Bytes name);

/* ---- difference.c */
/* Moves both values to their nearest parts that differ, and returns the path there, which may be empty. */
const char *narrow_to_difference(const Comparer *comparer, Value *expected, Value *found);

/* ---- render.c */
enum { LONGEST_RENDERING = 160 };

/* As Java would write it, cut short with `...` past about LONGEST_RENDERING bytes. */
const char *render_value(Arena *arena, Value value);
const char *render_roots(Arena *arena, const Graph *graph);
/* Any bytes as a quoted string. */
const char *render_text(Arena *arena, Bytes bytes);
/* A line of output, with `·` for a space, `→` for a tab, and `␍` and `⏎` for its end. */
const char *render_line(Arena *arena, Bytes line);
/* `java.util.Map$Entry` as `Entry`. */
Bytes simple_name(Bytes name);
/* Where two values that are too long to show first differ, or NULL. */
const char *render_difference(Comparer *comparer, Value expected, Value found);

#endif
