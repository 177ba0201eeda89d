/* A worker in the fuzzer's own process, which does all but fork. */
#ifndef ASSAY_TESTS_FUZZ_TARGETS_FRONT_END_H
#define ASSAY_TESTS_FUZZ_TARGETS_FRONT_END_H

#include "harness/worker/run/run.h"
#include "tests/fuzz/targets/target.h"

/* The worker, cleared of the last input. */
Worker *front_end_start(void);
/* The input's files, between which stand form feeds. */
SourceFileList front_end_files(Worker *worker, Bytes input);
/* Takes the worker's answer as a judge would, and requires that its places lie within the files. */
Outcome front_end_outcome(Worker *worker, SourceFileList files);

#endif
