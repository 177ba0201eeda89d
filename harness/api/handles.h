/* What stands behind the two opaque types of assay.h. */
#ifndef ASSAY_HARNESS_API_HANDLES_H
#define ASSAY_HARNESS_API_HANDLES_H

#include "harness/api/assay.h"
#include "harness/judge/explore/grading.h"

#include <pthread.h>
#include <stdatomic.h>

struct AssaySuite {
    Arena arena;
    const Suite *suite;
    Fingerprint fingerprint;
    AssayOptions options;
    /* The host, and each report: those point into the suite's memory. */
    atomic_int holders;
    /* It has been dismissed, and is waited for last, so that loading need not. */
    Process reference_worker;
    pthread_mutex_t lock;
    Process idle[MOST_WORKERS];
    int idle_count;
};

struct AssayReport {
    Report report;
    /* Where more of its texts go: `own_arena`, or for a report that is only lent, the job's. */
    Arena *arena;
    Arena own_arena;
    AssaySuite *suite;
};

/* ---- suite.c */
/* For `assay test`. Returns NULL if memory ran out. */
AssayReport *run_project_tests(const char *path, TextList provided, const AssayOptions *options);
void suite_release(AssaySuite *suite);
/* Fills in `count` workers: idle ones, and then ones that are yet to be started. */
void suite_borrow_workers(AssaySuite *suite, Process *workers, int count);
void suite_return_workers(AssaySuite *suite, Process *workers, int count);
Submission submission_of_sources(const char *name, const AssaySource *sources, int count,
                                 ReadOptions options);

/* ---- grade.c */
/* As assay_grade_class, for submissions that are in memory and all have this name. */
void grade_texts(AssaySuite *suite, const char *name, const SourceFileList *submissions, int count,
                 const AssayReceiver *receiver);

/* ---- fingerprint.c */
Fingerprint suite_fingerprint(Arena *arena, const Suite *suite, const char *method_filter);

/* ---- report.c */
/* An empty report that holds on to the suite. */
AssayReport *report_new(AssaySuite *suite);

#endif
