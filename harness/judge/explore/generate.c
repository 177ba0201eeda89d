/* Makes inputs at random, and changes ones that did something new.
 *
 * The parts of one input share a style, since methods mostly want related arguments: a length beside its
 * array, square grids, sorted elements, and strings over a few letters. */
#include "harness/judge/explore/traits.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

enum { MOST_NODES = 400, DEEPEST_OBJECT = 14, MOST_CHANGES = 3 };

typedef struct {
    Generator *generator;
    Arena *arena;
    int64_t least, most;
    int length, nodes_left;
    bool is_bold, has_fractions;
    const char *alphabet;
    /* The last few numbers, to use again. */
    double recent[4];
} InputStyle;

/* SplitMix64. */
static uint64_t next_random(Generator *generator) {
    uint64_t number = generator->state += 0x9E3779B97F4A7C15ULL;
    number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9ULL;
    number = (number ^ number >> 27) * 0x94D049BB133111EBULL;
    return number ^ number >> 31;
}

uint64_t draw_below(Generator *generator, uint64_t bound) {
    return bound ? next_random(generator) % bound : 0;
}

static int below(const InputStyle *style, int bound) {
    return (int)draw_below(style->generator, (uint64_t)bound);
}
static bool one_in(const InputStyle *style, int times) { return !below(style, times); }

#define ANY_OF(style, array) ((array)[below(style, COUNT_OF(array))])

static const Sample *any_sample(const InputStyle *style, SampleList samples) {
    return samples.count ? &samples.items[below(style, samples.count)] : NULL;
}

static InputStyle new_style(Generator *generator, Arena *arena, int boldness) {
    static const int64_t largest[] = {3, 6, 12, 40, 300, 100000};
    static const int longest[] = {2, 4, 6, 9, 14, 40};
    static const char *const alphabets[] = {"ab",
                                            "abc",
                                            "abcdefghijklmnopqrstuvwxyz",
                                            "01",
                                            "0123456789",
                                            "()",
                                            "()[]{}",
                                            "ab ",
                                            "aeiouAEIOUxyzXYZ",
                                            "aA1 .,-+*/_!",
                                            ""};
    InputStyle style = {
        .generator = generator, .arena = arena, .nodes_left = MOST_NODES, .is_bold = boldness >= 3};
    style.most = largest[below(&style, boldness + 1)];
    style.least = one_in(&style, 3) ? -style.most : below(&style, 2);
    style.length = below(&style, longest[below(&style, boldness + 1)] + 1);
    const Sample *sample = boldness && one_in(&style, 6) ? any_sample(&style, generator->numbers) : NULL;
    if (sample && sample->letter == 'I' && sample->value > 0 && sample->value <= LONGEST_SEQUENCE / 2)
        style.length = (int)sample->value;
    style.has_fractions = !one_in(&style, 3);
    style.alphabet = ANY_OF(&style, alphabets);
    return style;
}

static double sample_value(Sample sample) {
    double real = 0;
    memcpy(&real, &sample.value, sizeof real);
    return sample.letter == 'F' || sample.letter == 'D' ? real : (double)sample.value;
}

static int64_t to_whole(double value) { return fabs(value) < 0x1p63 ? (int64_t)value : 0; }

static int64_t edge_whole(const InputStyle *style, Range range) {
    int choice = below(style, 4);
    bool is_long = range.most > INT32_MAX;
    if (choice < 2) return choice ? range.most - below(style, 2) : range.least + below(style, 2);
    if (choice == 2) {
        int64_t power = (int64_t)1 << below(style, is_long ? 62 : 31);
        return power - below(style, 2);
    }
    int64_t bits = (int64_t)next_random(style->generator);
    return bits >> (is_long ? below(style, 40) : 32 + below(style, 22));
}

static int64_t new_whole(const InputStyle *style, Range range) {
    const Sample *sample = one_in(style, 6) ? any_sample(style, style->generator->numbers) : NULL;
    if (sample) {
        uint64_t value = (uint64_t)(sample->letter == 'J' ? sample->value : to_whole(sample_value(*sample)));
        if (one_in(style, 8)) value = -value;
        return (int64_t)(value + (uint64_t)(one_in(style, 2) ? 0 : below(style, 3) - 1));
    }
    if (one_in(style, 8)) return to_whole(ANY_OF(style, style->recent));
    if (style->is_bold && one_in(style, 10)) return edge_whole(style, range);
    return style->least + below(style, (int)(style->most - style->least + 1));
}

static int64_t new_character(const InputStyle *style) {
    const Sample *sample =
        !style->alphabet[0] || one_in(style, 8) ? any_sample(style, style->generator->numbers) : NULL;
    if (sample && sample->letter != 'D' && sample->value >= '\t' && sample->value <= '~')
        return sample->value + (one_in(style, 4) ? below(style, 3) - 1 : 0);
    if (style->is_bold && one_in(style, 200)) return below(style, 0x300);
    return style->alphabet[0] ? style->alphabet[below(style, (int)strlen(style->alphabet))]
                              : ' ' + below(style, 95);
}

static double fraction(const InputStyle *style) {
    return ldexp((double)(next_random(style->generator) >> 11), -53);
}

static double near(const InputStyle *style, double value) {
    double step = pow(10, -below(style, 8));
    switch (below(style, 4)) {
    case 0: return value + (one_in(style, 2) ? step : -step);
    case 1: return value * (1 + (one_in(style, 2) ? step : -step));
    case 2: return one_in(style, 2) ? -value : nextafter(value, one_in(style, 2) ? INFINITY : -INFINITY);
    default: return value;
    }
}

static double new_real(const InputStyle *style) {
    static const double edges[] = {0.0,      -0.0,      1.0,   -1.0,    0.5,      1e-9,
                                   1e9,      1e-300,    1e300, DBL_MAX, -DBL_MAX, DBL_MIN,
                                   INFINITY, -INFINITY, NAN,   1e18,    -1e9,     DBL_TRUE_MIN},
                        parts[] = {2, 4, 10, 10, 100, 1000};
    const Sample *sample = one_in(style, 6) ? any_sample(style, style->generator->numbers) : NULL;
    if (sample) return near(style, sample_value(*sample));
    if (one_in(style, 10)) return ANY_OF(style, style->recent);
    if (style->is_bold && one_in(style, 12)) {
        if (one_in(style, 2)) return ANY_OF(style, edges);
        double digits = fraction(style) - 0.4;
        return digits * pow(10, below(style, 80) - 40);
    }
    double part = style->has_fractions && !one_in(style, 4) ? ANY_OF(style, parts) : 1,
           most = one_in(style, 4) ? 1 : (double)style->most, least = style->least < 0 ? -most : 0;
    return round((least + fraction(style) * (most - least)) * part) / part + 0.0;
}

static int by_value(const void *first, const void *second) { return datum_compare(first, second); }

static void sort_parts(Datum *sequence) {
    if (sequence->count > 1 && sequence->parts[0].shape->kind == SHAPE_NUMBER)
        qsort(sequence->parts, (size_t)sequence->count, sizeof(Datum), by_value);
}

static void set_whole(const InputStyle *style, Datum *datum, int64_t value) {
    datum_set_whole(style->arena, style->generator->domain, datum, value);
}

/* Writes one of the programs' own strings over the string, from `start` on. */
static void paste_sample(const InputStyle *style, Datum *string, int start) {
    const Sample *sample = any_sample(style, style->generator->strings);
    int length = sample ? (int)(sample->units.size / sizeof(uint16_t)) : 0;
    if (start + length > string->count) set_whole(style, string, start + length);
    for (int index = 0; index < length && start + index < string->count; index++) {
        uint16_t unit = 0;
        memcpy(&unit, sample->units.bytes + index * sizeof unit, sizeof unit);
        string->parts[start + index].whole = unit;
    }
}

static void fill(InputStyle *style, Datum *datum, int depth);

static int new_length(const InputStyle *style) {
    return one_in(style, 4) ? below(style, style->length + 3) : style->length;
}

static void fill_sequence(InputStyle *style, Datum *sequence, int depth) {
    int length = new_length(style);
    bool is_word =
        sequence->shape->kind == SHAPE_STRING && style->generator->strings.count && one_in(style, 6);
    set_whole(style, sequence, is_word || style->nodes_left < 0 ? 0 : length);
    for (int index = 0; index < sequence->count; index++) fill(style, &sequence->parts[index], depth + 1);
    sequence->whole =
        sequence->shape->kind == SHAPE_STRING && style->generator->copies_strings && one_in(style, 4);
    if (is_word) paste_sample(style, sequence, 0);
    if (!is_word && one_in(style, 5)) sort_parts(sequence);
}

static void fill_number(InputStyle *style, Datum *number, int depth) {
    if (is_real(number))
        datum_set_real(number, new_real(style));
    else if (number->shape->role == ROLE_INDEX)
        number->whole = below(style, LARGEST_STRUCTURE);
    else if (!is_quantity(number))
        number->whole = number->shape->letter == 'C' ? new_character(style) : below(style, 2);
    else if (depth <= 1 && one_in(style, 3))
        set_whole(style, number, style->length - one_in(style, 4));
    else
        set_whole(style, number, new_whole(style, datum_range(number)));
    ANY_OF(style, style->recent) = is_real(number) ? number->real : (double)number->whole;
}

static int new_node_count(const InputStyle *style) {
    int count = style->nodes_left < 0 ? 0 : new_length(style);
    return count < LARGEST_STRUCTURE ? count : LARGEST_STRUCTURE;
}

/* Some trees are to be balanced, which chance alone seldom makes a large one. */
static void fill_tree(InputStyle *style, Datum *tree, int count, bool is_balanced) {
    set_whole(style, tree, count > 0);
    if (!count) return;
    int left = is_balanced ? (count - below(style, 2)) / 2 : below(style, count);
    fill(style, tree_part(tree, TREE_NODE), 2);
    fill_tree(style, tree_part(tree, TREE_LEFT), left, is_balanced);
    fill_tree(style, tree_part(tree, TREE_RIGHT), count - 1 - left, is_balanced);
}

/* Most graphs start with edges by which the first node reaches all, or a search would see little of them. */
static void fill_graph(InputStyle *style, Datum *graph) {
    Datum *nodes = &graph->parts[GRAPH_NODES], *edges = &graph->parts[GRAPH_EDGES];
    int count = new_node_count(style), spanning = count && !one_in(style, 4) ? count - 1 : 0;
    bool is_acyclic = one_in(style, 3);
    set_whole(style, nodes, count);
    for (int index = 0; index < count; index++) fill(style, &nodes->parts[index], 2);
    set_whole(style, edges, spanning + below(style, count + 1));
    for (int index = 0; index < edges->count; index++) {
        Datum *ends = edges->parts[index].parts;
        ends[1].whole = index < spanning ? index + 1 : below(style, count);
        ends[0].whole = below(style, index < spanning || is_acyclic ? (int)ends[1].whole : count);
    }
    for (int index = 1; index < edges->count; index++) {
        Datum *other = &edges->parts[below(style, index + 1)], moved = *other;
        *other = edges->parts[index];
        edges->parts[index] = moved;
    }
    if (graph->count > GRAPH_IS_DIRECTED) graph->parts[GRAPH_IS_DIRECTED].whole = !one_in(style, 4);
}

static void fill(InputStyle *style, Datum *datum, int depth) {
    const Shape *shape = datum->shape;
    style->nodes_left--;
    if (shape->role == ROLE_TREE) {
        int count = new_node_count(style);
        fill_tree(style, datum, count, one_in(style, 3));
    }
    if (shape->role == ROLE_GRAPH) fill_graph(style, datum);
    if (shape->role == ROLE_TREE || shape->role == ROLE_GRAPH) return;
    if (shape->kind == SHAPE_NUMBER) fill_number(style, datum, depth);
    if (is_sequence(datum)) fill_sequence(style, datum, depth);
    if (is_sequence(datum) || depth > DEEPEST_OBJECT ||
        (style->nodes_left < 0 && shape->kind == SHAPE_CHOICE))
        return;
    if (shape->kind == SHAPE_CHOICE) {
        const Shape *last = shape_part(style->generator->domain, shape, shape->parts.count - 1);
        bool avoids_null = strcmp(last->open, "null") == 0 && !one_in(style, depth > 1 ? 2 : 8);
        set_whole(style, datum, avoids_null ? 0 : below(style, shape->parts.count));
    }
    for (int index = 0; index < datum->count; index++) fill(style, &datum->parts[index], depth + 1);
}

static void tie_knots(const InputStyle *style, Datum *input) {
    Knots knots = style->generator->knots;
    for (Datum *list = input->parts; list < input->parts + input->count; list++) {
        if (list->shape->role != ROLE_LIST || one_in(style, 2)) continue;
        bool is_shared = knots & KNOT_SHARING && (knots == KNOT_SHARING || one_in(style, 2));
        list->whole = (is_shared ? FIRST_SHARED_KNOT : FIRST_OWN_KNOT) + below(style, LARGEST_STRUCTURE);
    }
}

static Datum *perhaps_ordered(const InputStyle *style, Datum *input) {
    const Generator *generator = style->generator;
    if (!generator->domain->has_structures) return input;
    if (generator->knots) tie_knots(style, input);
    settle_structures(style->arena, generator->domain, input, generator->knots);
    if (!generator->is_disorderly && one_in(style, 2))
        impose_usual_traits((Fitting){.arena = style->arena, .domain = generator->domain, .input = input},
                            !one_in(style, 4));
    return input;
}

Datum *generate(Generator *generator, Arena *arena, int boldness) {
    InputStyle style = new_style(generator, arena, boldness);
    Datum *datum = NEW(arena, Datum);
    *datum = datum_simplest(arena, generator->domain, &generator->domain->shapes.items[0]);
    fill(&style, datum, 0);
    return perhaps_ordered(&style, datum);
}

/* ---- Mutation */

static void change_number(InputStyle *style, Datum *number, const Datum *other) {
    int choice = below(style, 6), step = one_in(style, 2) ? 1 : 1 + below(style, 16);
    uint64_t bits = (uint64_t)number->whole,
             others = (uint64_t)(is_sequence(other) ? other->count : other->whole);
    if (one_in(style, 2)) step = -step;
    if (choice < 2 || number->shape->letter == 'Z')
        fill_number(style, number, 1);
    else if (is_real(number))
        datum_set_real(number, choice == 2   ? number->real + step
                               : choice == 3 ? number->real * (0.25 + 2 * fraction(style))
                                             : near(style, is_real(other) ? other->real : number->real));
    else if (choice == 2 && !is_real(other) && is_quantity(number) == (other->shape->letter != 'C'))
        set_whole(style, number, (int64_t)(others + (uint64_t)(below(style, 3) - 1)));
    else if (choice == 3 && is_quantity(number))
        set_whole(style, number,
                  one_in(style, 3) ? number->whole / 2 : (int64_t)(one_in(style, 2) ? -bits : bits * 2));
    else
        set_whole(style, number, (int64_t)(bits + (uint64_t)step));
}

static void insert_part(InputStyle *style, Datum *sequence, int position) {
    int old_count = sequence->count;
    set_whole(style, sequence, old_count + 1);
    if (sequence->count == old_count) return;
    Datum added = sequence->parts[old_count];
    if (old_count && one_in(style, 3))
        added = *datum_copy(style->arena, &sequence->parts[below(style, old_count)]);
    else
        fill(style, &added, 2);
    memmove(sequence->parts + position + 1, sequence->parts + position,
            (size_t)(old_count - position) * sizeof added);
    sequence->parts[position] = added;
}

static void mirror(const InputStyle *style, Datum *sequence) {
    for (int index = 0; index < sequence->count / 2; index++)
        sequence->parts[sequence->count - 1 - index] = *datum_copy(style->arena, &sequence->parts[index]);
}

static void change_sequence(InputStyle *style, Datum *sequence, const Datum *other) {
    int count = sequence->count, first = below(style, count), second = below(style, count);
    Datum part = count ? sequence->parts[first] : *sequence;
    switch (count ? below(style, 10) : below(style, 3)) {
    case 0:
        if (sequence->shape->kind == SHAPE_STRING)
            paste_sample(style, sequence, one_in(style, 2) ? count : first);
        if (other->shape == sequence->shape) *sequence = *datum_copy(style->arena, other);
        break;
    case 1:
    case 2: insert_part(style, sequence, one_in(style, 2) ? count : first); break;
    case 3: datum_remove(sequence, first, 1); break;
    case 4: sort_parts(sequence); break;
    case 5: mirror(style, sequence); break;
    case 6: sequence->parts[second] = *datum_copy(style->arena, &part); break;
    case 7: fill(style, sequence, 1); break;
    case 8:
        while (first < count) fill(style, &sequence->parts[first++], 2);
        break;
    default: sequence->parts[first] = sequence->parts[second]; sequence->parts[second] = part;
    }
}

/* It gets a new node at its top, loses that node, is mirrored there, or is made anew. */
static void change_tree(InputStyle *style, Datum *tree, bool has_room) {
    int side = TREE_LEFT + below(style, 2), change = tree->whole ? below(style, 4) : 0;
    Datum old = *tree;
    if (change == 0 && has_room) {
        *tree = datum_simplest(style->arena, style->generator->domain, old.shape);
        fill_tree(style, tree, 1, false);
        *tree_part(tree, side) = old;
    } else if (change == 1) {
        *tree = *tree_part(tree, side);
    } else if (change == 2) {
        Datum left = *tree_part(tree, TREE_LEFT);
        *tree_part(tree, TREE_LEFT) = *tree_part(tree, TREE_RIGHT);
        *tree_part(tree, TREE_RIGHT) = left;
    } else {
        fill_tree(style, tree, tree_size(tree), one_in(style, 2));
    }
}

Datum *mutate(Generator *generator, Arena *arena, const Datum *original) {
    InputStyle style = new_style(generator, arena, (int)draw_below(generator, MOST_BOLDNESS + 1));
    Datum *datum = datum_copy(arena, original);
    for (int changes = one_in(&style, 2) ? 1 : 1 + below(&style, MOST_CHANGES); changes > 0; changes--) {
        DatumList nodes = datum_nodes(arena, datum);
        if (!nodes.count) break;
        /* A lone argument would be lost among the elements of a long one. */
        Datum *argument = &datum->parts[below(&style, datum->count)];
        bool is_argument =
            argument->shape->kind != SHAPE_TUPLE && (one_in(&style, 4) || nodes.count > MOST_NODES);
        Datum *node = is_argument ? argument : nodes.items[below(&style, nodes.count)];
        const Datum *other = nodes.items[below(&style, nodes.count)];
        if (node->shape->role == ROLE_TREE)
            change_tree(&style, node, nodes.count < 3 * LARGEST_STRUCTURE);
        else if (node->shape->kind == SHAPE_NUMBER)
            change_number(&style, node, other);
        else if (is_sequence(node) && nodes.count <= MOST_NODES)
            change_sequence(&style, node, other);
        else
            fill(&style, node, 1);
    }
    return perhaps_ordered(&style, datum);
}

void make_elements_negative(Datum *datum) {
    for (int index = 0; index < datum->count; index++) {
        Datum *part = &datum->parts[index];
        if (is_sequence(datum) && is_real(part) && part->real >= 0) datum_set_real(part, -part->real - 1);
        if (is_sequence(datum) && is_quantity(part) && part->whole >= 0) part->whole = -part->whole - 1;
        make_elements_negative(part);
    }
}
