/* Whether another of a student's files or classes would have done better than the one that was graded. */
#ifndef ASSAY_HARNESS_JUDGE_GRADE_RIVALS_H
#define ASSAY_HARNESS_JUDGE_GRADE_RIVALS_H

#include "harness/judge/grade/suite.h"

/* Moves the spares that hold what the `.java` files lack to the submission's files. Returns whether there
 * were any, in which case it must be graded again. */
bool adopt_spares(Arena *arena, Submission *submission, const Outcome *outcome);

/* How one rival did. */
typedef struct {
    const char *name;
    double score;
    bool has_score, is_slow;
} RivalResult;

typedef LIST(RivalResult) RivalResultList;

/* Whether the run's next rival after these could change the report. */
bool has_rival_to_try(const Suite *suite, const Run *run, const Report *report, RivalResultList tried);
/* Takes the outcome of a run with the rival that has this index. */
RivalResult judge_rival(const Suite *suite, const Submission *submission, Run *run, int index,
                        Outcome outcome);
/* Once the score is final, leaves the report to a person if a rival did better. */
void weigh_rivals(Run *run, Report *report, RivalResultList tried);
void name_passed_over(Arena *arena, const Submission *submission, Report *report);

#endif
