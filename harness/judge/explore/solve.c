/* This asks the solver for an input on which some claims hold, and makes that input by changing a known one.
 * Only the claims that share unknowns with the last are sent. A guess is tried before the solver, which
 * is asked over the integers and reals where bits would be hard, and over bits first for small, readable
 * values and then for any. Its work is limited in counted units and not in time, so a slow machine gets the
 * same answers. */
#include "harness/judge/explore/enumerate.h"
#include "harness/judge/explore/guess.h"
#include "harness/judge/explore/paths.h"

/* In the solver's units. The first stands for what a query costs whatever it asks. */
enum { UNITS_A_QUERY = 4000, UNITS_A_WEIGHT = 100, MOST_UNITS_A_QUERY = 600000, HEAVIEST_QUERY = 5000 };
enum { WEIGHT_OF_DIVISION = 60, HEAVIEST_SECOND_QUERY = 600, FEW_OPEN_WAYS = 12 };
/* Z3 takes longer over a unit of arithmetic than over one of bits. */
enum { UNITS_AN_ARITHMETIC_UNIT = 4, LONGEST_ARITHMETIC = 1500 };
/* A guess that succeeds leads to a run, which costs more than the guess. */
enum { UNITS_A_BAD_GUESS = 500, UNITS_A_GOOD_GUESS = 2000, TERMS_A_UNIT = 16 };

/* Plain values are tried first: they make readable rows, and keep loops short. Only a question with no bounds
 * but those of the types can show that there is no answer. */
typedef enum { BOUNDS_PLAIN, BOUNDS_MODEST, BOUNDS_TYPED, BOUNDS_NONE } Bounds;

static const struct {
    Range quantities, characters;
    int64_t longest;
} bounds_info[] = {{{-1000, 1000}, {'0', 'z'}, 20},
                   {{-1000000, 1000000}, {' ', '~'}, LONGEST_SEQUENCE},
                   {{INT64_MIN, INT64_MAX}, {' ', '~'}, LONGEST_SEQUENCE},
                   {{INT64_MIN, INT64_MAX}, {0, UINT16_MAX}, INT32_MAX}};

typedef struct {
    Search *search;
    Terms *terms;
    Query query;
    /* The store's terms for the query's inputs, in order. */
    NumberList inputs;
    long weight;
    /* It divides, or works with fractions, which are hard as bits. */
    bool is_hard_as_bits;
} Asking;

/* Roughly the hundreds of gates that it becomes at 32 bits. Z3 hardly counts making them, so a query that is
 * too heavy is not asked; one division of doubles is. */
static int weight_of(const Terms *terms, Term term) {
    static const short on_wholes[TERM_OPERATION_COUNT] =
        {[TERM_MULTIPLY] = 20, [TERM_DIVIDE] = WEIGHT_OF_DIVISION, [TERM_REMAINDER] = WEIGHT_OF_DIVISION},
                       on_reals[TERM_OPERATION_COUNT] = {
                           [TERM_ADD] = 80,      [TERM_SUBTRACT] = 80, [TERM_MULTIPLY] = 200,
                           [TERM_DIVIDE] = 2000, [TERM_CONVERT] = 80,  [TERM_SQUARE_ROOT] = 2000,
                           [TERM_FLOOR] = 80,    [TERM_CEILING] = 80,  [TERM_NEAREST] = 80};
    if (!operand_count(term.operation)) return 0;
    int kind = terms->held.items[term.operands[0]].term.kind;
    return (kind == 'J' || kind == 'D' ? 3 : 1) *
           (1 + (is_real_kind(kind) || is_real_kind(term.kind) ? on_reals : on_wholes)[term.operation]);
}

/* Terms can be thousands deep, so this keeps a stack of its own. */
static int add_to_query(Asking *asking, int root) {
    Terms *terms = asking->terms;
    Arena *scratch = asking->search->scratch;
    NumberList pending = {0};
    PUSH(scratch, pending, root);
    while (pending.count) {
        int index = LAST(pending), waiting = pending.count;
        HeldTerm *held = &terms->held.items[index];
        Term term = held->term;
        for (int operand = 0; operand < operand_count(term.operation) && held->pass != terms->pass;
             operand++) {
            const HeldTerm *part = &terms->held.items[term.operands[operand]];
            if (part->pass != terms->pass) PUSH(scratch, pending, term.operands[operand]);
            term.operands[operand] = part->image;
        }
        if (pending.count > waiting) continue;
        pending.count--;
        if (held->pass == terms->pass) continue;
        held->pass = terms->pass;
        held->image = asking->query.terms.count;
        asking->weight += weight_of(terms, held->term);
        asking->is_hard_as_bits |= weight_of(terms, held->term) >= WEIGHT_OF_DIVISION;
        PUSH(scratch, asking->query.terms, term);
        if (term.operation == TERM_INPUT) PUSH(scratch, asking->inputs, index);
    }
    return terms->held.items[root].image;
}

static void claim(Asking *asking, int term) {
    PUSH(asking->search->scratch, asking->query.claims, add_to_query(asking, term));
}

static int between(Terms *terms, int input, int least, int most) {
    return term_of(terms, TERM_AND, term_of(terms, TERM_AT_LEAST, input, least),
                   term_of(terms, TERM_AT_MOST, input, most));
}

static int is_plain_real(Terms *terms, int input, int kind) {
    double least = 1 / GENTLE_PARTS, most = LARGEST_GENTLE_REAL;
    int positive = between(terms, input, real_term(terms, kind, least), real_term(terms, kind, most)),
        negative = between(terms, input, real_term(terms, kind, -most), real_term(terms, kind, -least)),
        zero = term_of(terms, TERM_SAME, input, real_term(terms, kind, 0));
    return term_of(terms, TERM_OR, zero, term_of(terms, TERM_OR, positive, negative));
}

static Range range_within(const Search *search, const Datum *model, Bounds bounds) {
    if (search->paths->bound.longest) return range_in_bound(model, search->paths->bound);
    Range range = datum_range(model), wanted = bounds_info[bounds].quantities;
    if (is_sequence(model)) range.most = bounds_info[bounds].longest;
    if (model->shape->letter == 'C') range = bounds_info[bounds].characters;
    return is_quantity(model) && range.most > wanted.most ? wanted : range;
}

static void bound_input(Asking *asking, int input, Bounds bounds) {
    Terms *terms = asking->terms;
    Term term = terms->held.items[input].term;
    const Datum *model = &terms->unknowns.items[term.value].model;
    if (is_real(model)) {
        if (bounds != BOUNDS_NONE) claim(asking, is_plain_real(terms, input, term.kind));
        return;
    }
    Range range = range_within(asking->search, model, bounds);
    claim(asking, between(terms, input, whole_term(terms, term.kind, range.least),
                          whole_term(terms, term.kind, range.most)));
}

/* Sets the parts that the answer has values for. */
static void apply(const Asking *asking, const Solution *solution, Datum *datum, uint64_t name) {
    for (int index = 0; index < asking->inputs.count && datum->shape->kind != SHAPE_TUPLE; index++) {
        const Term *term = &asking->terms->held.items[asking->inputs.items[index]].term;
        if (asking->terms->unknowns.items[term->value].name != name) continue;
        Cell value = {.integer = solution->values.items[index]};
        if (is_real(datum))
            datum_set_real(datum, value.real);
        else
            datum_set_whole(asking->search->scratch, &asking->search->domain, datum, value.integer);
    }
    for (int index = 0; index < datum->count; index++)
        apply(asking, solution, &datum->parts[index], name_of_part(datum, name, index));
}

static Asking start_asking(Search *search, Terms *terms, NumberList claims) {
    Asking asking = {.search = search, .terms = terms};
    terms->pass++;
    FOR_EACH (each, claims) claim(&asking, each);
    search->spent.units += asking.query.terms.count;
    return asking;
}

/* `price` is what one of the solver's units counts for. */
static SolutionKind send(Asking *asking, Bounds bounds, long price, const Datum *input, Datum **found) {
    Search *search = asking->search;
    long left = search->allowed.units - search->spent.units;
    if (left < price) return SOLUTION_UNKNOWN;
    FOR_EACH (each, asking->inputs) bound_input(asking, each, bounds);
    asking->query.limit = (unsigned)((left < MOST_UNITS_A_QUERY ? left : MOST_UNITS_A_QUERY) / price / price);
    asking->query.limit += !asking->query.limit;
    Solution solution = solver_ask(search->helpers, search->scratch, &asking->query);
    if (!search->helpers->solver.id)
        search->failure = process_failure(&search->helpers->solver, search->arena,
                                          "assay's solver could not run; is Z3 installed?");
    search->queries++;
    search->spent.units +=
        (solution.is_given_up ? asking->query.limit : solution.spent) * price + UNITS_A_QUERY;
    if (solution.kind != SOLUTION_FOUND || solution.values.count != asking->inputs.count)
        return solution.kind;
    apply(asking, &solution, *found = datum_copy(search->scratch, input), 0);
    return SOLUTION_FOUND;
}

static SolutionKind ask(Search *search, Terms *terms, NumberList claims, Bounds bounds, const Datum *input,
                        Datum **found) {
    long left = search->allowed.units - search->spent.units;
    Asking asking = start_asking(search, terms, claims);
    if (asking.weight > HEAVIEST_QUERY || asking.weight * UNITS_A_WEIGHT > left) return SOLUTION_UNKNOWN;
    SolutionKind kind = send(&asking, bounds, 1, input, found);
    search->spent.units += asking.weight * UNITS_A_WEIGHT;
    return kind;
}

/* That the integers and reals have no answer proves nothing. */
static SolutionKind ask_arithmetic(Search *search, Terms *terms, NumberList claims, const Datum *input,
                                   Datum **found) {
    Asking asking = start_asking(search, terms, claims);
    if (!asking.is_hard_as_bits || asking.query.terms.count > LONGEST_ARITHMETIC) return SOLUTION_UNKNOWN;
    asking.query.is_arithmetic = true;
    return send(&asking, BOUNDS_TYPED, UNITS_AN_ARITHMETIC_UNIT, input, found);
}

/* Claims that share no unknown with the last, even through others, go on holding if their unknowns stay. */
static NumberList related_claims(const Terms *terms, Arena *arena, NumberList claims) {
    uint64_t unknowns = terms->held.items[LAST(claims)].unknowns;
    for (uint64_t before = 0; before != unknowns;) {
        before = unknowns;
        FOR_EACH (each, claims)
            if (terms->held.items[each].unknowns & unknowns) unknowns |= terms->held.items[each].unknowns;
    }
    NumberList related = {0};
    FOR_EACH (each, claims)
        if (terms->held.items[each].unknowns & unknowns || each == LAST(claims)) PUSH(arena, related, each);
    return related;
}

long weigh_claims(Search *search, Terms *terms, NumberList claims) {
    return start_asking(search, terms, related_claims(terms, search->scratch, claims)).weight;
}

static int term_of_node(DatumList nodes, NumberList inputs, const Datum *node) {
    int index = 0;
    while (nodes.items[index] != node) index++;
    return inputs.items[index];
}

/* An answer that broke a tie would be cut to fit, and so would not take the way that was asked for. */
static NumberList with_ties(Search *search, Terms *terms, NumberList claims, const Datum *original) {
    if (!search->ties) return claims;
    Datum *input = datum_copy(search->scratch, original);
    DatumList nodes = datum_nodes(search->scratch, input);
    NumberList inputs = terms_of_input(terms, search->scratch, input), all = {0};
    FOR_EACH (pair, tied_sequences(search, input))
        PUSH(search->scratch, all,
             term_of(terms, TERM_SAME, term_of_node(nodes, inputs, pair.model),
                     term_of_node(nodes, inputs, pair.follower)));
    FOR_EACH (each, claims) PUSH(search->scratch, all, each);
    return all;
}

/* ---- Guessing */

static Guess *guesses_from(const Asking *asking, const Datum *original) {
    Arena *scratch = asking->search->scratch;
    Datum *input = datum_copy(scratch, original);
    DatumList nodes = datum_nodes(scratch, input);
    NumberList inputs = terms_of_input(asking->terms, scratch, input);
    Guess *guesses = NEW_ARRAY(scratch, Guess, asking->inputs.count);
    for (int index = 0; index < asking->inputs.count; index++)
        for (int place = 0; place < inputs.count; place++) {
            const Datum *node = nodes.items[place];
            if (inputs.items[place] != asking->inputs.items[index]) continue;
            bool is_wide = is_real(node) || (is_quantity(node) && !asking->search->paths->bound.longest);
            guesses[index] =
                (Guess){{is_sequence(node) ? node->count : node->whole},
                        is_wide ? datum_range(node) : range_within(asking->search, node, BOUNDS_MODEST)};
        }
    return guesses;
}

static Datum *guessed_input(const Asking *asking, const Guess *guesses, const Datum *input) {
    Arena *scratch = asking->search->scratch;
    Solution solution = {.kind = SOLUTION_FOUND};
    for (int index = 0; index < asking->inputs.count; index++)
        PUSH(scratch, solution.values, guesses[index].value.whole);
    Datum *found = datum_copy(scratch, input);
    apply(asking, &solution, found, 0);
    return found;
}

static bool guess(Search *search, Terms *terms, NumberList claims, const Datum *input, Datum **found) {
    Asking asking = start_asking(search, terms, claims);
    Guess *guesses = guesses_from(&asking, input);
    bool is_found = guess_inputs(search->scratch, &asking.query, guesses);
    search->spent.units += is_found ? UNITS_A_GOOD_GUESS : UNITS_A_BAD_GUESS;
    if (is_found) *found = guessed_input(&asking, guesses, input);
    return is_found;
}

/* Within a bound, most queries are about a length or two, and have few cases. */
static SolutionKind try_all(Search *search, Terms *terms, NumberList claims, const Datum *input,
                            Datum **found) {
    Asking asking = start_asking(search, terms, claims);
    Guess *guesses = guesses_from(&asking, input);
    Solution solution = try_all_inputs(search->scratch, &asking.query, guesses);
    search->spent.units += solution.spent / TERMS_A_UNIT;
    if (solution.kind == SOLUTION_FOUND) *found = guessed_input(&asking, guesses, input);
    return solution.kind;
}

/* ---- */

static SolutionKind ask_bits(Search *search, Terms *terms, NumberList claims, const Datum *input,
                             Datum **found) {
    if (search->paths->bound.longest) return ask(search, terms, claims, BOUNDS_NONE, input, found);
    SolutionKind kind = ask(search, terms, claims, BOUNDS_PLAIN, input, found);
    if (kind != SOLUTION_IMPOSSIBLE) return kind;
    kind = ask(search, terms, claims, BOUNDS_NONE, input, found);
    if (kind == SOLUTION_FOUND) ask(search, terms, claims, BOUNDS_MODEST, input, found);
    return kind;
}

static bool is_beyond_proof(Search *search, Terms *terms, NumberList claims) {
    return search->paths->has_given_up || (search->paths->unsettled > FEW_OPEN_WAYS &&
                                           weigh_claims(search, terms, claims) > HEAVIEST_SECOND_QUERY);
}

Datum *guess_for(Search *search, Terms *terms, NumberList claims, const Datum *input) {
    Budget spent = search->spent;
    Datum *found = NULL;
    guess(search, terms, related_claims(terms, search->scratch, with_ties(search, terms, claims, input)),
          input, &found);
    search->spent = spent;
    return found;
}

SolutionKind solve_for(Search *search, Terms *terms, NumberList claims, const Datum *input, Means means,
                       Datum **found) {
    claims = related_claims(terms, search->scratch, with_ties(search, terms, claims, input));
    size_t size = (size_t)claims.count * sizeof(int);
    if (table_find(&terms->impossible, claims.items, size)) return SOLUTION_IMPOSSIBLE;
    SolutionKind kind =
        search->paths->bound.longest ? try_all(search, terms, claims, input, found) : SOLUTION_UNKNOWN;
    if (kind != SOLUTION_UNKNOWN) return kind;
    /* The inputs that a reference's `@Explore` chooses are in its record, and so stay the solver's. */
    bool may_guess = search->question->attempt || !search->question->is_gentle;
    if (may_guess && guess(search, terms, claims, input, found)) return SOLUTION_FOUND;
    if (means == MEANS_GUESS) return SOLUTION_UNKNOWN;
    kind = means == MEANS_ALL && may_guess ? ask_arithmetic(search, terms, claims, input, found)
                                           : SOLUTION_UNKNOWN;
    /* A guess that starts from the answer checks it against Java's rounding, and may mend it. */
    if (kind == SOLUTION_FOUND && guess(search, terms, claims, *found, found)) return kind;
    *found = NULL;
    /* Only overflow or rounding could still give an answer. */
    if (kind == SOLUTION_IMPOSSIBLE && is_beyond_proof(search, terms, claims)) return SOLUTION_UNKNOWN;
    kind = ask_bits(search, terms, claims, input, found);
    search->paths->has_given_up |= kind == SOLUTION_UNKNOWN;
    if (kind == SOLUTION_IMPOSSIBLE) table_entry(&terms->impossible, claims.items, size)->value = terms;
    return kind;
}
