/* A worker process, as the judge sees it. */
#ifndef ASSAY_HARNESS_JUDGE_GRADE_PROCESS_H
#define ASSAY_HARNESS_JUDGE_GRADE_PROCESS_H

#include "harness/protocol/messages.h"

#include <sys/types.h>

/* All zero is a worker that is not running. */
typedef struct {
    pid_t id;
    int socket;
    /* If it could not be started, whether the host is the cause. */
    Shortage shortage;
    bool knows_suite;
    /* The identity of the provided files that it has, or 0. */
    unsigned long provided;
} Process;

/* Starts the worker program, which is looked for beside the file that this code is in and then where `make
 * install` puts it. Only a worker that `has_streams` shares the standard streams. Returns NULL, or why it
 * could not start. */
const char *process_start(Process *process, Arena *arena, bool has_streams);
/* The same for the tracer or the solver. */
const char *process_start_program(Process *process, Arena *arena, const char *name, bool has_streams);
/* From now on each leads a process group of its own, so that it can be paused with its children. */
void process_use_groups(void);
/* Starts the worker if need be, and sends a message that has no answer. A failure shows at the next request.
 */
void process_tell(Process *process, Arena *arena, const Buffer *message);
bool process_send(Process *process, Arena *arena, Request *request);
/* Tells it to end without waiting for that; process_stop must still follow. */
void process_dismiss(const Process *process);
/* Waits for it to end, so that its CPU time is counted. */
void process_stop(Process *process);
/* Starts the worker if need be, and returns its one outcome for the request, which says so if the worker
 * died. */
Outcome process_ask(Process *process, Arena *arena, Request *request);
/* The next outcome. If the worker has died, it is stopped. */
Outcome process_receive(Process *process, Arena *arena);
/* For one that could not be started, has died or makes no sense: says why, and stops it. `crash` is the
 * message for where the host is not the cause. */
Outcome process_failure(Process *process, Arena *arena, const char *crash);
Outcome outcome_of_shortage(Arena *arena, Shortage shortage);
Outcome outcome_of_failure(Arena *arena, Status status, const char *message);

extern const char WORKER_CRASHED[];

/* Where one of assay's programs should be: beside this program or library, or in ../libexec/assay. */
const char *find_program(Arena *arena, const char *name);

#endif
