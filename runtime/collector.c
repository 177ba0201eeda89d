/* Sets up libgc, and takes memory from it for heap.c. Small objects are taken a list at a time, which saves
 * its locking and look-ups. Its heap lies in huge pages, and grows with what is alive, since the time of a
 * collection goes in marking that. */
#include "runtime/machine.h"

#define GC_THREADS
#define GC_NO_THREAD_REDIRECTS
#include <gc/gc.h>
#include <gc/gc_inline.h>
#include <gc/gc_mark.h>
#include <sys/mman.h>

_Static_assert(GRANULE == GC_GRANULE_BYTES, "the lists of spare memory go by the collector's sizes");

/* Between two collections a test may allocate twice what it holds, or this much. So one that holds little
 * stays within the processor's cache. */
enum { LEAST_INTERVAL = 8 << 20, FIRST_HEAP = LEAST_INTERVAL + (2 << 20), FREE_SPACE_DIVISOR = 1 };

enum { BLOCK_SIZE = 4096, BLOCKS_A_RUN = 16 };

static struct {
    /* Address space for the collector, of which `size` bytes are given out. */
    Region space;
    /* The kinds of small memory, by whether it holds references. Both are cleared. Unlike the collector's
     * own, they have no spare byte at the end, which would make most objects a granule larger. */
    int kinds[2];
    unsigned long refills;
} collector;

void *rt_collector_mmap(void *address, size_t size, int protection, int flags, int file, off_t offset);

/* libgc calls this in place of mmap. A confined child cannot ask for huge pages, so it has asked beforehand.
 */
void *rt_collector_mmap(void *address, size_t size, int protection, int flags, int file, off_t offset) {
    Region *space = &collector.space;
    if (!space->bytes || flags & MAP_FIXED || !(flags & MAP_ANONYMOUS) ||
        size > machine.job->reserved_heap - space->size)
        return mmap(address, size, protection, flags, file, offset);
    space->size += size;
    return space->bytes + space->size - size;
}

static void add_roots(void *start, size_t size) { GC_add_roots(start, (char *)start + size); }

/* The collector does not see the lists, and takes back what is on them. */
static void drop_spare(void) { memset(rt_allocator.spare, 0, sizeof rt_allocator.spare); }

static void make_kinds(void) {
    for (int holds_references = 0; holds_references < 2; holds_references++) {
        int kind = (int)GC_new_kind(GC_new_free_list(), GC_DS_LENGTH, holds_references, true);
        collector.kinds[holds_references] = kind;
        /* Until a kind has been asked for a single object, its half-empty blocks are never swept. */
        GC_free(GC_generic_malloc(1, kind));
    }
}

/* The worker's own data is large and points to no object, so the roots are named one by one. */
void collector_start(void) {
    if (machine.job->reserved_heap) collector.space.bytes = reserve_huge_pages(machine.job->reserved_heap);
    GC_set_stackbottom(NULL, &(struct GC_stack_base){.mem_base = machine.stack_top});
    GC_set_no_dls(1);
    GC_set_all_interior_pointers(1);
    GC_set_markers_count(1);
    GC_set_warn_proc(GC_ignore_warn_proc);
    /* A first collection would scan all of the worker's data, some of which a child does not have. */
    GC_set_dont_precollect(1);
    GC_init();
    GC_clear_roots();
    GC_set_start_callback(drop_spare);
    GC_set_max_heap_size(machine.job->largest_heap);
    GC_set_min_bytes_allocd(LEAST_INTERVAL);
    GC_set_free_space_divisor(FREE_SPACE_DIVISOR);
    GC_expand_hp(FIRST_HEAP);
    make_kinds();
    add_roots(rt_statics, (size_t)machine.job->static_count * sizeof(Slot));
    add_roots(library_statics_start, (size_t)(library_statics_end - library_statics_start));
    add_roots(&rt_exception, sizeof(Ref));
    add_roots(&machine, sizeof machine);
}

size_t collector_in_use(void) { return GC_get_heap_size() - GC_get_free_bytes(); }

static void add_size(void *object, size_t size, void *total) {
    (void)object;
    *(size_t *)total += size;
}

static void *add_marked_sizes(void *total) {
    GC_enumerate_reachable_objects_inner(add_size, total);
    return total;
}

size_t collector_weigh(void) {
    size_t total = 0;
    GC_gcollect();
    GC_call_with_alloc_lock(add_marked_sizes, &total);
    return total;
}

/* To find one free block, libgc tries its lists of free runs from the shortest up, and the run that an
 * emptied heap leaves is on the last of sixty. So now and then a short run is cut off, by holding it while
 * the block after it is taken. */
static void refill(void **list, size_t size, int kind) {
    void *run = ++collector.refills % BLOCKS_A_RUN
                    ? NULL
                    : GC_malloc_atomic_ignore_off_page((BLOCKS_A_RUN - 1) * BLOCK_SIZE - 1);
    GC_generic_malloc_many(size, kind, list);
    if (run) GC_free(run);
}

static void *allocate_small(size_t size, bool holds_references) {
    void **list = &rt_allocator.spare[holds_references][granules_for(size)];
    if (!*list) refill(list, granules_for(size) * GRANULE, collector.kinds[holds_references]);
    void **memory = *list;
    if (!memory) return NULL;
    *list = *memory;
    *memory = NULL;
    return memory;
}

static void *try_allocating(size_t size, bool holds_references) {
    if (size <= LARGEST_SMALL) return allocate_small(size, holds_references);
    if (holds_references) return GC_malloc(size);
    void *memory = GC_malloc_atomic(size);
    return memory ? memset(memory, 0, size) : NULL;
}

void *collector_allocate(size_t size, bool holds_references) {
    void *memory = try_allocating(size, holds_references);
    if (memory) return memory;
    /* A heap that cannot grow gives up without collecting. */
    GC_gcollect();
    return try_allocating(size, holds_references);
}
