/* The part of REQUEST_COMPLETE that is in starter.c. */
#ifndef ASSAY_HARNESS_WORKER_EDIT_COMPLETE_H
#define ASSAY_HARNESS_WORKER_EDIT_COMPLETE_H

#include "harness/worker/subject/worker.h"

void serve_starter(Worker *worker, const Request *request);

#endif
