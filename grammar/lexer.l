/* Java's tokens (JLS 3). Keywords are identifiers whose Name carries a token; see parse.c. */
%option reentrant noyywrap nounput noinput nodefault never-interactive 8bit full ecs
%option noyyalloc noyyrealloc noyyfree prefix="lexer_" extra-type="Parser *"

%top{
#include "grammar/parser_state.h"
#include "grammar/parser.h"
}

%{
#include <assert.h>

#define YY_USER_ACTION yyextra->offset += yyleng;
#define SPAN ((Span){yyextra->offset - yyleng, yyextra->offset})
#define ADD(kind, value) PUSH(yyextra->arena, yyextra->tokens, ((Token){kind, SPAN, value, NULL}))
#define FAIL(message) { parser_error(yyextra, ((Span){SPAN.start, SPAN.start + 1}), message); return 0; }

static void add_word(Parser *parser, Span span) {
    const Name *name = name_intern(parser->context.names, parser->text + span.start, (size_t)(span.end - span.start));
    Token token = {name->token ? name->token : TOKEN_IDENTIFIER, span, name->token_value, name};
    PUSH(parser->arena, parser->tokens, token);
}

static void add_comment(Parser *parser, Span span) {
    characters_check_comment(parser, span);
    PUSH(parser->arena, parser->file->comments, span);
}
%}

DIGITS     [0-9]([0-9_]*[0-9])?
HEX        [0-9a-fA-F]([0-9a-fA-F_]*[0-9a-fA-F])?
EXPONENT   [eE][+-]?{DIGITS}
INSIDE     [^"\\]|\\(.|\n)

%%

[ \t\f\r\n\x1a]+                          ;
"//"[^\r\n]*                              add_comment(yyextra, SPAN);
"/*"([^*]|"*"+[^*/])*"*"+"/"              add_comment(yyextra, SPAN);
"/*"                                      FAIL("this comment is never closed with `*/`")

"non-sealed"                              ADD(TOKEN_MODIFIER, MODIFIER_NON_SEALED);
[A-Za-z_$][A-Za-z0-9_$]*                  add_word(yyextra, SPAN);
[A-Za-z_$\x80-\xff][A-Za-z0-9_$\x80-\xff]* {
    characters_check_name(yyextra, SPAN);
    if (yyextra->failed) return 0;
    add_word(yyextra, SPAN);
}

({DIGITS}|0[xX]{HEX}|0[bB]{DIGITS})[lL]?  ADD(TOKEN_INTEGER, 0);
({DIGITS}"."{DIGITS}?|"."{DIGITS}){EXPONENT}?[fFdD]? |
{DIGITS}({EXPONENT}[fFdD]?|[fFdD])        |
0[xX]({HEX}"."?|{HEX}?"."{HEX})[pP][+-]?{DIGITS}[fFdD]? ADD(TOKEN_REAL, 0);

\"\"\"(\"{0,2}({INSIDE}))*\"\"\"          ADD(TOKEN_TEXT_BLOCK, 0);
\"\"\"                                    FAIL("this text block is never closed with `\"\"\"`")
\"([^"\\\r\n]|\\[^\r\n])*\"               ADD(TOKEN_STRING, 0);
\"                                        FAIL("this string has no closing `\"` on its line")
'([^'\\\r\n]|\\[^\r\n])*'                 ADD(TOKEN_CHARACTER, 0);
'                                         FAIL("this character has no closing `'`")

[-+*/%&|^!~?:;,.=<>(){}\[\]@]             ADD(yytext[0], 0);
"..."   ADD(TOKEN_ELLIPSIS, 0);
"::"    ADD(TOKEN_COLONS, 0);
"->"    ADD(TOKEN_ARROW, 0);
"++"    ADD(TOKEN_INCREMENT, OPERATOR_ADD);
"--"    ADD(TOKEN_INCREMENT, OPERATOR_SUBTRACT);
"&&"    ADD(TOKEN_AND_THEN, 0);
"||"    ADD(TOKEN_OR_ELSE, 0);
"=="    ADD(TOKEN_EQUALITY, OPERATOR_EQUAL);
"!="    ADD(TOKEN_EQUALITY, OPERATOR_UNEQUAL);
"<="    ADD(TOKEN_ORDER, OPERATOR_AT_MOST);
">="    ADD(TOKEN_ORDER, OPERATOR_AT_LEAST);
"<<"    ADD(TOKEN_SHIFT, OPERATOR_SHIFT_LEFT);
">>"    ADD(TOKEN_SHIFT, OPERATOR_SHIFT_RIGHT);
">>>"   ADD(TOKEN_SHIFT, OPERATOR_SHIFT_UNSIGNED);
"+="    ADD(TOKEN_COMPOUND, OPERATOR_ADD);
"-="    ADD(TOKEN_COMPOUND, OPERATOR_SUBTRACT);
"*="    ADD(TOKEN_COMPOUND, OPERATOR_MULTIPLY);
"/="    ADD(TOKEN_COMPOUND, OPERATOR_DIVIDE);
"%="    ADD(TOKEN_COMPOUND, OPERATOR_REMAINDER);
"&="    ADD(TOKEN_COMPOUND, OPERATOR_AND);
"|="    ADD(TOKEN_COMPOUND, OPERATOR_OR);
"^="    ADD(TOKEN_COMPOUND, OPERATOR_XOR);
"<<="   ADD(TOKEN_COMPOUND, OPERATOR_SHIFT_LEFT);
">>="   ADD(TOKEN_COMPOUND, OPERATOR_SHIFT_RIGHT);
">>>="  ADD(TOKEN_COMPOUND, OPERATOR_SHIFT_UNSIGNED);

.|\n    { characters_report_stray(yyextra, SPAN); return 0; }

%%

void *lexer_alloc(yy_size_t size, yyscan_t scanner) { return arena_allocate(lexer_get_extra(scanner)->arena, size); }

void lexer_free(void *memory, yyscan_t scanner) { (void)memory, (void)scanner; }

/* Flex grows only buffers that it fills from a file, and a stack of buffers that stays at one here. */
void *lexer_realloc(void *memory, yy_size_t size, yyscan_t scanner) {
    assert(!memory);
    return lexer_alloc(size, scanner);
}

void lexer_read(Parser *parser, Span range) {
    yyscan_t scanner = NULL;
    lexer_lex_init_extra(parser, &scanner);
    parser->offset = range.start;
    lexer__scan_bytes(parser->text + range.start, range.end - range.start, scanner);
    lexer_lex(scanner);
}
