#include "grammar/parser_state.h"

#include "grammar/parser.h"

#include <assert.h>
#include <string.h>

static const struct {
    const char *text;
    int token, value;
} keywords[] = {
    {"assert", TOKEN_ASSERT, 0},
    {"break", TOKEN_BREAK, 0},
    {"case", TOKEN_CASE, 0},
    {"catch", TOKEN_CATCH, 0},
    {"class", TOKEN_CLASS, 0},
    {"const", TOKEN_RESERVED, 0},
    {"continue", TOKEN_CONTINUE, 0},
    {"do", TOKEN_DO, 0},
    {"else", TOKEN_ELSE, 0},
    {"enum", TOKEN_ENUM, 0},
    {"extends", TOKEN_EXTENDS, 0},
    {"false", TOKEN_BOOLEAN, 0},
    {"finally", TOKEN_FINALLY, 0},
    {"for", TOKEN_FOR, 0},
    {"goto", TOKEN_RESERVED, 0},
    {"if", TOKEN_IF, 0},
    {"implements", TOKEN_IMPLEMENTS, 0},
    {"import", TOKEN_IMPORT, 0},
    {"instanceof", TOKEN_INSTANCEOF, 0},
    {"interface", TOKEN_INTERFACE, 0},
    {"new", TOKEN_NEW, 0},
    {"null", TOKEN_NULL, 0},
    {"package", TOKEN_PACKAGE, 0},
    {"return", TOKEN_RETURN, 0},
    {"super", TOKEN_SUPER, 0},
    {"switch", TOKEN_SWITCH, 0},
    {"this", TOKEN_THIS, 0},
    {"throw", TOKEN_THROW, 0},
    {"throws", TOKEN_THROWS, 0},
    {"true", TOKEN_BOOLEAN, 1},
    {"try", TOKEN_TRY, 0},
    {"while", TOKEN_WHILE, 0},
};

static void declare(Table *names, const char *text, int token, int value) {
    Name *name = (Name *)name_of(names, text);
    name->token = token;
    name->token_value = value;
}

void parse_declare_keywords(Table *names) {
    for (int index = 0; index < COUNT_OF(keywords); index++)
        declare(names, keywords[index].text, keywords[index].token, keywords[index].value);
    for (int primitive = 0; primitive < PRIMITIVE_NONE; primitive++)
        declare(names, primitive_info[primitive].keyword, TOKEN_PRIMITIVE, primitive);
    for (int modifier = 1; modifier <= MODIFIER_DEFAULT; modifier <<= 1)
        declare(names, modifier_text(modifier), TOKEN_MODIFIER, modifier);
}

Diagnostic *parser_report(Parser *parser, Severity severity, Span span, const char *format, ...) {
    if (parser->failed) return NEW(parser->arena, Diagnostic);
    parser->failed = true;
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_format_list(parser->arena, format, arguments);
    va_end(arguments);
    return diagnostics_add(parser->context.diagnostics, severity, parser->source, span, message);
}

static void add_end_tokens(Parser *parser) {
    int end = LAST(parser->tokens).span.end;
    for (int count = 0; count < END_TOKENS; count++)
        PUSH(parser->arena, parser->tokens, ((Token){TOKEN_END, {end, end}, 0, NULL}));
}

/* The lexer copies all that is left each time that it starts, so after many mistakes this gives up. */
TokenList lexer_read_leniently(Arena *arena, Table *names, const Source *source) {
    enum { MOST_COPIED = 16 << 20 };
    Diagnostics ignored = {.arena = arena};
    Parser parser = {.context = {arena, names, &ignored},
                     .arena = arena,
                     .source = source,
                     .text = source->text,
                     .file = NEW(arena, FileNode)};
    PUSH(arena, parser.tokens, ((Token){.kind = TOKEN_START_FILE}));
    int size = (int)strlen(source->text);
    for (long copied = 0; parser.offset < size && copied < MOST_COPIED; parser.failed = false) {
        copied += size - parser.offset;
        lexer_read(&parser, (Span){parser.offset, size});
    }
    add_end_tokens(&parser);
    return parser.tokens;
}

static FileNode *parse(Parser *parser, int start, Span range) {
    assert(range.start >= 0 && range.start <= range.end);
    parser->file = NEW(parser->arena, FileNode);
    parser->file->source = parser->source;
    /* Sized for typical code, so that the list seldom has to move. */
    parser->tokens.capacity = (range.end - range.start) / 3 + 2 * END_TOKENS;
    parser->tokens.items = NEW_ARRAY(parser->arena, Token, parser->tokens.capacity);
    PUSH(parser->arena, parser->tokens, ((Token){start, {range.start, range.start}, 0, NULL}));
    lexer_read(parser, range);
    add_end_tokens(parser);
    if (!parser->failed) filter_tokens(parser);
    if (!parser->failed) grammar_parse(parser);
    return parser->failed ? NULL : parser->file;
}

FileNode *parse_file(ParseContext context, const Source *source) {
    Parser parser = {.context = context, .arena = context.arena, .source = source, .text = source->text};
    return characters_check_file(&parser) ? parse(&parser, TOKEN_START_FILE, (Span){0, source->size}) : NULL;
}

FileNode *parse_members(ParseContext context, const Source *source, Span range) {
    Parser parser = {.context = context, .arena = context.arena, .source = source, .text = source->text};
    return parse(&parser, TOKEN_START_FILE, range);
}

FileNode *parse_annotations(ParseContext context, const Source *source, const char *text, Span range) {
    Parser parser = {.context = context, .arena = context.arena, .source = source, .text = text};
    return parse(&parser, TOKEN_START_ANNOTATIONS, range);
}
