/* Has the condition of an `@Accept` tried, in a worker of its own that never runs a submission. */
#ifndef ASSAY_HARNESS_JUDGE_GRADE_ARBITER_H
#define ASSAY_HARNESS_JUDGE_GRADE_ARBITER_H

#include "harness/judge/grade/suite.h"

typedef struct {
    bool is_accepted;
    /* Why the condition came to no decision, or NULL. */
    const char *obstacle;
    Shortage shortage;
} Ruling;

/* Each as ANSWERS_FILE holds it. */
typedef LIST(Bytes) AnswersList;

/* NULL if no method has a condition. Its worker is started when first needed, and lasts as long as the arena.
 */
Arbiter *arbiter_new(Arena *arena, const SuitePlan *plan);
/* One ruling for each of these answers to the case. Several threads may ask at once. */
Ruling *arbiter_rule(const Suite *suite, Arena *arena, const TestCase *each, AnswersList answers);
/* What has kept it from any ruling so far. Only for a suite that no other thread has yet. */
Shortage arbiter_shortage(const Suite *suite);

#endif
