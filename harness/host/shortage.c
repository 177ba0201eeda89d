/* Each limit of a host shows itself in its own way: as a failed call, a signal or a kill. This turns those
 * into a Shortage, and that into a message. Every process of assay inherits the same limits, so any of them
 * can write the message for another. */
#include "harness/host/shortage.h"

#include "harness/host/allowance.h"

#include <assert.h>
#include <errno.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* A process exits with this plus its shortage. */
enum { EXIT_SHORTAGE = 80 };

Shortage shortage_of_error(int error) {
    return error == ENOMEM                      ? SHORTAGE_MEMORY
           : error == EAGAIN                    ? SHORTAGE_PROCESSES
           : error == EMFILE || error == ENFILE ? SHORTAGE_OPEN_FILES
                                                : SHORTAGE_NONE;
}

void exit_for_shortage(Shortage shortage) { _exit(shortage ? EXIT_SHORTAGE + (int)shortage : 1); }

void exit_for_lack_of_memory(void) { exit_for_shortage(SHORTAGE_MEMORY); }

/* A stack that cannot grow gives the same signal as a fault of assay's own. */
static Shortage shortage_of_fault(void) {
    struct rlimit stack;
    return getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_max < WORKER_STACK_SIZE ? SHORTAGE_STACK
           : host_address_space().bytes != UNLIMITED                                  ? SHORTAGE_MEMORY
                                                                                      : SHORTAGE_NONE;
}

Shortage shortage_of_status(int status) {
    int told = WIFEXITED(status) ? WEXITSTATUS(status) - EXIT_SHORTAGE : 0;
    if (told > 0 && told < SHORTAGE_COUNT) return (Shortage)told;
    switch (WIFSIGNALED(status) ? WTERMSIG(status) : 0) {
    case SIGKILL: return SHORTAGE_KILLED;
    case SIGXCPU: return SHORTAGE_CPU_TIME;
    case SIGXFSZ: return SHORTAGE_FILE_SIZE;
    case SIGSEGV: return shortage_of_fault();
    default: return SHORTAGE_NONE;
    }
}

static const char *describe_memory(Arena *arena, MemoryLimit limit) {
    return arena_format(arena, "%ld MB (%s)", limit.bytes >> 20, limit.source);
}

/* The kernel gives no reason for a kill. */
static const char *describe_kill(Arena *arena) {
    long seconds = host_limit(RLIMIT_CPU);
    return arena_format(
        arena, "a process of assay's was killed, most likely for want of memory; this host has %s%s",
        describe_memory(arena, host_memory()),
        seconds == UNLIMITED ? ""
                             : arena_format(arena, " and allows %ld s of CPU time (ulimit -t)", seconds));
}

static const char *describe_time(Arena *arena) {
    long seconds = host_limit(RLIMIT_CPU);
    return seconds == UNLIMITED
               ? "this host is too slow for this code, which ran out of CPU time before it ran out of steps"
               : arena_format(arena, "this host allows too little CPU time for this code: %ld s (ulimit -t)",
                              seconds);
}

const char *describe_shortage(Arena *arena, Shortage shortage) {
    switch (shortage) {
    case SHORTAGE_MEMORY:
        return arena_format(arena, "this host allows too little memory for this code: %s",
                            describe_memory(arena, host_tightest_memory()));
    case SHORTAGE_KILLED: return describe_kill(arena);
    case SHORTAGE_PROCESSES:
        return "this host allows too few processes (ulimit -u, or the container's limit on them)";
    case SHORTAGE_OPEN_FILES:
        return arena_format(arena, "this host allows too few open files: %ld (ulimit -n)",
                            host_limit(RLIMIT_NOFILE));
    case SHORTAGE_STACK:
        return arena_format(arena,
                            "this host allows too little stack to compile this code: %ld KB (ulimit -s)",
                            host_limit(RLIMIT_STACK) >> 10);
    case SHORTAGE_CPU_TIME: return describe_time(arena);
    default:
        assert(shortage == SHORTAGE_FILE_SIZE);
        return arena_format(arena,
                            "this host allows too small a file for this code's results: %ld KB (ulimit -f)",
                            host_limit(RLIMIT_FSIZE) >> 10);
    }
}
