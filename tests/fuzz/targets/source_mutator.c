/* Changing bytes at random seldom gets past the parser. These changes put a word, a line, an argument or a
 * bracketed group in the place of another, so that the checker and the emitter see most of the inputs. */
#include "tests/fuzz/targets/target.h"

#include <ctype.h>
#include <stdlib.h>

typedef enum { PIECE_WORD, PIECE_LINE, PIECE_ITEM, PIECE_GROUP, PIECE_KIND_COUNT } PieceKind;

/* Each row holds words that can stand for one another. */
static const char *const kindred_words[] = {
    " int long short byte char float double boolean var void Object String Integer Long Double Character T "
    "Number Runnable Comparable List int[] Object[] List<?> ",
    " 0 1 -1 2147483647 -2147483648 0x8000000000000000L 1L 0.0 -0.0f 1e308 1.0/0 0.0/0 'a' \"\" null true "
    "false this super ",
    " static final abstract private public default sealed non-sealed synchronized native strictfp ",
    " class interface enum record ",
    " extends implements super permits throws instanceof ",
    " break continue return yield throw assert ",
    " if while switch synchronized for ",
    " + - * / % << >> >>> & | ^ && || < > <= >= == != = += -= *= /= %= <<= >>>= &= |= ^= "};

static bool is_letter(char character) { return isalnum((unsigned char)character) || character == '_'; }
static bool is_among(char character, const char *set) { return character && strchr(set, character); }
static bool is_operator(char character) { return is_among(character, "+-*/%<>&|^=!"); }
static bool is_in_line(char character) { return character != '\n'; }

static Span run_around(Bytes text, int at, bool (*belongs)(char character)) {
    Span span = {at, at};
    while (span.start > 0 && belongs(text.bytes[span.start - 1])) span.start--;
    while (span.end < (int)text.size && belongs(text.bytes[span.end])) span.end++;
    return span;
}

/* The first place that holds one of `stops` outside any bracket opened on the way, or else the end. */
static int find_outside_brackets(Bytes text, int at, const char *stops) {
    for (int depth = 0; at < (int)text.size && (depth || !is_among(text.bytes[at], stops)); at++)
        depth += is_among(text.bytes[at], "([{") - is_among(text.bytes[at], ")]}");
    return at;
}

static int after_next(Bytes text, int at, const char *marks) {
    while (at < (int)text.size && !is_among(text.bytes[at++], marks)) continue;
    return at;
}

static Span pick_piece(Bytes text, PieceKind kind, unsigned *seed) {
    int at = rand_r(seed) % (int)(text.size + 1);
    if (kind == PIECE_LINE) return run_around(text, at, is_in_line);
    if (kind == PIECE_WORD) {
        while (at < (int)text.size && !is_letter(text.bytes[at]) && !is_operator(text.bytes[at])) at++;
        return run_around(text, at,
                          at < (int)text.size && is_letter(text.bytes[at]) ? is_letter : is_operator);
    }
    at = after_next(text, at, kind == PIECE_ITEM ? "([,=" : "{");
    return (Span){at, find_outside_brackets(text, at, kind == PIECE_ITEM ? ",;)]}" : "}")};
}

static Bytes part_of(Bytes text, Span span) {
    return (Bytes){text.bytes + span.start, (size_t)(span.end - span.start)};
}

/* Returns `otherwise` if the word is in no row. */
static Bytes kindred_of(Bytes word, Bytes otherwise, unsigned *seed) {
    for (int row = 0; row < COUNT_OF(kindred_words) && word.size; row++) {
        const char *words = kindred_words[row], *found = memmem(words, strlen(words), word.bytes, word.size);
        if (!found || found[-1] != ' ' || found[word.size] != ' ') continue;
        const char *other = strchr(words + (size_t)rand_r(seed) % (strlen(words) - 1), ' ') + 1;
        return (Bytes){other, strcspn(other, " ")};
    }
    return otherwise;
}

static size_t graft(char *input, size_t size, size_t room, Bytes donor, unsigned *seed) {
    Bytes text = {input, size};
    PieceKind kind = (PieceKind)(rand_r(seed) % PIECE_KIND_COUNT);
    Span place = pick_piece(text, kind, seed);
    Bytes piece = part_of(donor, pick_piece(donor, kind, seed));
    int choice = rand_r(seed) % 4;
    if (kind == PIECE_WORD && choice) piece = kindred_of(part_of(text, place), piece, seed);
    if ((kind == PIECE_LINE || kind == PIECE_GROUP) && choice < 2) place.start = place.end;
    if ((kind == PIECE_LINE || kind == PIECE_GROUP) && choice == 2) piece.size = 0;
    return replace_span(input, size, room, place, piece);
}

size_t fuzz_mutate(char *input, size_t size, size_t room, unsigned seed) {
    return rand_r(&seed) % 6 ? graft(input, size, room, (Bytes){input, size}, &seed)
                             : mutate_bytes(input, size, room);
}

size_t fuzz_cross(const char *first, size_t first_size, const char *second, size_t second_size, char *result,
                  size_t room, unsigned seed) {
    size_t size = first_size < room ? first_size : room;
    memcpy(result, first, size);
    return graft(result, size, room, (Bytes){second, second_size}, &seed);
}
