/* Grades many submissions on several workers, streaming the reports in the order of the submissions. */
#ifndef ASSAY_HARNESS_JUDGE_GRADE_CLASS_H
#define ASSAY_HARNESS_JUDGE_GRADE_CLASS_H

#include "harness/judge/grade/suite.h"

enum { MOST_WORKERS = 256 };

typedef struct {
    long count;
    /* Called for each index in turn. The submission goes in `arena`. */
    Submission (*read)(void *state, long index, Arena *arena);
    /* The report lives in `arena`, which is cleared soon after; the only submission of a job may take the
     * arena over. Returning false ends the job. */
    bool (*deliver)(void *state, Report *report, Arena *arena);
    /* Called when no more reports are ready for now, and several times a second meanwhile. Returning false
     * ends the job. */
    bool (*pause)(void *state);
    bool keeps_sources;
    void *state;
} Roster;

/* Workers that are not running are started when needed, and are left running unless the job is cut short.
 * Returns false if memory ran out. */
bool grade_class(const Suite *suite, const Roster *roster, Process *workers, int worker_count);
/* Runs `work` in the "C" locale, whatever the host's is. Returns false if memory ran out. */
bool run_guarded(void (*work)(void *state), void *state);

#endif
