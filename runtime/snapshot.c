/* A snapshot is a copy of all that a program can reach: its statics, those of the class library, and the
 * young heap, which is one block. steps.c compares snapshots to prove a loop endless, and observers.c
 * restores one to undo a call. There is no such copy of a heap that the collector manages. */
#include "runtime/machine.h"

#include <assert.h>

enum { PART_COUNT = 3 };

/* The heap comes first, so that an offset into it is also one into the copy. */
static Region part_of_memory(int index, size_t heap_size) {
    assert(!machine.job->uses_collector);
    const Region parts[PART_COUNT] = {
        {machine.heap.bytes, heap_size},
        {(char *)rt_statics, (size_t)machine.job->static_count * sizeof(Slot)},
        {library_statics_start, (size_t)(library_statics_end - library_statics_start)}};
    return parts[index];
}

size_t snapshot_size(size_t heap_size) {
    size_t size = 0;
    for (int index = 0; index < PART_COUNT; index++) size += part_of_memory(index, heap_size).size;
    return size;
}

void snapshot_take(char *copy, size_t heap_size) {
    for (int index = 0; index < PART_COUNT; index++) {
        Region part = part_of_memory(index, heap_size);
        copy = mempcpy(copy, part.bytes, part.size);
    }
}

bool snapshot_matches(const char *copy, size_t heap_size) {
    for (int index = 0; index < PART_COUNT; index++) {
        Region part = part_of_memory(index, heap_size);
        if (memcmp(copy, part.bytes, part.size) != 0) return false;
        copy += part.size;
    }
    return true;
}

void snapshot_restore(const char *copy, size_t heap_size) {
    for (int index = 0; index < PART_COUNT; index++) {
        Region part = part_of_memory(index, heap_size);
        memcpy(part.bytes, copy, part.size);
        copy += part.size;
    }
}
