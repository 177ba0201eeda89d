#ifndef ASSAY_HARNESS_JUDGE_GRADE_WRAPPED_FORMULA_H
#define ASSAY_HARNESS_JUDGE_GRADE_WRAPPED_FORMULA_H

#include "harness/judge/grade/trial.h"

/* Whether the call returned just what a right formula does once its numerator has wrapped. */
bool is_wrapped_formula(const Trial *trial);

#endif
