/* Fits a child's stack, record and heap to the host. The counted limits stay the same everywhere, so on a
 * small host a program may run out of room before it reaches one. It then gets no verdict, and this tells
 * such an end from a backstop or a crash. */
#include "harness/worker/sandbox/sandbox.h"

#include "harness/host/allowance.h"

#include <sys/resource.h>
#include <sys/wait.h>

enum {
    /* Of a limited address space. Most of it is left for the heap, which is mapped only as it grows. */
    STACK_SHARE = 12,
    RECORD_SHARE = 32,
    /* Of real memory: what the judge and the workers hold, and the collector's tables. */
    MEMORY_OF_OTHERS = 48 << 20,
    TABLES_SHARE = 10,
    SMALLEST_HEAP = 16 << 20,
    MEGABYTE = 1 << 20
};

static long least(long one, long other) { return one < other ? one : other; }

static long share_of(long space, int share) { return (space / share / MEGABYTE + 1) * MEGABYTE; }

Room room_for_children(void) {
    long space = host_room_for_worker();
    bool is_reduced = space < LARGEST_ADDRESS_SPACE;
    return (Room){.is_reduced = is_reduced,
                  .stack = is_reduced ? least(STACK_SIZE, share_of(space, STACK_SHARE)) : STACK_SIZE,
                  .record = is_reduced ? share_of(space, RECORD_SHARE) : LARGEST_RECORD,
                  .file = least(LARGEST_RECORD, host_limit(RLIMIT_FSIZE)),
                  .seconds = host_limit(RLIMIT_CPU)};
}

/* A heap that may not grow is collected instead, where the kernel would kill a child for its garbage. */
static long largest_heap(void) {
    long memory = host_memory().bytes - MEMORY_OF_OTHERS, heap = memory - memory / TABLES_SHARE;
    return heap < SMALLEST_HEAP ? SMALLEST_HEAP : least(LARGEST_HEAP, heap);
}

void give_heap(Room *room, Job *job) {
    if (!room->heap) room->heap = largest_heap();
    job->largest_heap = (size_t)room->heap;
    job->reserved_heap = room->is_reduced ? 0 : LARGEST_HEAP;
}

/* Without address space, a deep stack runs into its guard, and the collector may fail as it starts. */
Shortage shortage_in_child(const Room *room, int status) {
    int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0, code = signal ? 0 : WEXITSTATUS(status);
    if (signal == SIGKILL) return SHORTAGE_KILLED;
    if (signal == SIGXCPU) return SHORTAGE_CPU_TIME;
    if (signal == SIGXFSZ) return room->file < LARGEST_RECORD ? SHORTAGE_FILE_SIZE : SHORTAGE_NONE;
    bool is_small = room->is_reduced || (code == EXIT_BACKSTOP && room->heap && room->heap < LARGEST_HEAP);
    return is_small && (code == EXIT_BACKSTOP || code == 1 || signal == SIGSEGV || signal == SIGABRT)
               ? SHORTAGE_MEMORY
               : SHORTAGE_NONE;
}
