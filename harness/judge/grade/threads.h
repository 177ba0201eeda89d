/* Work that is shared among threads. */
#ifndef ASSAY_HARNESS_JUDGE_GRADE_THREADS_H
#define ASSAY_HARNESS_JUDGE_GRADE_THREADS_H

#include <stddef.h>

/* Calls `work` on each of the states at once, and waits for them all. The first runs on the calling thread. A
 * state whose thread cannot be started is passed over, so they must take their tasks from a common queue.
 * `count` is at least 1. */
void run_on_threads(void *(*work)(void *state), void *states, size_t state_size, int count);

#endif
