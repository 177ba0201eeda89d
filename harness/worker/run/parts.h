/* A submission whose questions are separate programs. */
#ifndef ASSAY_HARNESS_WORKER_RUN_PARTS_H
#define ASSAY_HARNESS_WORKER_RUN_PARTS_H

#include "harness/worker/run/run.h"

/* The subject or the further part of it whose binding of this case counts. */
const Subject *part_with_case(const Subject *subject, int index);
/* Runs each part in turn, and gives one answer for them all. */
void execute_parts(Worker *worker, Subject *subject);

#endif
