#include "harness/worker/outline.h"

#include <ctype.h>

static bool is_word_byte(char byte) {
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$' || byte & 0x80;
}

static const char *after_word(const char *text) {
    while (is_word_byte(*text)) text++;
    return text;
}

static const char *after_closing(const char *text, const char *closing) {
    const char *end = strstr(text, closing);
    return end ? end + strlen(closing) : text + strlen(text);
}

/* The end of the word, comment, literal or single character that starts here. */
static const char *after_token(const char *text) {
    if (is_word_byte(*text)) return after_word(text);
    if (strncmp(text, "//", 2) == 0) return text + strcspn(text, "\r\n");
    if (strncmp(text, "/*", 2) == 0) return after_closing(text + 2, "*/");
    if (strncmp(text, "\"\"\"", 3) == 0) return after_closing(text + 3, "\"\"\"");
    if (*text != '"' && *text != '\'') return text + 1;
    const char *end = text + 1;
    while (*end && *end != *text && *end != '\n') end += end[0] == '\\' && end[1] ? 2 : 1;
    return end + (*end == *text);
}

static bool is_among(Bytes word, const char *const *words) {
    while (*words && (strlen(*words) != word.size || memcmp(*words, word.bytes, word.size) != 0)) words++;
    return *words;
}

/* Whether a name after this token is being declared, not called. */
static bool ends_type(Bytes token) {
    bool is_arrow = token.bytes[0] == '>' && token.bytes[-1] == '-';
    return (is_word_byte(token.bytes[0]) || token.bytes[0] == ']' || token.bytes[0] == '>') && !is_arrow &&
           !is_among(token,
                     (const char *[]){"return", "new", "else", "assert", "throw", "yield", "do", NULL});
}

static void add_word(Table *table, Bytes word) { table_entry(table, word.bytes, word.size)->value = table; }

Table words_in(Arena *arena, const Source *source, Span span) {
    Table words = {.arena = arena};
    for (const char *at = source->text + span.start; at < source->text + span.end; at = after_token(at))
        if (is_word_byte(*at)) add_word(&words, (Bytes){at, (size_t)(after_word(at) - at)});
    return words;
}

static void add_class(Outline *outline, Bytes name, int depth) {
    Arena *arena = outline->classes.arena;
    add_word(&outline->classes, name);
    if (depth <= 0) PUSH(arena, outline->top_level, arena_copy(arena, name.bytes, name.size));
}

Outline outline_of(Arena *arena, const Source *source) {
    const char *name = path_base(source->name);
    Outline outline = {.source = source,
                       .stem = arena_copy(arena, name, (size_t)(after_word(name) - name)),
                       .package = "",
                       .classes = {.arena = arena},
                       .methods = {.arena = arena},
                       .words = words_in(arena, source, (Span){0, source->size}),
                       .is_opaque = (int)strlen(source->text) < source->size};
    Bytes last = {";", 1}, before_last = last;
    int depth = 0;
    bool is_in_package = false;
    for (const char *at = source->text, *end; *at; at = end) {
        end = after_token(at);
        Bytes token = {at, (size_t)(end - at)};
        if (isspace((unsigned char)*at) || (*at == '/' && token.size > 1) ||
            (*at == '>' && at == source->text))
            continue;
        depth += (*at == '{') - (*at == '}');
        if (is_in_package && *at == ';') outline.package = arena_copy(arena, last.bytes, last.size);
        is_in_package = is_among(token, (const char *[]){"package", NULL}) || (is_in_package && *at != ';');
        if (is_word_byte(*at) &&
            is_among(last, (const char *[]){"class", "interface", "enum", "record", NULL}))
            add_class(&outline, token, depth);
        if (*at == '(' && ends_type(before_last)) add_word(&outline.methods, last);
        before_last = last;
        last = token;
    }
    return outline;
}
