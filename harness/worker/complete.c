#include "harness/worker/worker.h"

void serve_complete(Worker *worker, const Request *request) { serve_compile(worker, request); }
