/* Turns the place where the parser got stuck into the mistake that a student most likely made. */
#include "grammar/slip.h"

#include "grammar/parser.h"

#include <ctype.h>
#include <string.h>

static Place place_of(const Stuck *stuck, const Token *token) {
    return source_place(stuck->parser->source, token->span.start);
}

static const char *spelling_of(const Stuck *stuck, const Token *token) {
    Parser *parser = stuck->parser;
    if (token->kind == TOKEN_END)
        return parser->tokens.items[0].kind == TOKEN_START_FILE  ? "the end of the file"
               : parser->tokens.items[0].kind == TOKEN_START_USE ? "the end of the annotation"
                                                                 : "the end of the comment";
    return arena_format(parser->arena, "`%s`",
                        source_excerpt(parser->arena, parser->source, token->span, 30));
}

static int indentation_at(const Stuck *stuck, const Token *token) {
    int width = 0;
    for (const char *at = stuck->parser->text + place_of(stuck, token).line_span.start;
         *at == ' ' || *at == '\t'; at++)
        width += *at == ' ' ? 1 : 4;
    return width;
}

static bool starts_line(const Stuck *stuck, const Token *token) {
    return place_of(stuck, token - 1).line != place_of(stuck, token).line;
}

/* Braces pair up by counting, so the one left over is the outermost. The one that lost its partner is the
 * first whose `}` is indented less than it is. */
static const Token *unclosed_brace(const Stuck *stuck) {
    const Token *tokens = stuck->parser->tokens.items, *suspect = NULL, *left_over = NULL;
    for (const Token *token = tokens + 1; token < stuck->found; token++) {
        if (token->kind != '{') continue;
        const Token *close = &tokens[token->value];
        if (!token->value)
            left_over = token;
        else if (starts_line(stuck, close) && indentation_at(stuck, close) < indentation_at(stuck, token) &&
                 (!suspect || token->value < suspect->value))
            suspect = token;
    }
    return left_over && suspect ? suspect : left_over;
}

static const char *brace_hint(const Stuck *stuck) {
    const Token *brace = unclosed_brace(stuck);
    return brace ? arena_format(stuck->parser->arena, "the `{` on line %d seems never to be closed",
                                place_of(stuck, brace).line)
                 : NULL;
}

static bool explain_stray_keyword(const Stuck *stuck) {
    Parser *parser = stuck->parser;
    const Token *found = stuck->found;
    if (!stuck_expects(stuck, "while")) return false;
    if (found->kind == TOKEN_ELSE)
        parser_error(parser, found->span, "this `else` has no `if` before it")->hint =
            "look for a `;` straight after the `if (...)`, or for several statements that need `{ }` around "
            "them";
    else if (found->kind == TOKEN_CATCH || found->kind == TOKEN_FINALLY)
        parser_error(parser, found->span, "this %s has no `try` block before it", spelling_of(stuck, found))
            ->hint = brace_hint(stuck);
    else if (found->kind == TOKEN_CASE || found->kind == TOKEN_DEFAULT)
        parser_error(parser, found->span, "this %s is not directly inside a `switch`",
                     spelling_of(stuck, found))
            ->hint = brace_hint(stuck);
    return parser->failed;
}

static bool is_binary_operator(int kind) {
    return (kind < 128 && kind && strchr("+-*/%&|^<>?", kind)) || kind == TOKEN_EQUALITY ||
           kind == TOKEN_ORDER || kind == TOKEN_SHIFT || kind == TOKEN_AND_THEN || kind == TOKEN_OR_ELSE ||
           kind == TOKEN_INSTANCEOF;
}

/* The slips that take more than a row of slip.c to know or to word. */
static bool explain_known_slip(const Stuck *stuck) {
    Parser *parser = stuck->parser;
    const Token *found = stuck->found, *previous = stuck->previous;
    bool among_members =
        stuck_expects(stuck, "class") && stuck_expects(stuck, "enum") && !stuck_expects(stuck, "while");
    if (parser->tokens.items[0].kind == TOKEN_START_USE && found->kind == ',' && stuck_expects(stuck, "')'"))
        parser_error(parser, found->span, "an annotation with several values needs a name for each")->hint =
            "write `name = value`, or put `{ }` around the items of an array";
    else if (found->kind == TOKEN_END && stuck_expects(stuck, "'}'"))
        parser_error(parser, previous->span, "the file ends while a `{` is still open")->hint =
            brace_hint(stuck);
    else if (found->kind == '@' && parser->tokens.items[0].kind == TOKEN_START_ANNOTATIONS &&
             stuck_expects(stuck, "while"))
        parser_error(parser, found->span,
                     "a check can stand only before one of the scenario's own top-level statements")
            ->hint = "move it before the whole loop or block";
    else if (found->kind == '}' && stuck_expects(stuck, "the end of the file"))
        parser_error(parser, found->span, "this `}` has no `{` to close")->hint =
            "there is a `}` too many, or a `{` is missing, above it";
    else if (found->kind == TOKEN_IMPORT || found->kind == TOKEN_PACKAGE) {
        if (among_members)
            parser_error(parser, found->span, "%s belongs at the top of the file", spelling_of(stuck, found));
    } else if (among_members && found->name)
        parser_error(parser, found->span, "%s starts a statement, but this is outside any method",
                     spelling_of(stuck, found))
            ->hint = "look for a `}` too many, or a missing `{`, above it";
    else if (is_binary_operator(found->kind) && stuck_expects(stuck, "'='") && stuck_expects(stuck, "+="))
        parser_error(parser, found->span, "this is not a statement: nothing is done with the result of %s",
                     spelling_of(stuck, found))
            ->hint = found->kind == TOKEN_EQUALITY ? "`==` compares; to store a value, write `=`" : NULL;
    else if (found->kind == '(' && previous->kind == TOKEN_IDENTIFIER && stuck_expects(stuck, "'='") &&
             stuck_expects(stuck, "[]") && unclosed_brace(stuck))
        parser_error(parser, previous->span, "a method cannot be declared inside another method")->hint =
            brace_hint(stuck);
    else if (previous->kind == '=' && previous->span.end == found->span.start &&
             (found->kind == '<' || found->kind == '>'))
        parser_error(parser, found->span, "`=%c` is not an operator", found->kind)->hint =
            found->kind == '<' ? "write `<=`" : "write `>=`, or `->` for a lambda";
    return parser->failed;
}

static const char *likely_missing(const Stuck *stuck) {
    static const char *const choices[][2] = {
        {"a number", "a value"}, {"')'", "`)`"},       {"']'", "`]`"},       {"';'", "`;`"},
        {"'{'", "`{`"},          {"a type", "a type"}, {"a name", "a name"}, {"':'", "`:`"},
        {"'}'", "`}`"},          {"'('", "`(`"},       {"while", "`while`"}, {"'.'", "a name"},
        {"'@'", "an annotation"}};
    if (stuck_expects(stuck, "while") && stuck_expects(stuck, "if")) return "a statement";
    if (stuck_expects(stuck, "enum")) return "a declaration";
    if (stuck_expects(stuck, "'{'") && stuck_expects(stuck, "throws")) return "`{`";
    if (stuck_expects(stuck, "case") && !stuck_expects(stuck, "if")) return "`case`";
    for (int index = 0; index < COUNT_OF(choices); index++)
        if (stuck_expects(stuck, choices[index][0])) return choices[index][1];
    return "something else";
}

/* A misspelt keyword reads as a name, and the parser gets stuck up to a few tokens later. */
static const char *keyword_hint(const Stuck *stuck) {
    static const char *const keywords[] = {
        "class", "public", "private", "static",     "void",   "return", "while", "else",   "if",     "for",
        "new",   "import", "extends", "implements", "switch", "case",   "final", "throws", "package"};
    const Token *first = stuck->parser->tokens.items + 1;
    for (const Token *token = stuck->found; token >= first && stuck->found - token <= 3; token--) {
        if (token->kind != TOKEN_IDENTIFIER) continue;
        Spelling spelling = {.typed = token->name->text};
        for (int index = 0; index < COUNT_OF(keywords); index++)
            spelling_consider(&spelling, keywords[index]);
        if (spelling.best && spelling.distance <= (strlen(spelling.typed) > 3))
            return arena_format(stuck->parser->arena, "did you mean `%s` where it says `%s`?", spelling.best,
                                spelling.typed);
    }
    return NULL;
}

static const char *general_hint(const Stuck *stuck, const char *missing) {
    const Token *found = stuck->found;
    if (strcmp(missing, "a name") == 0 && found->name && found->kind != TOKEN_IDENTIFIER &&
        !starts_line(stuck, found))
        return arena_format(stuck->parser->arena, "%s is a reserved word, so it cannot be a name",
                            spelling_of(stuck, found));
    if (found->kind == TOKEN_MODIFIER && unclosed_brace(stuck)) return brace_hint(stuck);
    if (stuck->previous->kind == TOKEN_STRING && !starts_line(stuck, found) &&
        (found->kind == TOKEN_IDENTIFIER || found->kind == TOKEN_STRING))
        return "join a string and what follows it with `+`";
    return keyword_hint(stuck);
}

void syntax_error_report(Parser *parser, const char *const *expected, int count) {
    const Token *found = &parser->tokens.items[parser->next > 1 ? parser->next - 1 : 1];
    Stuck stuck = {parser, found, found - 1, expected, count};
    if (explain_stray_keyword(&stuck) || explain_known_slip(&stuck) ||
        (!keyword_hint(&stuck) && slip_report(&stuck)))
        return;
    const char *missing = likely_missing(&stuck);
    bool belongs_to_previous =
        (missing[0] == '`' || strcmp(missing, "a name") == 0) && found - 1 != parser->tokens.items;
    Diagnostic *diagnostic = NULL;
    if (belongs_to_previous && (starts_line(&stuck, found) || found->kind == TOKEN_END))
        diagnostic = parser_error(parser, ((Span){found[-1].span.end, found[-1].span.end}),
                                  "%s is missing after %s", missing, spelling_of(&stuck, found - 1));
    else
        diagnostic = parser_error(parser, found->span, "expected %s here, but found %s", missing,
                                  spelling_of(&stuck, found));
    diagnostic->hint = general_hint(&stuck, missing);
}
