/* Grades many submissions on several workers, streaming the reports in the order of the submissions. */
#ifndef ASSAY_HARNESS_GRADE_CLASS_H
#define ASSAY_HARNESS_GRADE_CLASS_H

#include "harness/grade/suite.h"

typedef struct {
    long count;
    /* Called for each index in turn. The submission goes in `arena`. */
    Submission (*read)(void *state, long index, Arena *arena);
    /* The report is valid only during the call. Returning false ends the job. */
    bool (*deliver)(void *state, const Report *report);
    /* Called when no more reports are ready for now. */
    void (*pause)(void *state);
    void *state;
} Roster;

/* Workers that are not running are started when needed, and all are left running. */
void grade_class(const Suite *suite, const Roster *roster, Process *workers, int worker_count);

#endif
