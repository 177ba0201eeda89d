/* A Page collects text for a terminal or a file, with colour if that is wanted. Much of the text is a
 * student's, so control characters and bytes that are not UTF-8 are replaced as it is added. It can then
 * neither drive a terminal nor start a line of its own. */
#include "harness/judge/report/format.h"

#include <utf8proc.h>

static const char REPLACEMENT[] = "\xEF\xBF\xBD";

/* The size of the character at `text`, or 0 if it is not UTF-8. */
static size_t character_size(const char *text, utf8proc_int32_t *point) {
    utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, point);
    return size > 0 ? (size_t)size : 0;
}

/* Nearly all text is ASCII, and this passes over it a word at a time. */
static const char *after_ascii(const char *text) {
    const char *end = text + strlen(text);
    for (uint64_t word; end - text >= (long)sizeof word; text += sizeof word) {
        memcpy(&word, text, sizeof word);
        if (word & 0x8080808080808080) break;
    }
    return text;
}

const char *as_utf8(Arena *arena, const char *text) {
    Buffer copy = {.arena = arena};
    const char *copied = text;
    for (const char *at = after_ascii(text); *at;) {
        utf8proc_int32_t point = 0;
        size_t size = (unsigned char)*at < 0x80 ? 1 : character_size(at, &point);
        at += size;
        if (size) continue;
        buffer_add_bytes(&copy, copied, (size_t)(at - copied));
        buffer_add(&copy, REPLACEMENT);
        copied = ++at;
    }
    if (copied == text) return text;
    buffer_add(&copy, copied);
    return buffer_text(&copy);
}

bool is_utf8_text(Arena *arena, Bytes text) {
    return strlen(text.bytes) == text.size && as_utf8(arena, text.bytes) == text.bytes;
}

const char *source_as_utf8(Arena *arena, const Source *source) {
    char *copy = arena_copy(arena, source->text, (size_t)source->size);
    for (char *at = copy + (after_ascii(copy) - copy); at < copy + source->size;) {
        utf8proc_int32_t point = 0;
        size_t size = *at ? character_size(at, &point) : 0;
        if (size)
            at += size;
        else
            *at++ = '?';
    }
    return copy;
}

void page_add(Page *page, Style style, const char *text) {
    static const char *const codes[] = {[STYLE_GOOD] = "\033[32m",
                                        [STYLE_BAD] = "\033[1;31m",
                                        [STYLE_WARNING] = "\033[33m",
                                        [STYLE_STRONG] = "\033[1m",
                                        [STYLE_FAINT] = "\033[2m"};
    bool is_styled = page->has_colour && style != STYLE_PLAIN;
    if (is_styled) buffer_add(&page->text, codes[style]);
    for (size_t size; *text; text += size ? size : 1) {
        utf8proc_int32_t point = 0;
        for (size = 0; text[size] >= ' ' && text[size] <= '~';) size++;
        if (size)
            point = ' ';
        else
            size = character_size(text, &point);
        bool is_control = point < ' ' || (point >= 0x7F && point < 0xA0);
        if (size && !is_control)
            buffer_add_bytes(&page->text, text, size);
        else
            buffer_add(&page->text,
                       size && (point == '\t' || point == '\n' || point == '\r') ? " " : REPLACEMENT);
    }
    if (is_styled) buffer_add(&page->text, "\033[0m");
}

void page_format(Page *page, Style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    page_add(page, style, arena_format_list(page->text.arena, format, arguments));
    va_end(arguments);
}

void page_end_line(Page *page) { buffer_add_char(&page->text, '\n'); }

void page_line(Page *page, Style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    page_add(page, style, arena_format_list(page->text.arena, format, arguments));
    va_end(arguments);
    page_end_line(page);
}

const char *quantity(Arena *arena, long count, const char *noun) {
    size_t length = strlen(noun);
    const char *plural = length >= 2 && strcmp(noun + length - 2, "ch") == 0 ? "es" : "s";
    return arena_format(arena, "%ld %s%s", count, noun, count == 1 ? "" : plural);
}
