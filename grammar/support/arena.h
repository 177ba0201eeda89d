/* Memory that is freed all at once, and the growable lists that live in it. */
#ifndef ASSAY_GRAMMAR_SUPPORT_ARENA_H
#define ASSAY_GRAMMAR_SUPPORT_ARENA_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

/* All zero is an empty arena. Unless `is_inherited`, forked children do not get its pages: that keeps a fork
 * cheap, and keeps source text out of the sandbox. */
typedef struct {
    struct ArenaChunk *chunk;
    struct ArenaCleanUp *clean_ups;
    char *next, *end;
    size_t size;
    /* If this is not 0, it is how much the arena takes from the system at a time, and keeps when it is reset.
     */
    size_t chunk_size;
    bool is_inherited;
    /* For one that is often used by the megabyte. A fault then does the work of 512. */
    bool prefers_huge_pages;
} Arena;

/* Forked children do not get what is in these whole pages. */
void keep_from_children(void *start, size_t size);

/* Runs `work`, and returns false if it had to be abandoned because an arena could get no more memory. */
bool arena_attempt(void (*work)(void *state), void *state);

/* What ends the process when memory runs out outside any attempt. At first it is `abort`. */
extern void (*arena_last_resort)(void);

/* Returns zeroed memory or does not return: it leaves the innermost attempt, or takes the last resort. */
static inline void *arena_allocate(Arena *arena, size_t size);
/* Gives an empty arena this zeroed, aligned memory to use first. */
void arena_adopt(Arena *arena, void *memory, size_t size);
/* Calls `clean_up` when the arena is next reset or released, while its memory is still there. */
void arena_on_release(Arena *arena, void (*clean_up)(void *state), void *state);
/* Frees everything, but keeps the first chunk for reuse. */
void arena_reset(Arena *arena);
/* The same without clearing it, for an arena whose users do not count on zeros, and so copy no text to it. */
void arena_rewind(Arena *arena);
void arena_release(Arena *arena);

enum { ARENA_ALIGNMENT = 8 };

/* What arena_allocate does when the chunk is full, and always under AddressSanitizer. */
void *arena_allocate_slowly(Arena *arena, size_t size);

static inline void *arena_allocate(Arena *arena, size_t size) {
#ifndef __SANITIZE_ADDRESS__
    size_t taken = (size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
    if (taken < (size_t)(arena->end - arena->next)) {
        arena->size += taken;
        arena->next += taken;
        return arena->next - taken;
    }
#endif
    return arena_allocate_slowly(arena, size);
}

/* The copy is followed by a zero byte. */
char *arena_copy(Arena *arena, const void *bytes, size_t size);
/* NULL stays NULL. */
char *arena_text(Arena *arena, const char *text);
char *arena_format(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));
char *arena_format_list(Arena *arena, const char *format, va_list arguments);

#define NEW(arena, type) ((type *)arena_allocate(arena, sizeof(type)))
#define NEW_ARRAY(arena, type, count) ((type *)arena_allocate(arena, sizeof(type) * (size_t)(count)))
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#define LIST(type)           \
    struct {                 \
        type *items;         \
        int count, capacity; \
    }

typedef LIST(const char *) TextList;

void *arena_grow_list(Arena *arena, void *items, int *capacity, size_t item_size);

/* `item` is evaluated first, so that it may itself push to the list. */
#define PUSH(arena, list, item)                                                                        \
    do {                                                                                               \
        __typeof__(*(list).items) pushed_item = (item);                                                \
        if ((list).count == (list).capacity)                                                           \
            (list).items = arena_grow_list(arena, (list).items, &(list).capacity, sizeof pushed_item); \
        (list).items[(list).count++] = pushed_item;                                                    \
    } while (0)

/* Visits the items that the list holds when the loop starts. `list` is evaluated once. */
#define FOR_EACH(item, list)                                                                             \
    for (__typeof__(*(list).items) item, *item##_end, *item##_at = ({                                    \
             __auto_type item##_list = (list);                                                           \
             item##_end = item##_list.count ? item##_list.items + item##_list.count : item##_list.items; \
             item##_list.items;                                                                          \
         });                                                                                             \
         item##_at != item##_end && (item = *item##_at, true); item##_at++)

#define LAST(list) ((list).items[(list).count - 1])

#endif
