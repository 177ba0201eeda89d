/* Java for a record, without what a harmless edit changes. It goes by the text alone, since the judge parses
 * no Java. */
#include "harness/judge/verify/verifier.h"

#include "grammar/support/text.h"

#include <ctype.h>

static bool is_word_part(char character) {
    return isalnum((unsigned char)character) || character == '_' || character == '$' || character & 0x80;
}

static const char *after_gap(const char *at) {
    for (const char *end;;) {
        if (isspace((unsigned char)*at))
            at++;
        else if (at[0] == '/' && at[1] == '/')
            at = strchrnul(at, '\n');
        else if (at[0] == '/' && at[1] == '*' && (end = strstr(at + 2, "*/")))
            at = end + 2;
        else
            return at;
    }
}

/* A text block's lines may be indented anew, and a record has one line for each fact. */
static const char *copy_literal(Buffer *text, const char *at) {
    size_t width = starts_with(at, "\"\"\"") ? 3 : 1;
    const char *opening = at;
    buffer_add_bytes(text, at, width);
    for (at += width; *at && strncmp(at, opening, width) != 0;) {
        size_t blanks = *at == '\r' || *at == '\n' ? strspn(at, " \t\r\n") : 0,
               size = *at == '\\' && at[1] > ' ' ? 2 : 1;
        buffer_add_bytes(text, blanks ? " " : at, blanks ? 1 : size);
        at += blanks ? blanks : size;
    }
    buffer_add_bytes(text, opening, width);
    return *at ? at + width : at;
}

/* Words that may stand where a variable could. */
static bool is_keyword(Bytes word) {
    static const char *const keywords[] = {
        "boolean", "break",   "byte",  "case",       "char", "continue", "default", "do",   "double", "else",
        "false",   "finally", "float", "instanceof", "int",  "long",     "new",     "null", "return", "short",
        "static",  "super",   "this",  "throw",      "true", "try",      "void",    "yield"};
    for (int index = 0; index < COUNT_OF(keywords); index++)
        if (bytes_equal(word, bytes_of(keywords[index]))) return true;
    return false;
}

typedef struct {
    Buffer text;
    const char *at;
    /* Each of these is written as its number. If it `learns`, every other variable is added. */
    TextList variables;
    bool learns;
} Copier;

static void copy_word(Copier *copier, char before) {
    Bytes word = {copier->at, 0};
    while (is_word_part(word.bytes[word.size])) word.size++;
    copier->at += word.size;
    TextList *variables = before == '.' || *after_gap(copier->at) == '(' ? NULL : &copier->variables;
    int index = 0;
    while (variables && index < variables->count && !bytes_equal(word, bytes_of(variables->items[index])))
        index++;
    if (variables && index == variables->count && copier->learns && islower((unsigned char)*word.bytes) &&
        !is_keyword(word))
        PUSH(copier->text.arena, *variables, arena_copy(copier->text.arena, word.bytes, word.size));
    if (variables && index < variables->count)
        buffer_format(&copier->text, "$%d", index + 1);
    else
        buffer_add_bytes(&copier->text, word.bytes, word.size);
}

/* Copies a word, a literal or one character, and returns its first character, which is 0 at the end. */
static char copy_token(Copier *copier) {
    Buffer *text = &copier->text;
    const char *start = copier->at = after_gap(copier->at);
    char last = text->size ? text->bytes[text->size - 1] : '\0';
    if (!*start) return '\0';
    if (last == ',' || (is_word_part(last) && is_word_part(*start))) buffer_add_char(text, ' ');
    if (*start == '"' || *start == '\'')
        copier->at = copy_literal(text, start);
    else if (is_word_part(*start))
        copy_word(copier, last);
    else
        buffer_add_char(text, *copier->at++);
    return *start;
}

const char *canonical_condition(Arena *arena, Bytes code, TextList parameters) {
    Copier copier = {{.arena = arena}, arena_copy(arena, code.bytes, code.size), parameters, false};
    while (copy_token(&copier)) continue;
    const char *whole = buffer_text(&copier.text);
    return copier.text.size <= LONGEST_RENDERING
               ? as_utf8(arena, whole)
               : arena_format(arena, "%s... %s", as_utf8(arena, arena_copy(arena, whole, LONGEST_RENDERING)),
                              fingerprint_of(arena, bytes_of(whole)));
}

const char *canonical_code(Arena *arena, Bytes code) {
    return canonical_condition(arena, code, (TextList){0});
}

/* A field, a method or the heading of a class. A brace opens a body if parameters or a `=` came before it. */
static const char *copy_member(Copier *copier) {
    bool has_body = false;
    int depth = 0;
    copier->variables.count = 0;
    copier->text = (Buffer){.arena = copier->text.arena};
    for (char token; (token = copy_token(copier));) {
        has_body |= token == '(' || token == '=';
        if (has_body) depth += (token == '{') - (token == '}');
        if (depth <= 0 && strchr("{};", token)) break;
    }
    return buffer_text(&copier->text);
}

void add_members(Arena *arena, const char *code, TextList *members) {
    Copier copier = {{.arena = arena}, code, {0}, true};
    while (*(copier.at = after_gap(copier.at))) {
        bool is_import = starts_with(copier.at, "import ");
        const char *member = copy_member(&copier);
        if (!is_import) PUSH(arena, *members, member);
    }
}
