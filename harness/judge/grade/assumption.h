/* The generated input that failed a test, and the `@Assume` that would rule it out. */
#ifndef ASSAY_HARNESS_JUDGE_GRADE_ASSUMPTION_H
#define ASSAY_HARNESS_JUDGE_GRADE_ASSUMPTION_H

#include "harness/judge/grade/report.h"

/* Sets `input` and `assumption` in the report's tests, once all searches are over. */
void note_failed_inputs(Arena *arena, const SuitePlan *plan, Report *report);

#endif
