/* Dynamic symbolic execution: traces inputs, keeps the tree of the paths that they took, and asks the solver
 * for inputs that leave it.
 *
 * In a duel a path runs through the secret and then the attempt, and has one more way at its end: that their
 * results differ. If every way has been taken or shown impossible, and every trace was exact, no input is
 * left. */
#include "harness/judge/explore/terms.h"

#include "harness/judge/grade/trial.h"

#include <math.h>

enum { TRACES_AT_A_TIME = 12, DEEPEST_TURN = 300, MOST_HELD_TERMS = 300000, MOST_OPENINGS = 40000 };
/* In the solver's units. */
enum { UNITS_A_TRACE = 2000 };
/* A query up to this weight is asked as soon as it comes up. */
enum { LIGHT_WEIGHT = 200 };

typedef enum { WAY_OPEN, WAY_ASKED, WAY_SETTLED } WayState;

/* A way that leaves a traced path: its first `depth` claims, and then `claim`. */
typedef struct {
    const Datum *input;
    const int *claims;
    int depth, claim, side, site;
    WayState *state;
    /* How often the solver has been asked for this way of this instruction, on any path. */
    int *asked;
    bool is_in_library;
    /* That of its query, or 0 until it first comes up. */
    long weight;
} Opening;

typedef struct Paths {
    Player tracers[SIDE_COUNT];
    Terms terms;
    Table ways, instructions;
    LIST(Opening) openings;
    int unsettled, traced;
    bool is_loose;
} Paths;

/* A path that is being added to the tree. */
typedef struct {
    Search *search;
    const Datum *input;
    uint64_t hash;
    int *claims, depth;
} TreeDescent;

static WayState *way_from(const TreeDescent *walk, int claim, uint64_t *hash) {
    Paths *paths = walk->search->paths;
    *hash = (walk->hash ^ (uint64_t)claim) * 0x9E3779B97F4A7C15ULL;
    *hash ^= *hash >> 31;
    TableEntry *entry = table_entry(&paths->ways, hash, sizeof *hash);
    if (entry->value) return entry->value;
    paths->unsettled++;
    return entry->value = NEW(walk->search->arena, WayState);
}

static void settle(Paths *paths, WayState *state) {
    paths->unsettled -= *state != WAY_SETTLED;
    *state = WAY_SETTLED;
}

static void add_opening(const TreeDescent *walk, int claim, Side side, Turn turn) {
    Paths *paths = walk->search->paths;
    int before = paths->unsettled, key[] = {side, turn.place, turn.is_true};
    WayState *state = way_from(walk, claim, &(uint64_t){0});
    if (paths->unsettled == before || paths->openings.count == MOST_OPENINGS) return;
    TableEntry *entry = table_entry(&paths->instructions, key, sizeof key);
    if (!entry->value) entry->value = NEW(walk->search->arena, int);
    PUSH(walk->search->arena, paths->openings,
         ((Opening){walk->input, walk->claims, walk->depth, claim, side, turn.other_site, state, entry->value,
                    turn.place & 1, 0}));
}

static void take_turns(TreeDescent *walk, Side side, Trace trace) {
    Paths *paths = walk->search->paths;
    Terms *terms = &paths->terms;
    paths->is_loose |= trace.is_loose && trace.exact_waypoints < trace.decisive_length;
    FOR_EACH (turn, trace.turns) {
        if (terms->held.items[turn.term].pass == terms->pass) continue;
        bool matters = turn.waypoints < trace.decisive_length;
        paths->is_loose |= matters && walk->depth == DEEPEST_TURN;
        if (walk->depth == DEEPEST_TURN) return;
        terms->held.items[turn.term].pass = terms->pass;
        int ways[] = {term_of(terms, TERM_NOT, turn.term, 0), turn.term};
        if (matters) add_opening(walk, ways[!turn.is_true], side, turn);
        settle(paths, way_from(walk, ways[turn.is_true != 0], &walk->hash));
        walk->claims[walk->depth++] = ways[turn.is_true != 0];
    }
}

/* The two have matched here, so their leaves are in step. */
static void add_difference(TreeDescent *walk, NumberList expected, NumberList found) {
    Paths *paths = walk->search->paths;
    Terms *terms = &paths->terms;
    int differs = 0;
    paths->is_loose |= expected.count != found.count;
    for (int index = 0; index < expected.count && expected.count == found.count; index++) {
        HeldTerm left = terms->held.items[expected.items[index]],
                 right = terms->held.items[found.items[index]];
        paths->is_loose |= left.term.kind != right.term.kind;
        if (expected.items[index] == found.items[index] || left.term.kind != right.term.kind ||
            !(left.unknowns | right.unknowns))
            continue;
        int unequal =
            term_of(terms, TERM_NOT, term_of(terms, TERM_SAME, expected.items[index], found.items[index]), 0);
        differs = differs ? term_of(terms, TERM_OR, differs, unequal) : unequal;
    }
    if (differs) add_opening(walk, differs, SIDE_ATTEMPT, (Turn){0});
}

static Trace trace_side(Search *search, Side side, const Result *result) {
    Paths *paths = search->paths;
    Try only = {datum_tape(search->scratch, result->input), 2 * GENERATED_STEPS};
    Run run = player_try(&paths->tracers[side], search->scratch, (Round){&only, 1, 1});
    Trace trace = read_trace(&paths->terms, search->scratch, run.observations[0].sections[SECTION_TRACE],
                             result->input);
    if ((Ending)run.observations[0].end.ending != result->endings[side]) {
        trace.is_loose = true;
        trace.exact_waypoints = 0;
    }
    const Question *question = search->question;
    trace.decisive_length =
        question->decisive_length
            ? question->decisive_length(question->state, path_of(search->scratch, run.observations))
            : INT32_MAX;
    search->spent.units += UNITS_A_TRACE + run.observations[0].end.steps / 2 +
                           (long)run.observations[0].sections[SECTION_TRACE].size / 16;
    return trace;
}

/* An excused crash is followed too, for the ways that lead past it. A runaway would cost too much. */
static bool is_attempt_traced(const Search *search, const Result *result) {
    if (result->input_verdict == INPUT_VERDICT_EXCUSED)
        return result->endings[SIDE_ATTEMPT] == ENDING_THREW && !result->overflows_stack;
    return search->question->attempt &&
           (result->input_verdict == INPUT_VERDICT_MATCH ||
            (search->is_sceptical && result->input_verdict == INPUT_VERDICT_DIFFERENT));
}

static void trace(Search *search, Result *result) {
    Paths *paths = search->paths;
    bool has_both = is_attempt_traced(search, result);
    Trace secret = trace_side(search, SIDE_SECRET, result),
          attempt = has_both ? trace_side(search, SIDE_ATTEMPT, result) : (Trace){0};
    int most = secret.turns.count + attempt.turns.count;
    TreeDescent walk = {search, datum_copy(search->arena, result->input), 0,
                        NEW_ARRAY(search->arena, int, most < DEEPEST_TURN ? most : DEEPEST_TURN), 0};
    paths->is_loose |=
        result->input_verdict != INPUT_VERDICT_MATCH && result->input_verdict != INPUT_VERDICT_OUTSIDE;
    paths->terms.pass++;
    paths->traced++;
    result->is_traced = true;
    take_turns(&walk, SIDE_SECRET, secret);
    take_turns(&walk, SIDE_ATTEMPT, attempt);
    if (has_both && result->input_verdict == INPUT_VERDICT_MATCH)
        add_difference(&walk, secret.leaves, attempt.leaves);
}

/* The path decides what these count. The others also depend on values, which no way at its end compares. */
static bool is_decided_by_path(MetricSet metrics) {
    return !(metrics & (1U << METRIC_STEPS | 1U << METRIC_SWAPS | 1U << METRIC_MEMORY_USAGE |
                        1U << METRIC_ARRAY_ALLOCATIONS | 1U << METRIC_ARGUMENT_STATES));
}

/* An Integer or a String stands in for an object of any class, and no two arguments are the same array. A
 * trace is itself loose wherever it meets other objects. */
static bool has_untried_inputs(const TestedMethod *method) {
    static const char *const open_types[] = {"java.lang.Object", "java.lang.Number", "java.lang.Comparable",
                                             "java.lang.CharSequence", "java.io.Serializable"};
    for (int index = 0; index < method->parameters.count; index++) {
        TypeKey type = method->parameters.items[index];
        for (int open = 0; open < COUNT_OF(open_types); open++)
            if (strcmp(type.name, open_types[open]) == 0) return true;
        for (const TypeKey *other = method->parameters.items; other < method->parameters.items + index;
             other++)
            if (type.dimensions && other->dimensions && strcmp(type.name, other->name) == 0) return true;
    }
    return false;
}

static void start_paths(Search *search) {
    Paths *paths = search->paths = NEW(search->arena, Paths);
    paths->ways.arena = paths->instructions.arena = search->arena;
    const TestedMethod *method = searched_method(search);
    paths->is_loose = has_untried_inputs(method) ||
                      (search->question->attempt && !is_decided_by_path(method->checks.metrics));
    terms_start(&paths->terms, search->arena);
    const char *problem = solver_start(search->helpers, search->arena);
    if (problem) search->failure = outcome_of_failure(search->arena, STATUS_ERROR, problem);
    for (Side side = 0; side < SIDE_COUNT; side++)
        paths->tracers[side].process = &search->helpers->tracers[side];
    invite_players(search, paths->tracers, "assay-tracer");
    for (int side = 0; side < search->side_count; side++)
        if (paths->tracers[side].run.outcome.status == STATUS_ERROR)
            search->failure = paths->tracers[side].run.outcome;
}

static bool can_go_on(const Search *search) {
    return search->spent.units < search->allowed.units && !is_over(search) &&
           (!search->paths || search->paths->terms.held.count < MOST_HELD_TERMS);
}

/* Those that hold a branch come before those that only vary the corpus. With no fair input yet, the simplest
 * shows the way to one. */
static void trace_corpus(Search *search) {
    int left = TRACES_AT_A_TIME;
    for (int pass = 0; pass < 2; pass++)
        FOR_EACH (feature, search->features)
            if (left && feature.deserves_row == !pass && feature.smallest && !feature.smallest->is_traced &&
                can_go_on(search)) {
                trace(search, feature.smallest);
                left--;
            }
    if (search->paths->traced || !can_go_on(search)) return;
    Datum simplest = datum_simplest(search->scratch, &search->domain, &search->domain.shapes.items[0]);
    FOR_EACH (result, consider_inputs(search, (DatumList){(Datum *[]){&simplest}, 1, 1}))
        trace(search, result);
}

/* A branch that nothing has reached comes first, then the instructions that have been asked about least. A
 * few heavy queries could use up the budget, so they wait. */
static Opening *best_opening(Search *search) {
    Opening *best = NULL;
    double lowest = INFINITY;
    for (int index = 0; index < search->paths->openings.count; index++) {
        Opening *each = &search->paths->openings.items[index];
        if (*each->state != WAY_OPEN) continue;
        double cost = (*each->asked + 1 + each->is_in_library) *
                      (is_reached(search, each->side, each->site) ? 1 : 0.125) * (1 + each->depth / 32.0) *
                      (1 + (double)each->weight / LIGHT_WEIGHT);
        if (cost < lowest) best = each;
        if (cost < lowest) lowest = cost;
    }
    return best;
}

static NumberList claims_of(Search *search, const Opening *opening) {
    NumberList claims = {0};
    for (int index = 0; index < opening->depth; index++)
        PUSH(search->scratch, claims, opening->claims[index]);
    PUSH(search->scratch, claims, opening->claim);
    return claims;
}

static bool turns_out_heavy(Search *search, Opening *opening) {
    if (opening->weight) return false;
    opening->weight = weigh_claims(search, &search->paths->terms, claims_of(search, opening));
    return opening->weight > LIGHT_WEIGHT;
}

static void try_opening(Search *search, Opening opening) {
    Datum *found = NULL;
    *opening.state = WAY_ASKED;
    ++*opening.asked;
    if (solve_for(search, &search->paths->terms, claims_of(search, &opening), opening.input, &found) ==
        SOLUTION_IMPOSSIBLE)
        settle(search->paths, opening.state);
    long features_found = search->features_found;
    ResultList results = consider_inputs(search, (DatumList){&found, found != NULL, 1});
    /* A loop that checks one element after another must be followed for as long as it pays. */
    if (search->features_found > features_found) *opening.asked = 0;
    FOR_EACH (result, results)
        if (can_go_on(search)) trace(search, result);
}

bool open_paths(Search *search, int most_queries) {
    if (!can_go_on(search)) return false;
    if (!search->paths) start_paths(search);
    trace_corpus(search);
    for (; most_queries > 0 && can_go_on(search); most_queries--) {
        arena_reset(search->scratch);
        Opening *opening = best_opening(search);
        if (!opening) return false;
        if (!turns_out_heavy(search, opening)) try_opening(search, *opening);
    }
    return can_go_on(search);
}

bool paths_are_exhausted(const Search *search) {
    return search->paths && search->paths->traced && !search->paths->is_loose && !search->paths->unsettled;
}

void paths_end(Search *search) {
    if (search->queries) solver_dismiss(search->helpers, search->scratch);
    for (Side side = 0; side < SIDE_COUNT && search->paths; side++)
        player_dismiss(&search->paths->tracers[side]);
}
