/* Finds the whole numbers that are written in a text, and writes others in their place. */
#include "harness/judge/explore/datum.h"

#include <inttypes.h>

enum { MOST_DIGITS = 18 };

DigitRunList digit_runs(Arena *arena, const Datum *text) {
    DigitRunList runs = {0};
    for (int index = 0; index < text->count; index++) {
        int64_t digit = text->parts[index].whole - '0';
        if (digit < 0 || digit > 9) continue;
        if (!runs.count || LAST(runs).first + LAST(runs).length < index || LAST(runs).length == MOST_DIGITS)
            PUSH(arena, runs, ((DigitRun){.first = index}));
        LAST(runs).length++;
        LAST(runs).value = LAST(runs).value * 10 + digit;
    }
    return runs;
}

void write_number(Arena *arena, const Domain *domain, Datum *text, DigitRun run, int64_t value, int width) {
    const char *digits = arena_format(arena, "%0*" PRId64, width, value);
    if (width) digits += strlen(digits) - (size_t)width;
    Datum *added = datum_splice(arena, domain, text, run.first, run.length, (int)strlen(digits));
    for (int index = 0; added && digits[index]; index++) added[index].whole = (unsigned char)digits[index];
}
