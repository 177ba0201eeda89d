/* A report as plain text of bounded size, for the platforms that show one to a student. */
#ifndef ASSAY_HARNESS_REPORT_DIGEST_H
#define ASSAY_HARNESS_REPORT_DIGEST_H

#include "harness/report/quoting.h"

/* One test, or all those for which there was no room. */
typedef struct {
    const char *name, *text;
    double score, max_score;
    bool passed;
} DigestEntry;

typedef struct {
    /* The diagnostics, or the totals. */
    const char *overview;
    LIST(DigestEntry) entries;
    /* Of the full score, from 0 to 1. */
    double fraction;
} Digest;

/* Its texts, with an allowance for the keys around each entry, come to about `room` bytes at most. */
Digest digest_of(Arena *arena, const Report *report, size_t room);

#endif
