/* Growing text or bytes, in an arena. */
#ifndef ASSAY_GRAMMAR_SUPPORT_BUFFER_H
#define ASSAY_GRAMMAR_SUPPORT_BUFFER_H

#include "grammar/support/arena.h"

#include <string.h>

typedef struct {
    Arena *arena;
    char *bytes;
    size_t size, capacity;
} Buffer;

/* Makes room for `extra` more bytes and a zero byte. */
void buffer_grow(Buffer *buffer, size_t extra);

/* Adds `size` bytes for the caller to fill. */
static inline char *buffer_extend(Buffer *buffer, size_t size) {
    if (buffer->size + size >= buffer->capacity) buffer_grow(buffer, size);
    buffer->size += size;
    return buffer->bytes + buffer->size - size;
}

static inline void buffer_add_bytes(Buffer *buffer, const void *bytes, size_t size) {
    if (size) memcpy(buffer_extend(buffer, size), bytes, size);
}

static inline void buffer_add(Buffer *buffer, const char *text) {
    buffer_add_bytes(buffer, text, strlen(text));
}
static inline void buffer_add_char(Buffer *buffer, char character) { *buffer_extend(buffer, 1) = character; }

void buffer_add_number(Buffer *buffer, long number);
void buffer_format(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* The contents as a C string, valid until the next change. */
char *buffer_text(Buffer *buffer);

#endif
