/* An arena hands out memory by moving a pointer through large chunks that it maps from the system. Nothing is
 * freed singly: the owner resets or releases the whole arena when its job is over, so error paths have
 * nothing to clean up. If no chunk can be had, allocation jumps back to the innermost arena_attempt, so
 * callers never test for NULL. */
#include "grammar/support/arena.h"

#include <sanitizer/asan_interface.h>
#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* Pages cost nothing until they are touched, so one large chunk serves nearly every job. */
enum { CHUNK_SIZE = 8 << 20 };
/* A small job would only pay for clearing a huge page, so a chunk starts with this much of ordinary ones. */
enum { HUGE_PAGE_SIZE = 2 << 20, SMALL_PAGES_SIZE = 384 << 10 };

#ifdef __SANITIZE_ADDRESS__
enum { RED_ZONE = 16 };
#else
enum { RED_ZONE = 0 };
#endif

typedef struct ArenaChunk {
    struct ArenaChunk *previous;
    size_t size;
    bool is_borrowed;
} ArenaChunk;

typedef struct ArenaCleanUp {
    struct ArenaCleanUp *previous;
    void (*function)(void *state);
    void *state;
} ArenaCleanUp;

static _Thread_local jmp_buf *current_attempt;
void (*arena_last_resort)(void) = abort;

bool arena_attempt(void (*work)(void *state), void *state) {
    jmp_buf attempt, *outer = current_attempt;
    if (setjmp(attempt)) {
        current_attempt = outer;
        return false;
    }
    current_attempt = &attempt;
    work(state);
    current_attempt = outer;
    return true;
}

static void use_chunk(Arena *arena, ArenaChunk *chunk) {
    arena->chunk = chunk;
    arena->next = (char *)(chunk + 1);
    arena->end = (char *)chunk + chunk->size;
}

static size_t usual_size(const Arena *arena) { return arena->chunk_size ? arena->chunk_size : CHUNK_SIZE; }

/* A fork copies an empty mapping several times faster than it leaves one out. Not every kernel can wipe, and
 * none can wipe a file's pages. */
void keep_from_children(void *start, size_t size) {
    if (madvise(start, size, MADV_WIPEONFORK) != 0) madvise(start, size, MADV_DONTFORK);
}

static void *map_memory(size_t size) {
    return mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}

static void *map_with_huge_pages(size_t size) {
    char *mapped = map_memory(size + HUGE_PAGE_SIZE);
    if (mapped == MAP_FAILED) return mapped;
    size_t before = -(uintptr_t)(mapped + SMALL_PAGES_SIZE) % HUGE_PAGE_SIZE;
    munmap(mapped, before);
    munmap(mapped + before + size, HUGE_PAGE_SIZE - before);
    madvise(mapped + before, size, MADV_HUGEPAGE);
    return mapped + before;
}

static void add_chunk(Arena *arena, size_t needed) {
    size_t size =
        needed + sizeof(ArenaChunk) > usual_size(arena) ? needed + sizeof(ArenaChunk) : usual_size(arena);
    ArenaChunk *chunk =
        arena->prefers_huge_pages && size == usual_size(arena) ? map_with_huge_pages(size) : map_memory(size);
    if (chunk == MAP_FAILED && current_attempt) longjmp(*current_attempt, 1);
    if (chunk == MAP_FAILED) arena_last_resort();
    /* AddressSanitizer would leave a child with the poison of memory that it does not have. */
    if (!arena->is_inherited && !RED_ZONE) keep_from_children(chunk, size);
    *chunk = (ArenaChunk){arena->chunk, size, false};
    use_chunk(arena, chunk);
}

void *arena_allocate_slowly(Arena *arena, size_t size) {
    size_t taken = (size + RED_ZONE + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
    if (!arena->chunk || taken > (size_t)(arena->end - arena->next)) add_chunk(arena, taken);
    char *memory = arena->next;
    arena->next += taken;
    arena->size += taken;
    ASAN_POISON_MEMORY_REGION(memory, taken);
    ASAN_UNPOISON_MEMORY_REGION(memory, size);
    return memory;
}

void arena_adopt(Arena *arena, void *memory, size_t size) {
    *(ArenaChunk *)memory = (ArenaChunk){.size = size, .is_borrowed = true};
    use_chunk(arena, memory);
}

static void drop_chunk(Arena *arena) {
    ArenaChunk *chunk = arena->chunk;
    arena->chunk = chunk->previous;
    ASAN_UNPOISON_MEMORY_REGION(chunk, chunk->size);
    if (!chunk->is_borrowed) munmap(chunk, chunk->size);
}

void arena_on_release(Arena *arena, void (*clean_up)(void *state), void *state) {
    ArenaCleanUp *added = NEW(arena, ArenaCleanUp);
    *added = (ArenaCleanUp){arena->clean_ups, clean_up, state};
    arena->clean_ups = added;
}

static void clean_up(Arena *arena) {
    for (; arena->clean_ups; arena->clean_ups = arena->clean_ups->previous)
        arena->clean_ups->function(arena->clean_ups->state);
}

void arena_release(Arena *arena) {
    clean_up(arena);
    while (arena->chunk) drop_chunk(arena);
    *arena = (Arena){.chunk_size = arena->chunk_size,
                     .is_inherited = arena->is_inherited,
                     .prefers_huge_pages = arena->prefers_huge_pages};
}

static void free_all(Arena *arena, bool clears) {
    clean_up(arena);
    while (arena->chunk && (arena->chunk->previous || arena->chunk->size > usual_size(arena)))
        drop_chunk(arena);
    if (arena->chunk) {
        size_t room = arena->chunk->size - sizeof(ArenaChunk), used = arena->size < room ? arena->size : room;
        ASAN_UNPOISON_MEMORY_REGION(arena->chunk + 1, used);
        if (clears) memset(arena->chunk + 1, 0, used);
        use_chunk(arena, arena->chunk);
    }
    arena->size = 0;
}

void arena_reset(Arena *arena) { free_all(arena, true); }
void arena_rewind(Arena *arena) { free_all(arena, false); }

char *arena_copy(Arena *arena, const void *bytes, size_t size) {
    char *copy = arena_allocate(arena, size + 1);
    if (size) memcpy(copy, bytes, size);
    return copy;
}

char *arena_text(Arena *arena, const char *text) {
    return text ? arena_copy(arena, text, strlen(text)) : NULL;
}

char *arena_format_list(Arena *arena, const char *format, va_list arguments) {
    char small[256];
    va_list again;
    va_copy(again, arguments);
    size_t length = (size_t)vsnprintf(small, sizeof small, format, arguments);
    char *text = arena_allocate(arena, length + 1);
    if (length < sizeof small)
        memcpy(text, small, length);
    else
        vsnprintf(text, length + 1, format, again);
    va_end(again);
    return text;
}

char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_format_list(arena, format, arguments);
    va_end(arguments);
    return text;
}

void *arena_grow_list(Arena *arena, void *items, int *capacity, size_t item_size) {
    size_t used = (size_t)*capacity * item_size;
    *capacity = *capacity ? *capacity * 2 : 4;
    void *grown = arena_allocate(arena, (size_t)*capacity * item_size);
    if (used) memcpy(grown, items, used);
    return grown;
}
