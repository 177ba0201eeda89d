/* How a C string starts. */
#ifndef ASSAY_GRAMMAR_SUPPORT_TEXT_H
#define ASSAY_GRAMMAR_SUPPORT_TEXT_H

#include <stdbool.h>
#include <string.h>

#define BYTE_ORDER_MARK "\uFEFF"

static inline bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* What follows `start`, or the whole text if it starts otherwise. */
static inline const char *without_start(const char *text, const char *start) {
    return starts_with(text, start) ? text + strlen(start) : text;
}

#endif
