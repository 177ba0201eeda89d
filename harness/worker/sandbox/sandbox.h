/* Runs a job in a child of its own: forked, rlimited, under seccomp, with no open file but its result
 * channel. */
#ifndef ASSAY_HARNESS_WORKER_SANDBOX_SANDBOX_H
#define ASSAY_HARNESS_WORKER_SANDBOX_SANDBOX_H

#include "grammar/support/buffer.h"
#include "harness/host/shortage.h"
#include "runtime/runtime.h"

#include <linux/filter.h>
#include <sched.h>

/* What a child gets: the backstops, or less where the host has less. */
typedef struct {
    /* Whether the host limits address space to less than the backstops take. */
    bool is_reduced;
    long stack, record, file, seconds;
    /* Found on first need. */
    long heap;
} Room;

typedef struct {
    Room room;
    void *stack_top;
    /* A file in memory. Unlike a pipe it never blocks the child, so the worker wakes only once. */
    int channel;
    /* Seccomp's strict mode is the cheapest, but gVisor lacks it, and a process that is already under a
     * filter cannot enter it. */
    bool has_strict_mode;
    /* The cores that the worker may use, and whether it has left all but one for now. */
    cpu_set_t cores;
    bool is_pinned, hides_stack;
    /* Made on first need. */
    struct sock_fprog filter;
    /* Whether sandbox_tune has done what it can. */
    bool is_tuned;
} Sandbox;

/* Sets errno if it fails. */
bool sandbox_start(Sandbox *sandbox);
/* A child that starts on another core costs half as much again, in waking that core and in cold caches. So
 * around a run of forks the worker keeps to the core that it is on. Each child is then free to move. */
void sandbox_pin(Sandbox *sandbox, bool is_pinned);

typedef struct {
    bool met_null;
    /* If the job went wrong, whether the host is the cause. */
    Shortage shortage;
    /* Whether the job has stopped for the second tier. The samples are in the record's arena. */
    bool is_hot;
    const StepSample *samples;
    int sample_count;
} JobEnd;

/* Adds the job's sections to `record`. Returns NULL, or what went wrong that is not the program's doing.
 * All that `job` points to must be in memory that a child inherits. A job that is hot is left ready to go on.
 */
const char *sandbox_run(Sandbox *sandbox, Job *job, Buffer *record, JobEnd *end);

/* Native code to run in place of a job. It returns 0 if it succeeds. */
typedef struct {
    int (*act)(const void *argument);
    const void *argument;
    /* Whether to be confined as a child with the collector is. */
    bool needs_filter;
} Probe;

/* Returns whether it succeeded. If it could not be tried, `problem` is set. */
bool sandbox_probe(Sandbox *sandbox, Probe probe, Arena *arena, const char **problem);

/* ---- probes.c. Returns NULL if the sandbox holds, and else what got through or went wrong. */
const char *sandbox_find_breach(Sandbox *sandbox, Arena *arena);

/* ---- room.c */
#define LARGEST_ADDRESS_SPACE (STACK_SIZE + 2 * LARGEST_RECORD + 2 * LARGEST_HEAP)
Room room_for_children(void);
void give_heap(Room *room, Job *job);
/* The shortage that ended a child, if any, from the status that waitpid gave. */
Shortage shortage_in_child(const Room *room, int status);

/* ---- filter.c */
bool filter_build(struct sock_fprog *filter);

/* ---- huge_code.c. Call it between requests: it makes children cheaper once there have been enough. */
void sandbox_tune(Sandbox *sandbox);

#endif
