#include "harness/worker/worker.h"

void serve_graph(Worker *worker, const Request *request) { serve_compile(worker, request); }
