/* An input as Java, as the parts of its writer share it. */
#ifndef ASSAY_HARNESS_JUDGE_EXPLORE_INPUT_JAVA_H
#define ASSAY_HARNESS_JUDGE_EXPLORE_INPUT_JAVA_H

#include "harness/judge/explore/datum.h"

typedef struct {
    Arena *arena;
    /* The statements that must come first, each after a space. */
    Buffer set_up;
    int node_count, holder_count;
    /* Whether some argument is a node of another or has a knot, so that every node needs a name. */
    bool names_all;
    /* The variables for the nodes of the latest structure. */
    TextList names;
} InputWriter;

/* ---- java.c */
void add_datum(InputWriter *writer, Buffer *text, const Datum *datum);

/* ---- structure_java.c */
/* For a datum with a role. */
const char *structure_java(InputWriter *writer, const Datum *datum);

#endif
