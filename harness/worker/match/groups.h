/* Some of a submission's files, checked as one program. */
#ifndef ASSAY_HARNESS_WORKER_MATCH_GROUPS_H
#define ASSAY_HARNESS_WORKER_MATCH_GROUPS_H

#include "harness/worker/match/claims.h"

typedef struct {
    /* One for each file. */
    bool *holds;
    /* NULL if there were too many files to go through. */
    Program *program;
} Group;

static inline bool compiles(const Group *group) {
    return group->program && !group->program->diagnostics.reported;
}

/* The roots and the files that they need. It has errors only if no other choice of files would mend them. */
Group group_from(const Claims *claims, OutlineList roots);

#endif
