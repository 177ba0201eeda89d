/* Reading the parts of an entry's name, for the platforms' patterns. */
#ifndef ASSAY_HARNESS_JUDGE_INTAKE_NAME_PARTS_H
#define ASSAY_HARNESS_JUDGE_INTAKE_NAME_PARTS_H

#include "grammar/support/arena.h"

#include <string.h>

#define DIGITS "0123456789"

enum { LONGEST_ID = 18 };

static inline char *between(Arena *arena, const char *start, const char *end) {
    return arena_copy(arena, start, (size_t)(end - start));
}

/* What follows the word, in any letter case, or NULL if the text starts otherwise. */
static inline const char *after(const char *text, const char *word) {
    return strncasecmp(text, word, strlen(word)) == 0 ? text + strlen(word) : NULL;
}

/* What follows an id and its separator, or NULL. A number with a leading zero is someone's own numbering. */
static inline const char *after_id(const char *text, char separator) {
    size_t length = strspn(text, DIGITS);
    return length && length <= LONGEST_ID && *text != '0' && text[length] == separator ? text + length + 1
                                                                                       : NULL;
}

#endif
