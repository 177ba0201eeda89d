/* One generated input, as a tree that follows its shape. */
#ifndef ASSAY_HARNESS_JUDGE_EXPLORE_DATUM_H
#define ASSAY_HARNESS_JUDGE_EXPLORE_DATUM_H

#include "harness/protocol/inputs.h"

typedef struct Datum {
    const Shape *shape;
    /* A number, or the index of a choice. A sequence's length is `count`. A string has 1 here if it is a
     * copy, and so not the same object as a literal. A linked list has its knot. */
    union {
        int64_t whole;
        double real;
    };
    struct Datum *parts;
    int count;
} Datum;

typedef LIST(Datum *) DatumList;

#define GENTLE_PARTS 1e4
#define LARGEST_GENTLE_REAL 1e6

static inline bool is_sequence(const Datum *datum) {
    return datum->shape->kind == SHAPE_STRING || datum->shape->kind == SHAPE_SEQUENCE;
}
static inline bool is_real(const Datum *datum) {
    return datum->shape->letter == 'F' || datum->shape->letter == 'D';
}
/* A whole number that is not a character, a truth value, or the index of a node. */
static inline bool is_quantity(const Datum *datum) {
    return datum->shape->letter && strchr("BSIJ", datum->shape->letter) && !datum->shape->role;
}

typedef struct {
    int64_t least, most;
} Range;

/* ---- datum.c */
const Shape *shape_part(const Domain *domain, const Shape *shape, int index);
/* Zeros, `a`s and empty sequences, with the last choice where a choice could go on for ever. */
Datum datum_simplest(Arena *arena, const Domain *domain, const Shape *shape);
Datum *datum_copy(Arena *arena, const Datum *datum);
/* The datum and all that is within it, in the order of the tape. */
DatumList datum_nodes(Arena *arena, Datum *datum);
Bytes datum_tape(Arena *arena, const Datum *datum);
/* The other way, for a tape that `datum_tape` made in the same domain. */
Datum *datum_of_tape(Arena *arena, const Domain *domain, Bytes tape);
/* What a whole number, a length or a choice can be. */
Range datum_range(const Datum *datum);
/* Each keeps the datum valid: numbers are brought into range, and new parts are the simplest. */
void datum_set_whole(Arena *arena, const Domain *domain, Datum *datum, int64_t value);
void datum_set_real(Datum *datum, double value);
void datum_remove(Datum *sequence, int first, int count);
/* Puts `added` new elements in the place of `removed` ones. Returns the first, or NULL if there is no room.
 */
Datum *datum_splice(Arena *arena, const Domain *domain, Datum *sequence, int first, int removed, int added);
/* The order of two numbers, or two strings, of one shape. */
int datum_compare(const Datum *one, const Datum *other);
/* How hard it is to work with by hand. */
double datum_size(const Datum *datum);
/* Every number and length is at most about `largest`; or about ten. */
bool datum_is_within(const Datum *datum, int largest);
bool datum_is_small(const Datum *datum);
/* If there are several whole numbers among the arguments, moves them all so high that any two overflow when
 * they are added. Small ones keep their order and their differences. */
void datum_make_large(Datum *arguments);
/* Leaves no extreme number, no long fraction, and no character that cannot be typed. */
void datum_make_gentle(Datum *datum);
double gentle_real(double value);

/* ---- numerals.c */
typedef struct {
    int first, length;
    int64_t value;
} DigitRun;
typedef LIST(DigitRun) DigitRunList;
DigitRunList digit_runs(Arena *arena, const Datum *text);
/* It is padded with zeros or cut to the width, unless that is 0. */
void write_number(Arena *arena, const Domain *domain, Datum *text, DigitRun run, int64_t value, int width);

/* ---- java.c */
/* A whole input: what stands between the brackets of a `@Test`, or the statements of a scenario. */
const char *datum_java(Arena *arena, const Datum *input);
/* A method's input in pieces: each argument, and the statements that must come first, or NULL. */
TextList arguments_java(Arena *arena, const Datum *input, const char **set_up);

/* ---- generate.c */
typedef struct {
    const Domain *domain;
    uint64_t state;
    /* The programs' own constants. */
    SampleList numbers, strings;
    /* Unless it `is_disorderly`, it sorts many of its structures, as an `@Assume` often wants. */
    bool copies_strings, is_disorderly;
    Knots knots;
} Generator;

/* C leaves the order of operands open, so two draws in one expression would tie the inputs to a compiler. */
uint64_t draw_below(Generator *generator, uint64_t bound);
/* `boldness` runs from 0, for the smallest values, to MOST_BOLDNESS. */
enum { MOST_BOLDNESS = 5 };
Datum *generate(Generator *generator, Arena *arena, int boldness);
Datum *mutate(Generator *generator, Arena *arena, const Datum *original);
/* A largest element that starts from 0 is wrong only where all of them are negative, as they seldom are by
 * chance. */
void make_elements_negative(Datum *datum);

/* ---- simplify.c */
enum { MOST_SIMPLIFICATIONS = 160 };
/* Inputs that are one step smaller. Where there are more than that, each `turn` gives others. */
DatumList simplifications(Arena *arena, const Domain *domain, const Datum *datum, int turn);

#endif
