/* What a file declares and names, told from its words alone, since a broken file has no tree. */
#ifndef ASSAY_HARNESS_WORKER_OUTLINE_H
#define ASSAY_HARNESS_WORKER_OUTLINE_H

#include "grammar/source.h"
#include "grammar/table.h"
#include "harness/protocol/wire.h"

typedef struct {
    const Source *source;
    /* The start of the file's name, as far as it could be a class's, and the last part of its package. */
    const char *stem, *package;
    LIST(const char *) top_level;
    /* Sets of names: its classes at any depth, the methods that it declares, and all its words. */
    Table classes, methods, words;
    /* Nothing can be told of a file that is not text. */
    bool is_opaque;
} Outline;

Outline outline_of(Arena *arena, const Source *source);
/* The set of the words in one stretch of a file. */
Table words_in(Arena *arena, const Source *source, Span span);

static inline bool has_word(const Table *words, const char *word) {
    return table_find(words, word, strlen(word));
}

#endif
