#include "harness/worker/worker.h"

void serve_explore(Worker *worker, const Request *request) { serve_compile(worker, request); }
