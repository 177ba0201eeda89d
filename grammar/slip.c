/* Syntax errors that beginners often make, known by the tokens around the place where the parser got stuck.
 */
#include "grammar/slip.h"

#include "grammar/parser.h"

#include <string.h>

/* A field that is left out matches anything. */
typedef struct {
    const char *message, *hint;
    /* Kinds of token. `head` stands before the `(` that `previous` is inside or closes. */
    int found, previous, earlier, head;
    /* The spelling of the token that was found, and of one that the parser would have taken. */
    const char *word, *expected;
} Slip;

static const Slip slips[] = {
    {"making an array needs `new`", "write `new int[10]`", .found = '[', .previous = TOKEN_PRIMITIVE,
     .earlier = '='},
    {"an array's type has no size in it", "give the size when making it, as in `int[] a = new int[10];`",
     .found = '[', .previous = TOKEN_PRIMITIVE},
    {"an array's size does not go after its name",
     "give the size when making it, as in `int[] a = new int[10];`", .found = '[',
     .previous = TOKEN_IDENTIFIER, .expected = "[]"},
    {"a new array needs a size or its elements", "write `new int[10]` or `new int[] {1, 2}`", .found = ';',
     .previous = TOKEN_DIMENSION, .expected = "'{'"},
    {"a new array has a size or its elements, not both", "leave the `[]` empty", .found = '{',
     .previous = ']', .expected = "[]"},
    {"a bare `{...}` can fill an array only where it is declared",
     "write `new` and the type before it, as in `new int[] {1, 2}`", .found = '{', .previous = '='},
    {"`else` takes no condition", "write `else if (...)`, or remove the condition", .found = '{',
     .previous = ')', .head = TOKEN_ELSE},
    {"a call cannot have a block after it",
     "for a further condition write `else if`; otherwise a `;` is missing", .found = '{', .previous = ')',
     .head = TOKEN_IDENTIFIER, .expected = "';'"},
    {"a condition needs parentheses around it", "write `if (...)`", .previous = TOKEN_IF},
    {"a condition needs parentheses around it", "write `while (...)`", .previous = TOKEN_WHILE},
    {"Java does not use `in` here", "write `for (int n : numbers)`", .head = TOKEN_FOR, .word = "in"},
    {"`and` is not an operator", "write `&&`", .word = "and", .expected = "&&"},
    {"`or` is not an operator", "write `||`", .word = "or", .expected = "||"},
    {"`**` is not an operator", "for a power, use `Math.pow`", .found = '*', .previous = '*'},
    {"the three parts of a `for` are separated by `;`", "write `for (int i = 0; i < n; i++)`",
     .previous = TOKEN_IDENTIFIER, .earlier = ',', .head = TOKEN_FOR},
    {"a `catch` needs a type and a name", "write `catch (Exception e)`", .found = ')', .head = TOKEN_CATCH},
    {"each parameter needs a type and a name", "write `(int a, int b)`", .found = ')',
     .previous = TOKEN_IDENTIFIER, .expected = "..."},
    {"each parameter needs a type and a name", "write `(int a, int b)`", .found = ',',
     .previous = TOKEN_IDENTIFIER, .expected = "..."},
    {"a variable cannot be declared as the whole body of an `if` or a loop", "put `{ }` around the body",
     .found = TOKEN_IDENTIFIER, .previous = TOKEN_PRIMITIVE, .earlier = ')'},
    {"an argument is a value, with no type before it", "remove the type", .found = TOKEN_IDENTIFIER,
     .previous = TOKEN_PRIMITIVE, .head = TOKEN_IDENTIFIER, .expected = "'.'"},
    {"a method cannot be declared inside another method", "move it below the `}` that ends this one",
     .found = '(', .previous = TOKEN_IDENTIFIER, .earlier = TOKEN_PRIMITIVE, .expected = "'='"},
    {"a call cannot stand outside any method", "move it into a method, or look for a `}` too many above it",
     .found = '(', .previous = TOKEN_IDENTIFIER, .earlier = '.', .expected = "a name"},
    {"an assignment cannot stand outside any method",
     "give the field its value where it is declared, or in a constructor", .found = '=',
     .previous = TOKEN_IDENTIFIER, .earlier = ';', .expected = "'{'"},
    {"a class has no parentheses after its name", "parameters belong to a constructor", .found = '(',
     .previous = TOKEN_IDENTIFIER, .earlier = TOKEN_CLASS},
    {"a class can extend only one class", "it can implement several interfaces, after `implements`",
     .found = ',', .earlier = TOKEN_EXTENDS, .expected = "implements"},
    {"`extends` must come before `implements`", NULL, .found = TOKEN_EXTENDS, .earlier = TOKEN_IMPLEMENTS},
    {"an interface does not implement another", "write `extends`", .found = TOKEN_IMPLEMENTS,
     .earlier = TOKEN_INTERFACE},
    {"`throws` belongs in a method's header", "to throw an exception, write `throw`", .found = TOKEN_THROWS,
     .expected = "throw"},
    {"`throw` belongs in a method's body", "to declare an exception, write `throws`", .found = TOKEN_THROW,
     .previous = ')', .expected = "throws"},
    {"`new` needs parentheses after the class's name", "add `()`", .found = ';', .previous = TOKEN_IDENTIFIER,
     .earlier = TOKEN_NEW},
};

bool stuck_expects(const Stuck *stuck, const char *spelling) {
    for (int index = 0; index < stuck->expected_count; index++)
        if (strcmp(stuck->expected[index], spelling) == 0) return true;
    return false;
}

static int head_of(const Stuck *stuck) {
    const Token *tokens = stuck->parser->tokens.items;
    for (const Token *token = stuck->previous; token > tokens; token--)
        if (token->kind == '(' && tokens + token->value >= stuck->previous) return token[-1].kind;
    return 0;
}

static bool allows(int wanted, int kind) { return !wanted || wanted == kind; }

static bool matches(const Stuck *stuck, const Slip *slip) {
    int earlier = stuck->previous > stuck->parser->tokens.items ? stuck->previous[-1].kind : 0;
    return allows(slip->found, stuck->found->kind) && allows(slip->previous, stuck->previous->kind) &&
           allows(slip->earlier, earlier) && (!slip->word || name_is(stuck->found->name, slip->word)) &&
           (!slip->expected || stuck_expects(stuck, slip->expected)) && allows(slip->head, head_of(stuck));
}

bool slip_report(const Stuck *stuck) {
    for (int index = 0; index < COUNT_OF(slips) && !stuck->parser->failed; index++)
        if (matches(stuck, &slips[index]))
            parser_error(stuck->parser, stuck->found->span, "%s", slips[index].message)->hint =
                slips[index].hint;
    return stuck->parser->failed;
}
