/* The part of REQUEST_COMPLETE that is in starter.c. */
#ifndef ASSAY_HARNESS_WORKER_EDIT_COMPLETE_H
#define ASSAY_HARNESS_WORKER_EDIT_COMPLETE_H

#include "harness/worker/subject/subject.h"

void serve_starter(Worker *worker, const Request *request);

/* Answers REQUEST_COMPLETE. */
void serve_complete(Worker *worker, const Request *request);

#endif
