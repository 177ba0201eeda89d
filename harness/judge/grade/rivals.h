/* Whether another of a student's files or classes would have done better than the one that was graded. */
#ifndef ASSAY_HARNESS_JUDGE_GRADE_RIVALS_H
#define ASSAY_HARNESS_JUDGE_GRADE_RIVALS_H

#include "harness/judge/grade/suite.h"

/* Moves the spares that hold what the `.java` files lack to the submission's files. Returns whether there
 * were any, in which case it must be graded again. */
bool adopt_spares(Arena *arena, Submission *submission, const Outcome *outcome);
/* Whether the report stands only if the run's rival with this index does no better. */
bool has_rival_to_try(const Run *run, const Report *report, int index);
/* Takes the outcome of a run with that rival, and leaves the report to a person if it did better. */
void weigh_rival(const Suite *suite, const Submission *submission, Run *run, Report *report, int index,
                 Outcome outcome);
void name_passed_over(Arena *arena, const Submission *submission, Report *report);

#endif
