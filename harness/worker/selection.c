/* Finds the files that the tested code needs, so that a student's broken test or scratch file can be left
 * out. A broken file has no tree, so this goes by the words in each. */
#include "harness/worker/worker.h"

#include <ctype.h>

/* Each comparison of two possible answers goes through all the files. */
enum { MOST_COMPARED = 8 };

typedef struct {
    /* Its top-level classes, among which its own name counts; the methods that it declares; and all its
     * words. */
    Table classes, methods, words;
    /* Nothing can be told of a file that is not text, so it may be needed. */
    bool is_opaque;
} Outline;

typedef struct {
    const Subject *subject;
    Outline *outlines;
    int count;
} Selection;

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

static Outline outline_of(Arena *arena, const Source *source) {
    Outline outline = {
        {.arena = arena}, {.arena = arena}, {.arena = arena}, (int)strlen(source->text) < source->size};
    const char *name = strrchr(source->name, '/') ? strrchr(source->name, '/') + 1 : source->name;
    Bytes last = {";", 1}, before_last = last;
    int depth = 0;
    add_word(&outline.classes, (Bytes){name, (size_t)(after_word(name) - name)});
    for (const char *at = source->text, *end; *at; at = end) {
        end = after_token(at);
        Bytes token = {at, (size_t)(end - at)};
        if (isspace((unsigned char)*at) || (*at == '/' && token.size > 1) ||
            (*at == '>' && at == source->text))
            continue;
        depth += (*at == '{') - (*at == '}');
        if (is_word_byte(*at)) add_word(&outline.words, token);
        if (depth <= 0 && is_among(last, (const char *[]){"class", "interface", "enum", "record", NULL}))
            add_word(&outline.classes, token);
        if (*at == '(' && ends_type(before_last)) add_word(&outline.methods, last);
        before_last = last;
        last = token;
    }
    return outline;
}

static bool has_word(const Table *table, const char *word) { return table_find(table, word, strlen(word)); }

static bool is_declared(const Selection *selection, const bool *is_needed, const TableEntry *name) {
    for (int file = 0; file < selection->count; file++)
        if (is_needed[file] && table_find(&selection->outlines[file].classes, name->key, name->size))
            return true;
    return false;
}

/* Marks the file, and those that declare the classes which it names and no marked file declares. */
static void need(const Selection *selection, bool *is_needed, int file) {
    if (is_needed[file]) return;
    is_needed[file] = true;
    for (int other = 0; other < selection->count; other++) {
        const Table *classes = &selection->outlines[other].classes;
        for (unsigned slot = 0; slot < classes->capacity && !is_needed[other]; slot++) {
            const TableEntry *name = &classes->entries[slot];
            if (name->value && table_find(&selection->outlines[file].words, name->key, name->size) &&
                !is_declared(selection, is_needed, name))
                need(selection, is_needed, other);
        }
    }
}

static bool uses(const Selection *selection, int file, int other) {
    bool *is_needed = NEW_ARRAY(selection->subject->arena, bool, selection->count);
    need(selection, is_needed, file);
    return is_needed[other];
}

/* As in matching: having the method counts for more than having the class's name, and both for most. */
static int claim_of(const Outline *outline, const ReferenceClass *owner, const TestedMethod *tested) {
    int shared = 0;
    if (!tested->name)
        FOR_EACH (method, owner->methods) shared += has_word(&outline->methods, method);
    bool has_methods =
        tested->name ? has_word(&outline->methods, tested->name) : 2 * shared > owner->methods.count;
    return has_word(&outline->classes, owner->name) ? (has_methods || !tested->name ? 3 : 1)
           : has_methods                            ? 2
                                                    : 0;
}

static void need_tested(const Selection *selection, const TestedMethod *tested, NeededFiles *needed) {
    const ReferenceClass *owner = &selection->subject->suite->classes.items[tested->owner];
    int best = 1, first = -1, compared = 0;
    for (int file = 0; file < selection->count; file++)
        if (claim_of(&selection->outlines[file], owner, tested) > best)
            best = claim_of(&selection->outlines[file], owner, tested);
    for (int file = 0; file < selection->count; file++) {
        if (claim_of(&selection->outlines[file], owner, tested) != best) continue;
        if (first >= 0 && compared++ < MOST_COMPARED && !uses(selection, first, file) &&
            !uses(selection, file, first)) {
            needed->rivals[0] = selection->subject->sources.items[first];
            needed->rivals[1] = selection->subject->sources.items[file];
        }
        if (first < 0) first = file;
        need(selection, needed->is_needed, file);
    }
}

NeededFiles select_files(const Subject *subject) {
    Selection selection = {subject, NEW_ARRAY(subject->arena, Outline, subject->sources.count),
                           subject->sources.count};
    NeededFiles needed = {.is_needed = NEW_ARRAY(subject->arena, bool, selection.count)};
    for (int file = 0; file < selection.count; file++)
        selection.outlines[file] = outline_of(subject->arena, subject->sources.items[file]);
    FOR_EACH (tested, subject->suite->methods) need_tested(&selection, &tested, &needed);
    if (!memchr(needed.is_needed, true, (size_t)selection.count)) return (NeededFiles){0};
    for (int file = 0; file < selection.count; file++) {
        bool is_wanted = selection.outlines[file].is_opaque;
        FOR_EACH (other, subject->suite->classes)
            is_wanted |= has_word(&selection.outlines[file].classes, other.name) &&
                         !is_declared(&selection, needed.is_needed,
                                      &(TableEntry){.key = other.name, .size = (unsigned)strlen(other.name)});
        if (is_wanted) need(&selection, needed.is_needed, file);
    }
    return needed;
}
