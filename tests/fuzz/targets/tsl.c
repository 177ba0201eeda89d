/* A reference, from its comments to libtcc; then its suite, compiled against a submission. That is the
 * input's last file, and so the reference itself if there is only one. */
#include "tests/fuzz/targets/front_end.h"

static void grade(Worker *worker, SourceFileList files, int alternative) {
    Assignment assignment = {.files = files, .alternative = alternative};
    serve_grade(worker, &(Request){.kind = REQUEST_GRADE, .assignments = {&assignment, 1, 1}});
    front_end_outcome(worker, files);
}

/* The worker aborts if libtcc rejects a unit. */
int fuzz_one(const char *input, size_t size) {
    Worker *worker = front_end_start();
    SourceFileList files = front_end_files(worker, (Bytes){input, size});
    Assignment reference = {.files = {files.items, 1, 1}};
    serve_reference(worker, &(Request){.kind = REQUEST_REFERENCE, .assignments = {&reference, 1, 1}});
    Outcome outcome = front_end_outcome(worker, reference.files);
    if (outcome.status != STATUS_PASSED) return 0;
    SuitePlan *suite = &worker->suite;
    *suite = outcome.suite;
    while (suite->cases.count && LAST(suite->cases).kind == CASE_EXPECTED_VALUE) suite->cases.count--;
    for (int index = 0; index < suite->alternatives.count; index++) grade(worker, reference.files, index + 1);
    suite->alternatives.count = 0;
    grade(worker, (SourceFileList){&LAST(files), 1, 1}, 0);
    return 0;
}
