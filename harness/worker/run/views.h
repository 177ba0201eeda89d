/* What the reference's declarations say about how its values are to be compared. */
#ifndef ASSAY_HARNESS_WORKER_RUN_VIEWS_H
#define ASSAY_HARNESS_WORKER_RUN_VIEWS_H

#include "harness/worker/run/run.h"

/* Adds the fields and observers of each of the program's classes to the suite. */
void describe_views(Program *program, SuitePlan *suite);
void describe_orderings(Method *method, TestedMethod *tested);
void describe_steps(Program *program, Method *scenario, TestCase *test);

#endif
