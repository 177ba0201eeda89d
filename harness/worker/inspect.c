#include "harness/worker/worker.h"

void serve_inspect(Worker *worker, const Request *request) { serve_compile(worker, request); }
