/* `@Explore` in grading: inputs made once from the reference, and then a search of each submission that
 * passes them. */
#ifndef ASSAY_HARNESS_JUDGE_EXPLORE_GRADING_H
#define ASSAY_HARNESS_JUDGE_EXPLORE_GRADING_H

#include "harness/judge/grade/class.h"

/* Runs the reference in `worker`, which is started if need be and must never grade, since it has seen the
 * answers. If the suite cannot be used, returns NULL and a report that says why. */
Suite *suite_load(Arena *arena, Process *worker, const Submission *reference, const char *method_filter,
                  Report *failure);

/* The same where generated inputs only draft tests for a person. Where a suite would be refused for too
 * little evidence of what its inputs are, this guesses. */
Suite *suite_load_draft(Arena *arena, Process *worker, const Submission *reference, const char *method_filter,
                        Report *failure);

/* Grades the stream's submissions, and searches those that pass generated inputs. Returns false if memory ran
 * out. */
bool grade_class(const Suite *suite, const SubmissionStream *stream, Process *workers, int worker_count);

#endif
