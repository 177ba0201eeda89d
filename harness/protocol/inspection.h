/* The answer to REQUEST_INSPECT: what a reference's tests could reach, and the small mistakes that could be
 * made there. The outcome's sites are those of that code, with repeats, and its record is an Inspection. */
#ifndef ASSAY_HARNESS_PROTOCOL_INSPECTION_H
#define ASSAY_HARNESS_PROTOCOL_INSPECTION_H

#include "harness/protocol/messages.h"

#define COVERAGE_SITES (SITES(STATEMENT) | SITES(BRANCH) | SITES(DECISION))

typedef struct {
    /* The operator's name. */
    const char *kind;
    /* The code to show, and the part of it that is replaced. */
    Origin origin;
    Span edit;
    const char *replacement;
    /* The suite's methods that can reach it. */
    NumberList methods;
} Mutation;

typedef struct {
    LIST(Mutation) mutations;
    /* Right code never fails an `assert`, nor misses every label of a switch that lists a whole enum. */
    LIST(Origin) assertions, full_switches;
} Inspection;

void wire_inspection(Wire *wire, Inspection *inspection);

#endif
