/* Which of a submission's files holds the answer to a question, or a class that is needed. */
#ifndef ASSAY_HARNESS_WORKER_MATCH_CLAIMS_H
#define ASSAY_HARNESS_WORKER_MATCH_CLAIMS_H

#include "harness/worker/match/match.h"

typedef struct {
    Subject *subject;
    /* The submission's files, and then its spares. Those before `usable` may be compiled. */
    Outline *files, *usable, *end;
    /* The file that the judge wants tried in place of the first choice, or NULL. */
    const Outline *preferred;
    /* Where files were selected, whether some test needs each one. Otherwise NULL. */
    const bool *is_used;
    /* The size of the subject's arena before any of them was checked again. */
    size_t first_size;
} Claims;

typedef LIST(const Outline *) OutlineList;

typedef struct {
    /* Several, where their claims are equal. */
    OutlineList files;
    /* Another file that may be meant instead, and whether that is so even if all of `files` compile. */
    const Outline *rival;
    bool is_undecided;
} AnswerFile;

bool shares_class(const Outline *file, const Outline *other);
Claims claims_of(Subject *subject);
AnswerFile find_answer(const Claims *claims, const TestedMethod *tested);
/* The file that `user` most likely means by a class of this name, or NULL. */
const Outline *find_class_file(const Claims *claims, const Outline *user, const char *name);
/* Names the file in the outcome as left out, and as a rival if the submission might do better with it. */
void set_aside(const Claims *claims, const Outline *file);

#endif
