/* Lays out the memory that a child runs in.
 *
 * Most of what a child costs is the pages and page tables that it touches. So the worker reserves the space
 * once and never writes to it, and what every child uses lies together, under one page table:
 *
 *     ... stack | frames | start of the record | counters, heap | output | snapshot
 */
#include "runtime/machine.h"

#include <sys/mman.h>
#include <unistd.h>

/* Low addresses let libtcc write the counters' addresses into its instructions, on x86-64 only. */
#ifndef MAP_32BIT
#define MAP_32BIT 0
#endif

enum {
    SMALL_PAGE_SIZE = 4 << 10,
    PAGE_TABLE_SPAN = 2 << 20,
    /* Under the shared page table. Not a whole number of pages, so the first frames share one with the stack.
     */
    SHARED_STACK = (1 << 20) - 256,
    FRAMES_SIZE = (DEEPEST_CALLS + 2 * SPARE_FRAMES) * sizeof(Frame),
    COUNTERS_SIZE = MOST_SITES * sizeof(long),
    /* So that a stack that overflows does not run into anything else. A mere gap could be filled later. */
    GUARD_SIZE = 8 << 20,
    ALIGNMENT = 16
};

Slot rt_statics[MOST_STATICS];

static char *reserve(size_t size, int flags) {
    char *memory =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | flags, -1, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

static char *aligned(char *address, size_t alignment) { return address + -(uintptr_t)address % alignment; }

/* Where a page is more than 4 KB, a huge one is 32 or 512 MB, which would take too long to clear. */
static void prefer_huge_pages(char *start, char *end) {
    bool is_worthwhile = getpagesize() == SMALL_PAGE_SIZE;
    start = aligned(start, PAGE_TABLE_SPAN);
    madvise(start, (size_t)(end - start) / PAGE_TABLE_SPAN * PAGE_TABLE_SPAN,
            is_worthwhile ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
}

char *reserve_huge_pages(size_t size) {
    char *start = reserve(size + PAGE_TABLE_SPAN, 0);
    if (!start) return NULL;
    prefer_huge_pages(start, start + size + PAGE_TABLE_SPAN);
    return aligned(start, PAGE_TABLE_SPAN);
}

void *rt_reserve(size_t stack_size, size_t record_size) {
    size_t size = GUARD_SIZE + stack_size + 2L * PAGE_TABLE_SPAN + COUNTERS_SIZE + YOUNG_HEAP_SIZE +
                  LARGEST_OUTPUT_LIMIT + LARGEST_SNAPSHOT + COUNTERS_SIZE + LARGEST_UNDO;
    char *start = reserve(size, MAP_32BIT),
         *records = reserve(2 * record_size + LONGEST_PATH * sizeof(Waypoint), 0);
    if (!start) start = reserve(size, 0);
    if (!start || !records || mprotect(start, GUARD_SIZE, PROT_NONE) != 0) return NULL;
    machine.stack_top = aligned(start + GUARD_SIZE + stack_size, PAGE_TABLE_SPAN) + SHARED_STACK;
    machine.frames = (Frame *)machine.stack_top;
    machine.record.bytes = machine.stack_top + FRAMES_SIZE;
    rt_counters = (long *)aligned(machine.record.bytes + SMALL_RECORD_SIZE, (size_t)getpagesize());
    machine.output = (char *)rt_counters + COUNTERS_SIZE + YOUNG_HEAP_SIZE;
    machine.snapshot = machine.output + LARGEST_OUTPUT_LIMIT;
    machine.saved_counters = (long *)(machine.snapshot + LARGEST_SNAPSHOT);
    machine.undo = (char *)machine.saved_counters + COUNTERS_SIZE;
    machine.large_record = records;
    machine.record_room = record_size;
    machine.states.bytes = records + record_size;
    machine.path.bytes = records + 2 * record_size;
    prefer_huge_pages((char *)rt_counters, machine.output);
    make_usual_array_classes();
    return machine.stack_top;
}

void rt_start(const Job *job) {
    machine.job = job;
    rt_links = job->links;
    machine.heap.bytes = aligned((char *)(rt_counters + job->site_count), ALIGNMENT);
    if (job->uses_collector) collector_start();
}
