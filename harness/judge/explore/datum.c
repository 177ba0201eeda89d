/* A Datum is a generated input as a tree, in which each node follows one Shape of the domain. These functions
 * make, copy and change such trees while keeping every value within its type's range, and flatten one into
 * the tape that a program's builder reads. They also give each input a size, which says how hard it is for a
 * person to read. */
#include "harness/judge/explore/structure.h"

#include "runtime/digits.h"

#include <math.h>

enum { LARGEST_SMALL = 10, DEEPEST_SIMPLEST = 3, SIZE_OF_NULL = 12, SIZE_OF_ELEMENT = 4 };

const Shape *shape_part(const Domain *domain, const Shape *shape, int index) {
    return &domain->shapes.items[shape->parts.items[index]];
}

static bool is_word(const Shape *shape) { return shape->kind == SHAPE_TUPLE && !shape->parts.count; }

static Datum simplest_at(Arena *arena, const Domain *domain, const Shape *shape, int depth) {
    Datum datum = {.shape = shape, .whole = shape->letter == 'C' ? 'a' : 0};
    bool is_choice = shape->kind == SHAPE_CHOICE;
    if (is_choice && depth >= DEEPEST_SIMPLEST && is_word(shape_part(domain, shape, shape->parts.count - 1)))
        datum.whole = shape->parts.count - 1;
    datum.count = is_choice ? 1 : shape->kind == SHAPE_TUPLE ? shape->parts.count : 0;
    datum.parts = NEW_ARRAY(arena, Datum, datum.count);
    for (int index = 0; index < datum.count; index++)
        datum.parts[index] = simplest_at(
            arena, domain, shape_part(domain, shape, is_choice ? (int)datum.whole : index), depth + 1);
    return datum;
}

Datum datum_simplest(Arena *arena, const Domain *domain, const Shape *shape) {
    return simplest_at(arena, domain, shape, 0);
}

static void copy_parts(Arena *arena, Datum *datum) {
    if (!datum->count) return;
    size_t size = (size_t)datum->count * sizeof(Datum);
    datum->parts = memcpy(arena_allocate(arena, size), datum->parts, size);
    for (int index = 0; index < datum->count; index++) copy_parts(arena, &datum->parts[index]);
}

Datum *datum_copy(Arena *arena, const Datum *datum) {
    Datum *copy = NEW(arena, Datum);
    *copy = *datum;
    copy_parts(arena, copy);
    return copy;
}

static void add_nodes(Arena *arena, Datum *datum, DatumList *nodes) {
    if (datum->shape->kind != SHAPE_TUPLE) PUSH(arena, *nodes, datum);
    for (int index = 0; index < datum->count; index++) add_nodes(arena, &datum->parts[index], nodes);
}

DatumList datum_nodes(Arena *arena, Datum *datum) {
    DatumList nodes = {0};
    add_nodes(arena, datum, &nodes);
    return nodes;
}

static void add_to_tape(Buffer *tape, const Datum *datum) {
    int64_t value = is_sequence(datum) ? datum->whole << 32 | datum->count : datum->whole;
    if (datum->shape->kind != SHAPE_TUPLE) buffer_add_bytes(tape, &value, sizeof value);
    for (int index = 0; index < datum->count; index++) add_to_tape(tape, &datum->parts[index]);
}

Bytes datum_tape(Arena *arena, const Datum *datum) {
    Buffer tape = {.arena = arena};
    add_to_tape(&tape, datum);
    return (Bytes){buffer_text(&tape), tape.size};
}

Range datum_range(const Datum *datum) {
    if (datum->shape->role == ROLE_LIST) return (Range){0, LARGEST_STRUCTURE};
    if (datum->shape->role == ROLE_INDEX) return (Range){0, LARGEST_STRUCTURE - 1};
    if (is_sequence(datum)) return (Range){0, LONGEST_SEQUENCE};
    switch (datum->shape->letter) {
    case 'Z': return (Range){0, 1};
    case 'B': return (Range){INT8_MIN, INT8_MAX};
    case 'S': return (Range){INT16_MIN, INT16_MAX};
    case 'C': return (Range){0, UINT16_MAX};
    case 'I': return (Range){INT32_MIN, INT32_MAX};
    case 'J': return (Range){INT64_MIN, INT64_MAX};
    default: return (Range){0, datum->shape->parts.count - 1};
    }
}

static void resize(Arena *arena, const Domain *domain, Datum *sequence, int count) {
    Datum *parts = NEW_ARRAY(arena, Datum, count);
    for (int index = 0; index < count; index++)
        parts[index] = index < sequence->count
                           ? sequence->parts[index]
                           : datum_simplest(arena, domain, shape_part(domain, sequence->shape, 0));
    sequence->parts = parts;
    sequence->count = count;
}

void datum_set_whole(Arena *arena, const Domain *domain, Datum *datum, int64_t value) {
    Range range = datum_range(datum);
    value = value < range.least ? range.least : value > range.most ? range.most : value;
    if (is_sequence(datum)) {
        resize(arena, domain, datum, (int)value);
        return;
    }
    if (datum->shape->kind == SHAPE_CHOICE && value != datum->whole)
        datum->parts[0] = datum_simplest(arena, domain, shape_part(domain, datum->shape, (int)value));
    datum->whole = value;
}

static void read_tape(Wire *tape, const Domain *domain, Datum *datum) {
    if (datum->shape->kind != SHAPE_TUPLE) {
        int64_t value = 0;
        WIRE(tape, value);
        if (!is_real(datum))
            datum_set_whole(tape->arena, domain, datum, is_sequence(datum) ? (int32_t)value : value);
        datum->whole = is_sequence(datum) ? value >> 32 : value;
    }
    for (int index = 0; index < datum->count; index++) read_tape(tape, domain, &datum->parts[index]);
}

Datum *datum_of_tape(Arena *arena, const Domain *domain, Bytes tape) {
    Datum *datum = NEW(arena, Datum);
    *datum = datum_simplest(arena, domain, &domain->shapes.items[0]);
    read_tape(&(Wire){.arena = arena, .input = tape}, domain, datum);
    return datum;
}

void datum_set_real(Datum *datum, double value) {
    datum->real = isnan(value) ? NAN : datum->shape->letter == 'F' ? (float)value : value;
}

void datum_remove(Datum *sequence, int first, int count) {
    sequence->count -= count;
    memmove(sequence->parts + first, sequence->parts + first + count,
            (size_t)(sequence->count - first) * sizeof(Datum));
}

Datum *datum_splice(Arena *arena, const Domain *domain, Datum *sequence, int first, int removed, int added) {
    int kept = sequence->count - first - removed;
    if (first + added + kept > datum_range(sequence).most) return NULL;
    Datum before = *sequence;
    sequence->count = first;
    resize(arena, domain, sequence, first + added + kept);
    for (int index = 0; index < kept; index++)
        sequence->parts[first + added + index] = before.parts[first + removed + index];
    return sequence->parts + first;
}

int datum_compare(const Datum *one, const Datum *other) {
    if (is_real(one) && !isnan(one->real) && !isnan(other->real))
        return (one->real > other->real) - (one->real < other->real);
    if (!is_sequence(one)) return (one->whole > other->whole) - (one->whole < other->whole);
    for (int index = 0; index < one->count && index < other->count; index++) {
        int order = datum_compare(&one->parts[index], &other->parts[index]);
        if (order) return order;
    }
    return one->count - other->count;
}

static double size_of_character(int64_t code) {
    if (code >= 'a' && code <= 'z') return (double)(code - 'a') / 16;
    if (code >= '0' && code <= '9') return 2 + (double)(code - '0') / 16;
    return (code >= ' ' && code <= '~' ? 3 : 16) + log2(1 + (double)code) / 8;
}

static double size_of_real(double value, bool is_float) {
    if (!isfinite(value) || value == 0) return !isfinite(value) ? 120 : signbit(value) ? 60 : 0;
    Decimal decimal = decimal_shortest(fabs(value), is_float);
    return 2 * log2(1 + (double)decimal.significand) + 2 * log2(1 + fabs((double)decimal.exponent)) +
           log2(1 + fabs(value)) / 8 + (value < 0);
}

/* A node of a tree counts as an element of a list does. */
static double size_of_choice(const Datum *choice) {
    return choice->shape->role == ROLE_TREE ? SIZE_OF_ELEMENT * (double)choice->whole
                                            : 1 + (double)choice->whole / 16;
}

/* Of a string that is a copy, or of a list's knot. */
static double size_of_mark(const Datum *sequence) {
    return sequence->whole ? 3 + (double)((sequence->whole - 1) % LARGEST_STRUCTURE) / 16 : 0;
}

double datum_size(const Datum *datum) {
    if (is_word(datum->shape) && strcmp(datum->shape->open, "null") == 0) return SIZE_OF_NULL;
    if (datum->shape->role == ROLE_INDEX) return (double)datum->whole / 16;
    double size = is_sequence(datum)            ? (double)SIZE_OF_ELEMENT * datum->count + size_of_mark(datum)
                  : datum->shape->letter == 'C' ? size_of_character(datum->whole)
                  : is_real(datum)              ? size_of_real(datum->real, datum->shape->letter == 'F')
                  : datum->shape->kind == SHAPE_CHOICE
                      ? size_of_choice(datum)
                      : log2(1 + fabs((double)datum->whole)) + (datum->whole < 0) / 2.0;
    for (int index = 0; index < datum->count; index++) size += datum_size(&datum->parts[index]);
    return size;
}

bool datum_is_within(const Datum *datum, int largest) {
    for (int index = 0; index < datum->count; index++)
        if (!datum_is_within(&datum->parts[index], largest)) return false;
    if (is_real(datum)) return fabs(datum->real) <= largest && (datum->real == 0 || fabs(datum->real) >= 0.1);
    if (is_sequence(datum)) return datum->count <= largest - 2;
    if (datum->shape->role == ROLE_TREE) return tree_size(datum) <= largest - 2;
    return !is_quantity(datum) || fabs((double)datum->whole) <= largest;
}

bool datum_is_small(const Datum *datum) { return datum_is_within(datum, LARGEST_SMALL); }

/* The least value of a type has no negative. Near the largest, `n + 1` and `i * i <= n` overflow, and it is
 * often taken to mean "none". */
static int64_t largest_gentle(const Datum *number) {
    char letter = number->shape->letter;
    return letter == 'J' ? 9000000000000000000 : letter == 'I' ? 2000000000 : datum_range(number).most;
}

void datum_make_large(Datum *arguments) {
    int count = 0;
    for (int index = 0; index < arguments->count; index++) count += is_quantity(&arguments->parts[index]);
    for (int index = 0; index < arguments->count && count > 1; index++) {
        Datum *part = &arguments->parts[index];
        int64_t quarter = is_quantity(part) ? largest_gentle(part) / 4 : 0;
        if (quarter) part->whole = 3 * quarter + part->whole % quarter;
    }
}

double gentle_real(double value) {
    return fabs(value) <= LARGEST_GENTLE_REAL ? round(value * GENTLE_PARTS) / GENTLE_PARTS + 0.0 : 0;
}

void datum_make_gentle(Datum *datum) {
    if (is_real(datum)) datum_set_real(datum, gentle_real(datum->real));
    if (datum->shape->letter == 'C' && (datum->whole < ' ' || datum->whole > '~')) datum->whole = 'a';
    if (is_quantity(datum) && datum->whole > largest_gentle(datum)) datum->whole = largest_gentle(datum);
    if (is_quantity(datum) && datum->whole < -largest_gentle(datum)) datum->whole = -largest_gentle(datum);
    for (int index = 0; index < datum->count; index++) datum_make_gentle(&datum->parts[index]);
}
