/* Finds the inputs that lie outside an exercise although the reference gives an answer for them.
 *
 * A loop over an empty array, or up to a negative count, simply does not run. Whoever wrote it may never have
 * thought of that input, so a submission that crashes there is not wrong. An argument is degenerate if it is
 * or holds something empty, or is a negative size. The reference merely falls through it unless it takes a
 * branch that it never takes when that argument is ordinary, as `if (values.length == 0)` would be.
 *
 * Each argument is judged apart. For a class there are two, so to speak: the constructor's, and the calls'.
 */
#include "harness/judge/explore/search.h"

#include "grammar/support/text.h"
#include "harness/judge/explore/structure.h"

/* A negative number is a size if the reference does no more for it than for the first two of these, and more
 * for one of the others. */
static const int probed_sizes[] = {0, 1, 2, 12, 100};
enum { SMALL_PROBES = 2, PROBE_STEPS = 2000, VARIED_PROBES = 24, DEEPEST_EMPTY = 3 };

/* A Degeneracies has two bits for each argument. */
enum { OUTER = 1, INNER = 2, BOTH = OUTER | INNER, BITS = 2, MOST_PARTS = 32 };

static Degeneracies at_part(int part, Degeneracies kinds) { return kinds << BITS * part; }

static int part_count(const Datum *input) { return input->count < MOST_PARTS ? input->count : MOST_PARTS; }

static DatumList arguments_in(const Search *search, Datum *input, int part) {
    DatumList arguments = {0};
    Datum *whole = &input->parts[part];
    if (searched_method(search)->name) {
        PUSH(search->scratch, arguments, whole);
        return arguments;
    }
    for (int index = 0; index < (is_sequence(whole) ? whole->count : 1); index++) {
        Datum *call = (is_sequence(whole) ? &whole->parts[index] : whole)->parts;
        for (int each = 0; each < call->count; each++) PUSH(search->scratch, arguments, &call->parts[each]);
    }
    return arguments;
}

/* Every tree ends in empty ones, and a graph needs no edge, so only their lack of nodes counts. */
static Degeneracies empties_in(const Datum *datum, Degeneracies kind) {
    if (datum->shape->role == ROLE_TREE) return datum->whole ? 0 : kind;
    if (datum->shape->role == ROLE_GRAPH) return empties_in(datum->parts, kind);
    Degeneracies found = is_sequence(datum) && !datum->count && !knot_of(datum) ? kind : 0;
    for (int index = 0; index < datum->count; index++)
        found |= empties_in(&datum->parts[index], is_sequence(datum) ? INNER : kind);
    return found;
}

typedef struct {
    Degeneracies empties;
    bool has_negative, has_zero;
} Oddities;

static Oddities oddities_of(const Search *search, Datum *input, int part) {
    Oddities found = {0};
    FOR_EACH (argument, arguments_in(search, input, part)) {
        found.empties |= empties_in(argument, OUTER);
        found.has_negative |= is_quantity(argument) && argument->whole < 0;
        found.has_zero |= is_quantity(argument) && !argument->whole;
    }
    return found;
}

Degeneracies degeneracies_of(const Search *search, Datum *input) {
    Degeneracies found = 0;
    for (int part = 0; part < part_count(input); part++) {
        Oddities oddities = oddities_of(search, input, part);
        found |= at_part(part, oddities.empties | (oddities.has_negative ? OUTER : 0));
    }
    return found & search->question->excused;
}

/* Zero is neither degenerate nor ordinary, so `if (n <= 0)` deals with negative sizes on purpose. */
void note_ordinary(Search *search, const Result *result) {
    Degeneracies ordinary = 0;
    for (int part = 0; part < part_count(result->input); part++) {
        Oddities oddities = oddities_of(search, result->input, part);
        if (!oddities.empties && !oddities.has_negative && !oddities.has_zero)
            ordinary |= at_part(part, BOTH);
    }
    search->seen_ordinary |= ordinary;
    FOR_EACH (feature, result->features) search->features.items[feature].seen_ordinary |= ordinary;
}

static bool has_own_branch(const Search *search, const Result *result, int part) {
    Degeneracies ordinary = search->seen_ordinary;
    FOR_EACH (feature, result->features)
        if (is_secrets_branch(search, feature)) ordinary &= search->features.items[feature].seen_ordinary;
    return !(ordinary & at_part(part, BOTH));
}

/* ---- Probes: the same input with one argument made ordinary */

/* A class that holds a list of itself could be filled for ever, hence the limit. */
static void fill_empties(const Search *search, Datum *datum, int depth) {
    if (datum->shape->role == ROLE_TREE) {
        datum_set_whole(search->scratch, &search->domain, datum, 1);
        return;
    }
    bool is_empty = is_sequence(datum) && !datum->count;
    if (is_empty && depth < DEEPEST_EMPTY) datum_set_whole(search->scratch, &search->domain, datum, 1);
    for (int index = 0; index < datum->count; index++)
        fill_empties(search, &datum->parts[index], depth + is_empty);
}

static void mend(const Search *search, Datum *input, int part, int size) {
    FOR_EACH (argument, arguments_in(search, input, part)) {
        if (is_quantity(argument) && argument->whole < 0) argument->whole = size;
        fill_empties(search, argument, 0);
    }
}

Datum *ordinary_twin(const Search *search, const Result *result) {
    Datum *twin = datum_copy(search->scratch, result->input);
    for (int part = 0; part < part_count(twin); part++)
        if (result->excusable & at_part(part, BOTH)) mend(search, twin, part, 1);
    return twin;
}

typedef struct {
    Result *result;
    int part, first_probe;
    bool must_be_size;
} Inquiry;

static void add_probes(Search *search, const Inquiry *inquiry, DatumList *probes) {
    bool needs_more = has_own_branch(search, inquiry->result, inquiry->part);
    for (int index = 0; index < COUNT_OF(probed_sizes) && (inquiry->must_be_size || needs_more); index++) {
        PUSH(search->scratch, *probes, datum_copy(search->scratch, inquiry->result->input));
        mend(search, LAST(*probes), inquiry->part, probed_sizes[index]);
    }
    for (int count = 0; count < VARIED_PROBES && needs_more; count++)
        PUSH(search->scratch, *probes,
             mutate(&search->generator, search->scratch, probes->items[inquiry->first_probe + 1]));
}

static bool is_size(const Inquiry *inquiry, ResultList probes) {
    bool does_least = false, does_more = false;
    for (int index = 0; index < COUNT_OF(probed_sizes); index++) {
        const Result *probe = probes.items[inquiry->first_probe + index];
        does_least |= index < SMALL_PROBES && probe->secret_steps >= inquiry->result->secret_steps;
        does_more |= probe->secret_steps > inquiry->result->secret_steps;
    }
    return does_least && does_more;
}

/* A constructor mostly just stores a capacity, so there its steps cannot tell a size from another number. */
static bool must_be_size(const Search *search, Datum *input, int part) {
    return !oddities_of(search, input, part).empties && (searched_method(search)->name || part > 0);
}

void find_excusable(Search *search, ResultList results) {
    LIST(Inquiry) inquiries = {0};
    DatumList inputs = {0};
    long most_steps = 0;
    FOR_EACH (result, results) {
        result->excusable =
            result->endings[SIDE_SECRET] == ENDING_RETURNED ? degeneracies_of(search, result->input) : 0;
        for (int part = 0; part < part_count(result->input); part++) {
            if (!(result->excusable & at_part(part, BOTH))) continue;
            PUSH(search->scratch, inquiries,
                 ((Inquiry){result, part, inputs.count, must_be_size(search, result->input, part)}));
            add_probes(search, &LAST(inquiries), &inputs);
            if (result->secret_steps > most_steps) most_steps = result->secret_steps;
        }
    }
    ResultList probes = probe_secret(search, inputs, 2 * most_steps + PROBE_STEPS);
    FOR_EACH (inquiry, inquiries)
        if (search->failure.status || has_own_branch(search, inquiry.result, inquiry.part) ||
            (inquiry.must_be_size && !is_size(&inquiry, probes)))
            inquiry.result->excusable &= ~at_part(inquiry.part, BOTH);
}

bool has_negative_size(const Search *search, const Result *result) {
    for (int part = 0; part < part_count(result->input) && searched_method(search)->name; part++)
        if (result->excusable & at_part(part, BOTH) && must_be_size(search, result->input, part)) return true;
    return false;
}

/* ---- What the written tests have */

static Degeneracies empties_in_value(Value value, Degeneracies kind, int depth) {
    const Node *node = node_of(value);
    if (!node || depth >= DEEPEST_EMPTY) return 0;
    bool is_sequence = node->kind <= NODE_MAP;
    Degeneracies found = is_sequence && !node->count ? kind : 0;
    for (uint32_t index = 0; node->cells && index < node->count && index < LONGEST_SEQUENCE; index++)
        found |= empties_in_value(element_of(value, index), is_sequence ? INNER : kind, depth + 1);
    return found;
}

/* An empty linked list or tree is null. */
static Degeneracies degeneracies_of_values(const TestedMethod *method, const Graph *arguments) {
    Degeneracies found = 0;
    for (uint32_t part = 0; arguments && part < arguments->root_count && part < MOST_PARTS; part++) {
        Value value = root_of(arguments, part);
        bool is_negative = strchr("BSIJ", value.cell.tag) && value.cell.integer < 0;
        TypeKey type = (int)part < method->parameters.count ? method->parameters.items[part] : (TypeKey){0};
        bool has_no_node =
            value.cell.tag == CELL_NULL && type.name && !type.dimensions && !starts_with(type.name, "java.");
        found |= at_part((int)part, is_negative || has_no_node ? OUTER : empties_in_value(value, OUTER, 0));
    }
    return found;
}

Untested find_untested(const Suite *suite, Arena *arena, int method) {
    Untested untested = {~(Degeneracies)0, ~(Ties)0};
    for (int index = 0; index < suite->sent_case_count; index++) {
        const TestCase *each = &suite->plan.cases.items[index];
        if (each->method != method || each->kind != CASE_CALL || each->is_generated) continue;
        const Graph *arguments = graph_read(arena, suite->approaches.items[0].expectations[index].before);
        untested.degeneracies &= ~degeneracies_of_values(&suite->plan.methods.items[method], arguments);
        untested.ties &= ~ties_broken_by(arguments);
    }
    return untested;
}
