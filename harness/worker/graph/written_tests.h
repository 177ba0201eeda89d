/* Reads the tests that a student lays over a program graph. */
#ifndef ASSAY_HARNESS_WORKER_GRAPH_WRITTEN_TESTS_H
#define ASSAY_HARNESS_WORKER_GRAPH_WRITTEN_TESTS_H

#include "harness/protocol/flow.h"
#include "harness/worker/subject/subject.h"

/* `text` is a list of annotations, or the method's own file. Its faults become findings in the file after the
 * subject's last. */
void read_written_tests(Subject *subject, const Method *method, Bytes text, Flow *flow);

/* Answers REQUEST_GRAPH. */
void serve_graph(Worker *worker, const Request *request);

#endif
