/* Files that fail to compile because of how they were saved, not because of the Java in them: a word
 * processor's document with the name `Lab.java`, or a text file with the student's name above the code. The
 * compiler's error would give a zero, so it is replaced by the cause, and a person decides. */
#include "harness/worker/subject/subject.h"

#include "grammar/parser.h"
#include "grammar/support/text.h"

const char *document_format(const Source *source) {
    static const struct {
        const char *start, *format;
    } formats[] = {{"{\\rtf", "rich text (RTF)"},
                   {"%PDF-", "a PDF"},
                   {"<!DOCTYPE html", "a web page"},
                   {"<html", "a web page"}};
    const char *text = without_start(source->text, BYTE_ORDER_MARK);
    text += strspn(text, " \t\r\n");
    for (int index = 0; index < COUNT_OF(formats); index++)
        if (strncasecmp(text, formats[index].start, strlen(formats[index].start)) == 0)
            return formats[index].format;
    return NULL;
}

static bool starts_java(const Token *token) {
    return token->kind == TOKEN_PACKAGE || token->kind == TOKEN_IMPORT || token->kind == TOKEN_MODIFIER ||
           token->kind == TOKEN_CLASS || token->kind == TOKEN_PRIMITIVE;
}

/* A line of words, unlike one of code, has no brace and no semicolon. */
static bool is_prose(const Source *source, const Token *first) {
    const char *line = source->text + first->span.start;
    return first->kind != TOKEN_END && !starts_java(first) && strcspn(line, "{};") >= strcspn(line, "\n");
}

static bool lies_in_prose(Subject *subject, const Diagnostic *error) {
    TokenList tokens = outline_of(subject->arena, &subject->worker->universe.names, error->source).tokens;
    const Token *open = NULL, *close = NULL;
    for (const Token *token = tokens.items; token->kind != TOKEN_END; token++) {
        if (token->kind == '{' && !open) open = token;
        if (token->kind == '}') close = token;
    }
    if (!open || !close) return false;
    if (error->span.start <= open->span.start) return is_prose(error->source, tokens.items);
    return error->span.start > close->span.start && is_prose(error->source, close + 1);
}

void excuse_document(Subject *subject, Diagnostic *error) {
    if (!error->source || error->severity == SEVERITY_UNSUPPORTED) return;
    const char *format = document_format(error->source), *name = path_base(error->source->name),
               *extension = strrchr(name, '.');
    bool is_java = extension && strcasecmp(extension, ".java") == 0;
    if (!format && (is_java || !lies_in_prose(subject, error))) return;
    error->severity = SEVERITY_UNSUPPORTED;
    error->message = format
                         ? arena_format(subject->arena, "this file is saved as %s, not as plain text", format)
                         : "this text file has lines around its code that are not Java";
    error->hint = "save the code alone as plain text, in a file whose name ends in `.java`";
}
