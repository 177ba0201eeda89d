/* Numbers as a platform writes them in the teacher's language: `100.00`, `100,00`, `1,000.00` or `1 000,00`.
 * The last dot or comma is the decimal mark, as it is for the platforms when they import. */
#include "harness/judge/gradebook/gradebook.h"

#include "grammar/support/text.h"

#include <ctype.h>
#include <math.h>

enum { FEWEST_DECIMALS = 2, MOST_DIGITS = 15 };

/* The size of the mark or space that stands here between digits, or 0. */
static size_t size_of_gap(const char *at) {
    static const char *const gaps[] = {".", ",", " ", "'", "\u00A0", "\u202F", "\u2019"};
    for (int index = 0; index < COUNT_OF(gaps); index++)
        if (starts_with(at, gaps[index])) return strlen(gaps[index]);
    return 0;
}

bool read_decimal(const char *text, LocalNumber *number) {
    *number = (LocalNumber){0};
    int digits = 0;
    for (const char *at = text; *at; at++) {
        size_t gap = digits ? size_of_gap(at) : 0;
        if (gap) *number = (LocalNumber){number->value, *at == '.' || *at == ',' ? *at : '\0', 0};
        at += gap;
        if (!isdigit((unsigned char)*at) || ++digits > MOST_DIGITS) return false;
        number->value = 10 * number->value + (*at - '0');
        number->decimals += number->decimal_mark != '\0';
    }
    number->value /= pow(10, number->decimals);
    return digits > 0;
}

/* Both platforms take a dot in any language, so that serves where the maximum shows no mark. */
const char *share_of_maximum(Arena *arena, LocalNumber maximum, double fraction) {
    char *text =
        arena_format(arena, "%.*f", maximum.decimals > FEWEST_DECIMALS ? maximum.decimals : FEWEST_DECIMALS,
                     maximum.value * fmin(fraction, 1));
    if (maximum.decimal_mark) *strchr(text, '.') = maximum.decimal_mark;
    return text;
}
