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
/* Z3 takes longer over a unit of arithmetic than over one of bits. Such a query is only a first try, so it
 * may spend just one part in ARITHMETIC_SHARE of what a query may. */
enum { UNITS_AN_ARITHMETIC_UNIT = 4, ARITHMETIC_SHARE = 4, LONGEST_ARITHMETIC = 1500 };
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
    /* The store's terms for all of the query's, and for its inputs, in order. */
    NumberList held, inputs;
    /* The input that an answer is made from. */
    const Datum *original;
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
        int weight = weight_of(terms, held->term);
        asking->weight += weight;
        asking->is_hard_as_bits |= weight >= WEIGHT_OF_DIVISION;
        PUSH(scratch, asking->held, index);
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

static Datum *input_from(const Asking *asking, const Solution *solution, const Datum *original) {
    Datum *found = datum_copy(asking->search->scratch, original);
    apply(asking, solution, found, 0);
    return found;
}

/* Only one query can be in the making, since the store marks the terms that it has. */
static Asking start_asking(Search *search, Terms *terms, NumberList claims, const Datum *original) {
    Asking asking = {.search = search, .terms = terms, .original = original};
    terms->pass++;
    FOR_EACH (each, claims) claim(&asking, each);
    return asking;
}

/* Each use of a query goes through all of its terms. */
static void charge_for_terms(const Asking *asking) {
    asking->search->spent.units += asking->query.terms.count;
}

/* The marks of the bounds' own terms are taken off, so that the same query can be given other bounds. */
static Asking with_bounds(const Asking *asking, Bounds bounds) {
    Asking bounded = *asking;
    FOR_EACH (each, asking->inputs) bound_input(&bounded, each, bounds);
    for (int index = asking->held.count; index < bounded.held.count; index++)
        asking->terms->held.items[bounded.held.items[index]].pass = 0;
    return bounded;
}

static SolutionKind send(Asking *asking, Datum **found) {
    Search *search = asking->search;
    long price = asking->query.is_arithmetic ? UNITS_AN_ARITHMETIC_UNIT : 1,
         left = search->allowed.units - search->spent.units,
         allowed = (left < MOST_UNITS_A_QUERY ? left : MOST_UNITS_A_QUERY) /
                   (asking->query.is_arithmetic ? ARITHMETIC_SHARE : 1);
    if (left < price) return SOLUTION_UNKNOWN;
    asking->query.limit = allowed < price ? 1 : (unsigned)(allowed / price);
    Solution solution = solver_ask(search->helpers, search->scratch, &asking->query);
    if (!search->helpers->solver.id)
        search->failure = process_failure(&search->helpers->solver, search->arena,
                                          "assay's solver could not run; is Z3 installed?");
    search->queries++;
    search->spent.units +=
        (solution.is_given_up ? asking->query.limit : solution.spent) * price + UNITS_A_QUERY;
    if (solution.kind == SOLUTION_FOUND && solution.values.count == asking->inputs.count)
        *found = input_from(asking, &solution, asking->original);
    return solution.kind;
}

static SolutionKind ask(const Asking *asking, Bounds bounds, Datum **found) {
    Search *search = asking->search;
    long left = search->allowed.units - search->spent.units;
    charge_for_terms(asking);
    if (asking->weight > HEAVIEST_QUERY || asking->weight * UNITS_A_WEIGHT > left) return SOLUTION_UNKNOWN;
    Asking bounded = with_bounds(asking, bounds);
    SolutionKind kind = send(&bounded, found);
    search->spent.units += bounded.weight * UNITS_A_WEIGHT;
    return kind;
}

/* That the integers and reals have no answer proves nothing. */
static SolutionKind ask_arithmetic(const Asking *asking, Datum **found) {
    charge_for_terms(asking);
    if (!asking->is_hard_as_bits || asking->query.terms.count > LONGEST_ARITHMETIC) return SOLUTION_UNKNOWN;
    Asking bounded = with_bounds(asking, BOUNDS_TYPED);
    bounded.query.is_arithmetic = true;
    return send(&bounded, found);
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
    Asking asking = start_asking(search, terms, related_claims(terms, search->scratch, claims), NULL);
    charge_for_terms(&asking);
    return asking.weight;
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

static Datum *guessed_input(const Asking *asking, const Guess *guesses, const Datum *start) {
    Solution solution = {.kind = SOLUTION_FOUND};
    for (int index = 0; index < asking->inputs.count; index++)
        PUSH(asking->search->scratch, solution.values, guesses[index].value.whole);
    return input_from(asking, &solution, start);
}

static bool guess(const Asking *asking, const Datum *start, Datum **found) {
    Guess *guesses = guesses_from(asking, start);
    bool is_found = guess_inputs(asking->search->scratch, &asking->query, guesses);
    charge_for_terms(asking);
    asking->search->spent.units += is_found ? UNITS_A_GOOD_GUESS : UNITS_A_BAD_GUESS;
    if (is_found) *found = guessed_input(asking, guesses, start);
    return is_found;
}

/* Within a bound, most queries are about a length or two, and have few cases. */
static SolutionKind try_all(const Asking *asking, Datum **found) {
    Guess *guesses = guesses_from(asking, asking->original);
    Solution solution = try_all_inputs(asking->search->scratch, &asking->query, guesses);
    charge_for_terms(asking);
    asking->search->spent.units += solution.spent / TERMS_A_UNIT;
    if (solution.kind == SOLUTION_FOUND) *found = guessed_input(asking, guesses, asking->original);
    return solution.kind;
}

/* ---- */

static SolutionKind ask_bits(const Asking *asking, Datum **found) {
    if (asking->search->paths->bound.longest) return ask(asking, BOUNDS_NONE, found);
    SolutionKind kind = ask(asking, BOUNDS_PLAIN, found);
    if (kind != SOLUTION_IMPOSSIBLE) return kind;
    kind = ask(asking, BOUNDS_NONE, found);
    if (kind == SOLUTION_FOUND) ask(asking, BOUNDS_MODEST, found);
    return kind;
}

static bool is_beyond_proof(const Asking *asking) {
    const Paths *paths = asking->search->paths;
    return paths->has_given_up ||
           (paths->unsettled > FEW_OPEN_WAYS && asking->weight > HEAVIEST_SECOND_QUERY);
}

/* A proof within a bound has no use for the integers and reals. */
static SolutionKind ask_solver(const Asking *asking, Datum **found) {
    Paths *paths = asking->search->paths;
    SolutionKind kind = paths->bound.longest ? SOLUTION_UNKNOWN : ask_arithmetic(asking, found);
    /* A guess that starts from the answer checks it against Java's rounding, and may mend it. */
    if (kind == SOLUTION_FOUND && *found && guess(asking, *found, found)) return kind;
    *found = NULL;
    /* Only overflow or rounding could still give an answer. */
    if (kind == SOLUTION_IMPOSSIBLE && is_beyond_proof(asking)) return SOLUTION_UNKNOWN;
    kind = ask_bits(asking, found);
    paths->has_given_up |= kind == SOLUTION_UNKNOWN;
    return kind;
}

Datum *guess_for(Search *search, Terms *terms, NumberList claims, const Datum *input) {
    Budget spent = search->spent;
    Datum *found = NULL;
    Asking asking =
        start_asking(search, terms,
                     related_claims(terms, search->scratch, with_ties(search, terms, claims, input)), input);
    guess(&asking, input, &found);
    search->spent = spent;
    return found;
}

SolutionKind solve_for(Search *search, Terms *terms, NumberList claims, const Datum *input,
                       bool may_ask_solver, Datum **found) {
    claims = related_claims(terms, search->scratch, with_ties(search, terms, claims, input));
    size_t size = (size_t)claims.count * sizeof(int);
    if (table_find(&terms->impossible, claims.items, size)) return SOLUTION_IMPOSSIBLE;
    Asking asking = start_asking(search, terms, claims, input);
    SolutionKind kind = search->paths->bound.longest ? try_all(&asking, found) : SOLUTION_UNKNOWN;
    if (kind != SOLUTION_UNKNOWN) return kind;
    if (guess(&asking, input, found)) return SOLUTION_FOUND;
    if (may_ask_solver) kind = ask_solver(&asking, found);
    if (kind == SOLUTION_IMPOSSIBLE) table_entry(&terms->impossible, claims.items, size)->value = terms;
    return kind;
}
