/* The inputs next to one, among which a search by distance looks for a nearer. Most differ from it by a digit
 * or a character. Others put what the failed comparison wanted in the place of what it got. */
#include "harness/judge/explore/climb.h"

#include <math.h>
#include <stdio.h>

enum { MOST_SECANTS = 16, MOST_TURNED = 32, MOST_DIGITS = 18 };

typedef struct {
    Generator *generator;
    Arena *arena;
    const Gauge *gauge;
} Mover;

static int below(const Mover *mover, int bound) { return (int)draw_below(mover->generator, (uint64_t)bound); }

static double value_of(const Datum *number) { return is_real(number) ? number->real : (double)number->whole; }

/* A whole number keeps the low digits that a double would lose. */
static void move_number(Arena *arena, const Domain *domain, Datum *number, double step) {
    int64_t sum = 0;
    if (is_real(number))
        datum_set_real(number, number->real + step);
    else if (fabs(step) < 0x1p62 && !__builtin_add_overflow(number->whole, llround(step), &sum))
        datum_set_whole(arena, domain, number, sum);
}

/* ---- Numbers */

static double step_for(const Mover *mover, const Datum *number) {
    double size = fabs(value_of(number)), gap = mover->gauge->gap, sign = below(mover, 2) ? 1 : -1;
    int digits = size >= 1 ? (int)fmin(log10(size) + 1, MOST_DIGITS) : 1, fractions = is_real(number) ? 4 : 0;
    if (mover->gauge->kind == GAUGE_NUMBERS && gap != 0 && !below(mover, 8)) return sign * gap;
    if (number->shape->letter == 'C')
        return below(mover, 2) ? sign * (1 + below(mover, 4)) : ' ' + below(mover, 95) - size;
    int choice = below(mover, 10);
    if (choice == 0) return sign * ldexp(1, below(mover, digits * 10 / 3 + 2));
    if (choice == 1) return value_of(number) * 9 + below(mover, 10);
    double place = pow(10, below(mover, digits + 1 + fractions) - fractions);
    /* These change two neighbouring digits, and keep their sum or their difference. */
    if (choice == 2) place *= below(mover, 2) ? 9 : 11;
    return sign * place * (1 + below(mover, below(mover, 2) ? 9 : 2));
}

/* ---- Sequences */

static Datum *splice(const Mover *mover, Datum *sequence, int first, int removed, int added) {
    return datum_splice(mover->arena, mover->generator->domain, sequence, first, removed, added);
}

static void write_text(const Mover *mover, Datum *string, int first, int removed, const GaugedText *text) {
    Datum *added = splice(mover, string, first, removed, text->length);
    for (int index = 0; added && index < text->length; index++) added[index].whole = text->units[index];
}

/* Any of the places at which the text stands, or -1. */
static int place_of(const Mover *mover, const Datum *string, const GaugedText *text) {
    int chosen = -1;
    for (int first = 0, count = 0; first + text->length <= string->count; first++) {
        int length = 0;
        while (length < text->length && string->parts[first + length].whole == text->units[length]) length++;
        if (length == text->length && !below(mover, ++count)) chosen = first;
    }
    return chosen;
}

static GaugedText text_of_number(double number) {
    char digits[LONGEST_GAUGED_TEXT];
    GaugedText text = {.length = (uint16_t)snprintf(digits, sizeof digits, "%.17g", number)};
    for (int index = 0; index < text.length; index++) text.units[index] = (uint8_t)digits[index];
    return text;
}

static GaugedText any_sample(const Mover *mover) {
    SampleList samples = mover->generator->strings;
    GaugedText text = {0};
    if (!samples.count) return text;
    Bytes units = samples.items[below(mover, samples.count)].units;
    text.length =
        (uint16_t)(units.size < sizeof text.units ? units.size / sizeof(uint16_t) : LONGEST_GAUGED_TEXT);
    if (text.length) memcpy(text.units, units.bytes, text.length * sizeof(uint16_t));
    return text;
}

/* What was compared is often a piece of the input, or a number that was read from one. */
static void replace_compared(const Mover *mover, Datum *string) {
    const Gauge *gauge = mover->gauge;
    int side = !below(mover, 4);
    GaugedText found = gauge->texts[side], wanted = gauge->texts[!side];
    if (gauge->kind == GAUGE_NUMBERS) {
        found = text_of_number(gauge->numbers[side]);
        wanted = text_of_number(gauge->numbers[!side] + (below(mover, 2) ? 0 : below(mover, 3) - 1));
    }
    if (!wanted.length || !below(mover, 8)) wanted = any_sample(mover);
    int first = place_of(mover, string, &found);
    if (first >= 0 && below(mover, 3))
        write_text(mover, string, first, found.length, &wanted);
    else
        write_text(mover, string,
                   first >= 0 ? first + below(mover, 2) * found.length : below(mover, string->count + 1), 0,
                   &wanted);
}

/* A new element starts as a copy of the one before it, to which it is often related. */
static void insert_element(const Mover *mover, Datum *sequence) {
    int first = below(mover, 2) ? sequence->count : below(mover, sequence->count + 1);
    Datum *added = splice(mover, sequence, first, 0, 1);
    if (!added) return;
    if (first) *added = *datum_copy(mover->arena, added - 1);
    if (added->shape->kind == SHAPE_NUMBER && below(mover, 4))
        move_number(mover->arena, mover->generator->domain, added, step_for(mover, added));
}

static void repeat_slice(const Mover *mover, Datum *sequence) {
    int first = below(mover, sequence->count), length = 1 + below(mover, sequence->count - first);
    Datum *added = splice(mover, sequence, first + length, 0, length);
    for (int index = 0; added && index < length; index++)
        added[index] = *datum_copy(mover->arena, added - length + index);
}

/* A number in a text moves as any number does, so the gap of a sum can be closed at once. */
static bool move_written_number(const Mover *mover, Datum *string) {
    static const Shape whole = {.kind = SHAPE_NUMBER, .letter = 'J'};
    DigitRunList runs = digit_runs(mover->arena, string);
    if (!runs.count || mover->gauge->kind != GAUGE_NUMBERS || below(mover, 2)) return false;
    DigitRun run = runs.items[below(mover, runs.count)];
    Datum number = {.shape = &whole, .whole = run.value};
    move_number(mover->arena, mover->generator->domain, &number, step_for(mover, &number));
    if (number.whole >= 0) write_number(mover->arena, mover->generator->domain, string, run, number.whole, 0);
    return number.whole >= 0;
}

static void move_sequence(const Mover *mover, Datum *sequence) {
    if (sequence->shape->kind == SHAPE_STRING && move_written_number(mover, sequence)) return;
    int choice = below(mover, 8);
    if (choice < 3 && sequence->shape->kind == SHAPE_STRING)
        replace_compared(mover, sequence);
    else if (choice == 3 && sequence->count)
        datum_remove(sequence, below(mover, sequence->count), 1);
    else if (choice == 4 && sequence->count)
        repeat_slice(mover, sequence);
    else
        insert_element(mover, sequence);
}

/* ---- */

/* A lone argument or a length would be lost among the elements of a long sequence. */
static Datum *any_node(const Mover *mover, Datum *input) {
    DatumList nodes = datum_nodes(mover->arena, input);
    Datum *argument = &input->parts[below(mover, input->count)];
    if (argument->shape->kind != SHAPE_TUPLE && below(mover, 2)) return argument;
    return nodes.items[below(mover, nodes.count)];
}

void add_neighbours(Generator *generator, Arena *arena, const Reading *reading, DatumList *inputs) {
    Mover mover = {generator, arena, &reading->gauge};
    if (!datum_nodes(arena, reading->input).count) return;
    while (inputs->count < NEIGHBOURS) {
        Datum *input = datum_copy(arena, reading->input), *node = any_node(&mover, input);
        if (node->shape->kind == SHAPE_CHOICE || node->shape->letter == 'Z' || !below(&mover, 6))
            input = mutate(generator, arena, input);
        else if (is_sequence(node))
            move_sequence(&mover, node);
        else
            move_number(arena, generator->domain, node, step_for(&mover, node));
        PUSH(arena, *inputs, input);
    }
}

/* The index of the one number in which they differ, or -1. */
static int sole_difference(DatumList left, DatumList right) {
    int found = -1;
    for (int index = 0; index < left.count && left.count == right.count; index++) {
        const Datum *one = left.items[index], *other = right.items[index];
        if (one->shape != other->shape || one->count != other->count) return -1;
        if (one->whole == other->whole) continue;
        if (found >= 0 || one->shape->kind != SHAPE_NUMBER) return -1;
        found = index;
    }
    return found;
}

void add_secant(Search *search, const Reading *one, const Reading *other, DatumList *inputs) {
    if (inputs->count >= MOST_SECANTS || one->gauge.kind != GAUGE_NUMBERS ||
        other->gauge.kind != GAUGE_NUMBERS || one->gauge.gap == other->gauge.gap)
        return;
    DatumList ones = datum_nodes(search->scratch, one->input),
              others = datum_nodes(search->scratch, other->input);
    int index = sole_difference(ones, others);
    if (index < 0) return;
    double slope =
        (other->gauge.gap - one->gauge.gap) / (value_of(others.items[index]) - value_of(ones.items[index]));
    Datum *input = datum_copy(search->arena, one->input),
          *number = datum_nodes(search->scratch, input).items[index];
    move_number(search->arena, &search->domain, number, -one->gauge.gap / slope);
    /* A line is seldom exact to the last bit, and what people write has few digits. */
    if (is_real(number) && inputs->count % 2) datum_set_real(number, gentle_real(number->real));
    PUSH(search->arena, *inputs, input);
}

/* ---- Turns */

static NumberList claims_of_path(Terms *terms, Arena *arena, Trace trace) {
    NumberList claims = {0};
    terms->pass++;
    FOR_EACH (turn, trace.turns) {
        if (terms->held.items[turn.term].pass == terms->pass || claims.count == DEEPEST_TURN) continue;
        terms->held.items[turn.term].pass = terms->pass;
        PUSH(arena, claims, turn.is_true ? turn.term : term_of(terms, TERM_NOT, turn.term, 0));
    }
    return claims;
}

/* The later turns mostly come again on the new path, so half of the guesses keep them too. */
DatumList turned_inputs(Search *search, Generator *generator, Side side, Datum *input) {
    Arena *scratch = search->scratch;
    Bytes section = trace_one(search, side, (Try){datum_tape(scratch, input), GENERATED_STEPS, AIM_NONE});
    Terms terms;
    terms_start(&terms, scratch);
    NumberList path = claims_of_path(&terms, scratch, read_trace(&terms, scratch, section, input));
    DatumList inputs = {0};
    for (int turned = 0; turned < path.count; turned++) {
        if (draw_below(generator, (uint64_t)path.count) >= MOST_TURNED) continue;
        NumberList claims = {0};
        int end = draw_below(generator, 2) ? path.count : turned;
        for (int index = 0; index < end; index++)
            if (index != turned) PUSH(scratch, claims, path.items[index]);
        PUSH(scratch, claims, term_of(&terms, TERM_NOT, path.items[turned], 0));
        Datum *found = guess_for(search, &terms, claims, input);
        if (found) PUSH(scratch, inputs, found);
    }
    return inputs;
}
