/* A shortage is a failure that a larger or less busy host would not have had. It says nothing about the code
 * that was being graded, so whatever meets one must give no verdict at all. */
#ifndef ASSAY_HARNESS_HOST_SHORTAGE_H
#define ASSAY_HARNESS_HOST_SHORTAGE_H

#include "grammar/support/arena.h"

typedef enum {
    SHORTAGE_NONE,
    /* Other jobs may be the cause of these. */
    SHORTAGE_MEMORY,
    SHORTAGE_KILLED,
    SHORTAGE_PROCESSES,
    SHORTAGE_OPEN_FILES,
    /* These are each process's own. */
    SHORTAGE_STACK,
    SHORTAGE_CPU_TIME,
    SHORTAGE_FILE_SIZE,
    SHORTAGE_COUNT
} Shortage;

static inline bool may_be_crowding(Shortage shortage) {
    return shortage != SHORTAGE_NONE && shortage <= SHORTAGE_OPEN_FILES;
}

/* The checker recurses over the deepest code that it accepts, and this leaves it ample room. */
enum { WORKER_STACK_SIZE = 100 << 20 };

/* The shortage that this value of errno stands for, if any. */
Shortage shortage_of_error(int error);
/* Ends a worker or a solver so that its parent can tell why. */
__attribute__((noreturn)) void exit_for_shortage(Shortage shortage);
__attribute__((noreturn)) void exit_for_lack_of_memory(void);
/* The shortage that ended a worker or a solver, if any, from the status that waitpid gave. */
Shortage shortage_of_status(int status);
/* Names the limit and its value. */
const char *describe_shortage(Arena *arena, Shortage shortage);

#endif
