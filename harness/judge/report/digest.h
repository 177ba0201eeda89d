/* A report as plain text of bounded size, for the platforms that show one to a student. */
#ifndef ASSAY_HARNESS_JUDGE_REPORT_DIGEST_H
#define ASSAY_HARNESS_JUDGE_REPORT_DIGEST_H

#include "harness/judge/report/quoting.h"

/* One test, or all those for which there was no room. */
typedef struct {
    const char *name, *text;
    double score, max_score;
    /* If neither is set, it failed. */
    bool passed, needs_person;
} DigestEntry;

typedef struct {
    /* The diagnostics, or the totals. */
    const char *overview;
    LIST(DigestEntry) entries;
    /* Of the full score, from 0 to 1. Where a person must look, it is what has been earned so far. */
    double fraction;
} Digest;

/* Its texts, with an allowance for the keys around each entry, come to about `room` bytes at most. */
Digest digest_of(Arena *arena, const Report *report, size_t room);
/* The overview for a platform that shows a number even where there is no score. */
const char *provisional_overview(Arena *arena, const Report *report, const Digest *digest);
/* As `2 of 2`, or `? of 2` if it needs a person. */
const char *entry_points(Arena *arena, const DigestEntry *entry);

#endif
