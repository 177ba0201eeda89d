/* Keeps generated inputs to the proportions that an exercise takes for granted.
 *
 * Whoever asks for a dot product means two vectors of one length, and whoever asks for the sum of a matrix
 * means rows of one length. The reference mostly says nothing of it, and gives some answer for other inputs
 * too. So an argument has up to two dimensions, its length and that of its rows, and dimensions can be tied:
 *
 * - Two are tied if the reference crashes whenever the one is longer than the other. A merge or a comparison
 *   copes with both orders, so it is still given unequal lengths.
 * - The rows of an array of arrays are tied to each other unless the reference has a branch for ragged ones.
 *   Other rows, such as strings, are tied if ragged ones crash it.
 *
 * A written test that breaks a tie rules it out. Each input is then cut or padded to fit before it is run. */
#include "harness/judge/explore/search.h"

enum { SHORT = 2, LONG = 3, LONGEST_SIDE = 24 };
enum { PROBE_STEPS = 5000, VARIED_PROBES = 32, PROBE_BOLDNESS = 3 };

/* A dimension that is tied to itself has rows of one length. */
static Ties tie(int one, int other) {
    return (Ties)1 << (one * DIMENSIONS + other) | (Ties)1 << (other * DIMENSIONS + one);
}

static bool is_of_rows(int dimension) { return dimension % 2; }

/* A list, or what may be null, stands round its sequence. */
static Datum *sequence_in(Datum *datum) {
    while (!is_sequence(datum) && datum->count == 1) datum = datum->parts;
    return is_sequence(datum) ? datum : NULL;
}

static DatumList sequences_at(Arena *arena, Datum *input, int dimension) {
    DatumList sequences = {0};
    Datum *whole = dimension / 2 < input->count ? sequence_in(&input->parts[dimension / 2]) : NULL;
    if (whole && !is_of_rows(dimension)) PUSH(arena, sequences, whole);
    for (int index = 0; whole && is_of_rows(dimension) && index < whole->count; index++)
        if (sequence_in(&whole->parts[index])) PUSH(arena, sequences, sequence_in(&whole->parts[index]));
    return sequences;
}

/* Padding repeats the elements, which shows more bugs than zeros would. */
static void set_length(const Search *search, Datum *sequence, int length) {
    int before = sequence->count;
    if (length != before) datum_set_whole(search->scratch, &search->domain, sequence, length);
    for (int index = before; before && index < length; index++)
        sequence->parts[index] = *datum_copy(search->scratch, &sequence->parts[index % before]);
}

static bool are_tied(Ties ties, int one, int other) { return ties & tie(one, other); }

/* A grid grows with the square of its side. */
static int longest_for(Ties ties, int dimension) {
    for (int other = 0; other < DIMENSIONS; other++)
        if ((other == dimension || are_tied(ties, dimension, other)) && are_tied(ties, other | 1, other | 1))
            return LONGEST_SIDE;
    return LONGEST_SEQUENCE;
}

void fit_to_ties(const Search *search, Ties ties, Datum *input) {
    int lengths[DIMENSIONS];
    for (int dimension = 0; dimension < DIMENSIONS && ties; dimension++) {
        DatumList sequences = sequences_at(search->scratch, input, dimension);
        int length = sequences.count ? sequences.items[0]->count : -1, longest = longest_for(ties, dimension);
        if (length > longest) length = longest;
        for (int other = 0; other < dimension; other++)
            if (are_tied(ties, dimension, other) && lengths[other] >= 0) length = lengths[other];
        lengths[dimension] = length;
        if (!is_of_rows(dimension) || are_tied(ties, dimension, dimension))
            FOR_EACH (sequence, sequences) set_length(search, sequence, length);
    }
}

TiedPairList tied_sequences(const Search *search, Datum *input) {
    TiedPairList pairs = {0};
    for (int one = 0; one < DIMENSIONS; one++) {
        DatumList models = {0};
        for (int other = 0; other <= one && !models.count; other++)
            if (are_tied(search->ties, one, other)) models = sequences_at(search->scratch, input, other);
        FOR_EACH (sequence, sequences_at(search->scratch, input, one))
            if (models.count && sequence != models.items[0])
                PUSH(search->scratch, pairs, ((TiedPair){models.items[0], sequence}));
    }
    return pairs;
}

/* ---- Probes of the reference */

/* The dimensions in the set `long_ones` are the longer. Ones, unlike zeros, can be divided by. */
static Datum *plain_input(const Search *search, unsigned long_ones) {
    Datum simplest = datum_simplest(search->scratch, &search->domain, &search->domain.shapes.items[0]),
          *input = datum_copy(search->scratch, &simplest);
    for (int dimension = 0; dimension < DIMENSIONS; dimension++)
        FOR_EACH (sequence, sequences_at(search->scratch, input, dimension))
            set_length(search, sequence, long_ones >> dimension & 1 ? LONG : SHORT);
    FOR_EACH (node, datum_nodes(search->scratch, input)) {
        if (is_quantity(node)) node->whole = 1;
        if (is_real(node)) node->real = 1;
    }
    return input;
}

static unsigned dimensions_of(const Search *search) {
    Datum *input = plain_input(search, 0);
    unsigned present = 0;
    for (int dimension = 0; dimension < DIMENSIONS; dimension++)
        present |= (unsigned)(sequences_at(search->scratch, input, dimension).count > 0) << dimension;
    return present;
}

static bool has_answer(const Result *probe) { return probe->input_verdict == INPUT_VERDICT_MATCH; }

static bool has_crashed(const Result *probe) {
    return probe->endings[SIDE_SECRET] == ENDING_THREW && probe->input_verdict < INPUT_VERDICT_MATCH;
}

/* There is a probe for each subset of the dimensions, from all of them down to none. */
static Ties ties_between(unsigned present, ResultList probes) {
    Ties ties = 0;
    for (int longer = 0; longer < DIMENSIONS; longer++)
        for (int shorter = 0; shorter < DIMENSIONS; shorter++) {
            bool crashes = longer != shorter && present >> longer & present >> shorter & 1;
            unsigned subset = present;
            FOR_EACH (probe, probes) {
                if (subset >> longer & ~subset >> shorter & 1) crashes &= has_crashed(probe);
                subset = (subset - 1) & present;
            }
            if (crashes) ties |= tie(longer, shorter);
        }
    return ties;
}

static bool has_branch_beyond(const Search *search, const Result *probe, ResultList others) {
    FOR_EACH (feature, probe->features) {
        bool is_new = is_secrets_branch(search, feature);
        FOR_EACH (other, others) is_new = is_new && !has_feature(other, feature);
        if (is_new) return true;
    }
    return false;
}

/* The generator knows none of a submission's constants, so that all submissions get the same ties. */
static ResultList probe_even_rows(Search *search, Ties ties) {
    Generator generator = {.domain = &search->domain};
    DatumList inputs = {0};
    PUSH(search->scratch, inputs, plain_input(search, 0));
    for (int count = 0; count < VARIED_PROBES; count++) {
        PUSH(search->scratch, inputs, generate(&generator, search->scratch, PROBE_BOLDNESS));
        fit_to_ties(search, ties, LAST(inputs));
    }
    return probe_secret(search, inputs, PROBE_STEPS);
}

static bool takes_even_rows(Search *search, int dimension, Ties ties) {
    DatumList ragged = {0};
    for (int row = 0; row < SHORT; row++) {
        PUSH(search->scratch, ragged, plain_input(search, 0));
        set_length(search, sequences_at(search->scratch, LAST(ragged), dimension).items[row], LONG);
    }
    ResultList probes = probe_secret(search, ragged, PROBE_STEPS);
    FOR_EACH (probe, probes)
        if (has_crashed(probe)) return true;
    if (sequence_in(&ragged.items[0]->parts[dimension / 2])->parts[0].shape->kind != SHAPE_SEQUENCE)
        return false;
    ResultList even = probe_even_rows(search, ties | tie(dimension, dimension));
    FOR_EACH (probe, probes)
        if (has_branch_beyond(search, probe, even)) return false;
    return true;
}

/* Two dimensions that are tied to a third are tied to each other, and only even rows have a length to tie. */
static Ties completed(Ties ties) {
    for (int rows = 1; rows < DIMENSIONS; rows += 2)
        for (int other = 0; other < DIMENSIONS; other++)
            if (!are_tied(ties, rows, rows)) ties &= ~tie(rows, other);
    for (int middle = 0; middle < DIMENSIONS; middle++)
        for (int one = 0; one < DIMENSIONS; one++)
            for (int other = 0; other < one; other++)
                if (are_tied(ties, one, middle) && are_tied(ties, other, middle)) ties |= tie(one, other);
    return ties;
}

Ties find_ties(Search *search) {
    Ties allowed = search->question->allowed_ties;
    unsigned present = allowed && searched_method(search)->name ? dimensions_of(search) : 0;
    if (__builtin_popcount(present) < 2) return 0;
    DatumList inputs = {0};
    for (unsigned subset = present; inputs.count < 1 << __builtin_popcount(present);
         subset = (subset - 1) & present)
        PUSH(search->scratch, inputs, plain_input(search, subset));
    ResultList probes = probe_secret(search, inputs, PROBE_STEPS);
    if (search->failure.status || !has_answer(probes.items[0]) || !has_answer(LAST(probes))) return 0;
    Ties between = ties_between(present, probes) & allowed, ties = between;
    for (int rows = 1; rows < DIMENSIONS; rows += 2)
        if (present >> rows & 1 && are_tied(allowed, rows, rows) && takes_even_rows(search, rows, between))
            ties |= tie(rows, rows);
    return completed(ties) & allowed;
}

/* ---- What the written tests have */

enum { NO_LENGTH = -1, UNEVEN = -2 };

/* An object's length cannot be told, so it ties with none. */
static long length_of(Value value) {
    const Node *node = node_of(value);
    return !node ? NO_LENGTH : node->kind < NODE_MAP ? (long)node->count : UNEVEN;
}

static long length_of_rows(Value value) {
    long length = length_of(value) == UNEVEN ? UNEVEN : NO_LENGTH;
    for (uint32_t index = 0; index < length_of(value) && node_of(value)->cells; index++) {
        long own = length_of(element_of(value, index));
        length = !index || own == length ? own : UNEVEN;
    }
    return length;
}

Ties ties_broken_by(const Graph *arguments) {
    long lengths[DIMENSIONS];
    Ties broken = 0;
    for (int one = 0; arguments && one < DIMENSIONS && (uint32_t)one / 2 < arguments->root_count; one++) {
        Value argument = root_of(arguments, (uint32_t)one / 2);
        lengths[one] = is_of_rows(one) ? length_of_rows(argument) : length_of(argument);
        for (int other = 0; other < one + is_of_rows(one); other++)
            if (lengths[one] == UNEVEN ||
                (lengths[one] != lengths[other] && lengths[one] != NO_LENGTH && lengths[other] != NO_LENGTH))
                broken |= tie(one, other);
    }
    return broken;
}
