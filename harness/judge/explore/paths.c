/* Dynamic symbolic execution: traces inputs, and keeps the tree of the paths that they took, with the
 * openings through which other inputs could leave it.
 *
 * In a duel a path runs through the secret and then the attempt, and has one more way at its end: that their
 * results differ. If every way has been taken or shown impossible, and every trace was exact, no input is
 * left. */
#include "harness/judge/explore/paths.h"

#include "harness/judge/grade/trial.h"
#include "runtime/gauge.h"

enum { MOST_HELD_TERMS = 300000, MOST_OPENINGS = 40000 };
/* In the solver's units. */
enum { UNITS_A_TRACE = 2000 };

/* A path that is being added to the tree. */
typedef struct {
    Search *search;
    const Datum *input;
    uint64_t hash;
    int *claims, depth;
    bool has_both;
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

void settle_way(Paths *paths, WayState *state) {
    paths->unsettled -= *state != WAY_SETTLED;
    *state = WAY_SETTLED;
}

static void add_opening(const TreeDescent *walk, int claim, Side side, Turn turn, OpeningKind kind) {
    Paths *paths = walk->search->paths;
    int before = paths->unsettled, key[] = {side, turn.place, turn.is_true};
    WayState *state = way_from(walk, claim, &(uint64_t){0});
    if (paths->unsettled == before || paths->openings.count == MOST_OPENINGS) return;
    TableEntry *entry = table_entry(&paths->instructions, key, sizeof key);
    if (!entry->value) entry->value = NEW(walk->search->arena, int);
    PUSH(walk->search->arena, paths->openings,
         ((Opening){walk->input, walk->claims, walk->depth, claim, side, turn.other_site, state, entry->value,
                    turn.place & 1, kind, 0}));
}

/* The secret also checks its indexes and its assumption, but what fails those is no input of a duel. */
static OpeningKind kind_of_turn(const TreeDescent *walk, Side side, Turn turn) {
    const Terms *terms = &walk->search->paths->terms;
    bool is_choice = side == SIDE_ATTEMPT || turn.place & 1 ||
                     (turn.other_site && turn.other_site < tested_site_count(walk->search, side));
    return walk->has_both && is_choice && terms->held.items[turn.term].turn_passes[!side] != terms->pass
               ? OPENING_OWN
               : OPENING_SHARED;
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
        if (matters) add_opening(walk, ways[!turn.is_true], side, turn, kind_of_turn(walk, side, turn));
        settle_way(paths, way_from(walk, ways[turn.is_true != 0], &walk->hash));
        walk->claims[walk->depth++] = ways[turn.is_true != 0];
    }
}

/* The two have matched here, so their leaves are in step. */
static void add_difference(TreeDescent *walk, NumberList expected, NumberList found) {
    Paths *paths = walk->search->paths;
    Terms *terms = &paths->terms;
    int differs = 0;
    OpeningKind kind = OPENING_POLYNOMIAL_DIFFERENCE;
    paths->is_loose |= expected.count != found.count;
    for (int index = 0; index < expected.count && expected.count == found.count; index++) {
        HeldTerm left = terms->held.items[expected.items[index]],
                 right = terms->held.items[found.items[index]];
        paths->is_loose |= left.term.kind != right.term.kind;
        if (expected.items[index] == found.items[index] || left.term.kind != right.term.kind ||
            !(left.unknowns | right.unknowns))
            continue;
        if (!left.is_polynomial || !right.is_polynomial) kind = OPENING_DIFFERENCE;
        int unequal =
            term_of(terms, TERM_NOT, term_of(terms, TERM_SAME, expected.items[index], found.items[index]), 0);
        differs = differs ? term_of(terms, TERM_OR, differs, unequal) : unequal;
    }
    if (differs) add_opening(walk, differs, SIDE_ATTEMPT, (Turn){0}, kind);
}

/* A tracer that fails only leaves the search with less to go on. But that must be so on every host. */
Run run_tracer(Search *search, Side side, Arena *arena, Round round) {
    Run run = player_try(&search->paths->tracers[side], arena, round);
    if (run.outcome.shortage) search->failure = outcome_of_shortage(search->arena, run.outcome.shortage);
    return run;
}

Bytes trace_one(Search *search, Side side, Try each) {
    Run run = run_tracer(search, side, search->scratch, (Round){&each, 1, 1});
    return run.observations->sections[SECTION_TRACE];
}

/* Terms do not follow a regular expression, so the generator is given texts that it matches. */
static void add_examples(Search *search, Side side, const Datum *input) {
    Try each = {datum_tape(search->scratch, input), 2 * GENERATED_STEPS, AIM_EXAMPLES};
    for (Wire wire = {.input = trace_one(search, side, each)}; wire.input.size >= sizeof(GaugedText);) {
        GaugedText *text = NEW(search->arena, GaugedText);
        WIRE(&wire, *text);
        if (text->length <= LONGEST_GAUGED_TEXT)
            add_sample(search,
                       (Sample){'L', 0, {(const char *)text->units, text->length * sizeof(uint16_t)}});
    }
}

static Trace read_side(Search *search, Side side, const Result *result, const Observation *observation) {
    Bytes section = observation->sections[SECTION_TRACE];
    Trace trace = read_trace(&search->paths->terms, search->scratch, section, result->input);
    if ((Ending)observation->end.ending != result->endings[side]) {
        trace.is_loose = true;
        trace.exact_waypoints = 0;
    }
    if (trace.patterns & ~search->paths->patterns[side]) add_examples(search, side, result->input);
    search->paths->patterns[side] |= trace.patterns;
    const Question *question = search->question;
    trace.decisive_length =
        question->decisive_length
            ? question->decisive_length(question->state, path_of(search->scratch, observation))
            : INT32_MAX;
    search->spent.units += UNITS_A_TRACE + observation->end.steps / 2 + (long)section.size / 16;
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

/* `of_attempt` is NULL if the attempt was not traced. */
static void add_path(Search *search, Result *result, const Observation *of_secret,
                     const Observation *of_attempt) {
    Paths *paths = search->paths;
    Trace secret = read_side(search, SIDE_SECRET, result, of_secret),
          attempt = of_attempt ? read_side(search, SIDE_ATTEMPT, result, of_attempt) : (Trace){0};
    int most = secret.turns.count + attempt.turns.count, pass = ++paths->terms.pass;
    TreeDescent walk = {search, datum_copy(search->arena, result->input),
                        0,      NEW_ARRAY(search->arena, int, most < DEEPEST_TURN ? most : DEEPEST_TURN),
                        0,      of_attempt};
    paths->is_loose |=
        result->input_verdict != INPUT_VERDICT_MATCH && result->input_verdict != INPUT_VERDICT_OUTSIDE;
    paths->traced++;
    paths->has_answer |= result->input_verdict == INPUT_VERDICT_MATCH;
    result->is_traced = true;
    FOR_EACH (turn, secret.turns) paths->terms.held.items[turn.term].turn_passes[SIDE_SECRET] = pass;
    FOR_EACH (turn, attempt.turns) paths->terms.held.items[turn.term].turn_passes[SIDE_ATTEMPT] = pass;
    take_turns(&walk, SIDE_SECRET, secret);
    take_turns(&walk, SIDE_ATTEMPT, attempt);
    if (of_attempt && result->input_verdict == INPUT_VERDICT_MATCH)
        add_difference(&walk, secret.leaves, attempt.leaves);
}

bool paths_can_grow(const Search *search) {
    return search->spent.units < search->allowed.units && !is_over(search) &&
           (!search->paths || search->paths->terms.held.count < MOST_HELD_TERMS);
}

/* Each side traces them all in one child, as far as the budget is sure to reach. */
void trace_together(Search *search, ResultList results) {
    Round rounds[SIDE_COUNT] = {0};
    Run runs[SIDE_COUNT] = {0};
    long units = search->spent.units;
    for (int index = 0; index < results.count && units < search->allowed.units; index++) {
        const Result *result = results.items[index];
        Try each = {datum_tape(search->scratch, result->input), 2 * GENERATED_STEPS, AIM_NONE};
        PUSH(search->scratch, rounds[SIDE_SECRET], each);
        if (is_attempt_traced(search, result)) PUSH(search->scratch, rounds[SIDE_ATTEMPT], each);
        units += UNITS_A_TRACE + result->secret_steps / 2 +
                 (is_attempt_traced(search, result) ? result->attempt_steps / 2 : 0);
    }
    for (int side = 0; side < search->side_count && paths_can_grow(search); side++)
        runs[side] = run_tracer(search, side, search->scratch, rounds[side]);
    for (int index = 0, attempts = 0; index < rounds[SIDE_SECRET].count && paths_can_grow(search); index++)
        add_path(search, results.items[index], &runs[SIDE_SECRET].observations[index],
                 is_attempt_traced(search, results.items[index])
                     ? &runs[SIDE_ATTEMPT].observations[attempts++]
                     : NULL);
}

/* The path decides what these count. The others also depend on values, which no way at its end compares. */
static bool is_decided_by_path(MetricSet metrics) {
    return !(metrics & (1U << METRIC_STEPS | 1U << METRIC_SWAPS | 1U << METRIC_MEMORY_USAGE |
                        1U << METRIC_ARRAY_ALLOCATIONS | 1U << METRIC_ARGUMENT_STATES));
}

bool has_open_parameter(const TestedMethod *method) {
    static const char *const open_types[] = {"java.lang.Object", "java.lang.Number", "java.lang.Comparable",
                                             "java.lang.CharSequence", "java.io.Serializable"};
    FOR_EACH (type, method->parameters)
        for (int open = 0; open < COUNT_OF(open_types); open++)
            if (strcmp(type.name, open_types[open]) == 0) return true;
    return false;
}

bool may_share_array(const TestedMethod *method) {
    for (int index = 0; index < method->parameters.count; index++)
        for (int earlier = 0; earlier < index; earlier++) {
            TypeKey one = method->parameters.items[index], other = method->parameters.items[earlier];
            if (one.dimensions && other.dimensions && strcmp(one.name, other.name) == 0) return true;
        }
    return false;
}

static void plant_tree(Search *search) {
    Paths *paths = search->paths;
    const TestedMethod *method = searched_method(search);
    paths->ways.arena = paths->instructions.arena = search->arena;
    bool has_untraced_inputs = may_share_array(method) || search->traits.knots;
    paths->is_loose = has_open_parameter(method) || (has_untraced_inputs && !paths->bound.longest) ||
                      (search->question->attempt && !is_decided_by_path(method->checks.metrics));
    terms_start(&paths->terms, search->arena);
}

static void trace_simplest(Search *search) {
    Datum simplest = datum_simplest(search->scratch, &search->domain, &search->domain.shapes.items[0]);
    trace_together(search, consider_inputs(search, (DatumList){(Datum *[]){&simplest}, 1, 1}));
}

void restart_paths(Search *search, Bound bound) {
    Paths old = *search->paths;
    *search->paths = (Paths){.tracers = {old.tracers[SIDE_SECRET], old.tracers[SIDE_ATTEMPT]},
                             .patterns = {UINT64_MAX, UINT64_MAX},
                             .bound = bound};
    plant_tree(search);
    trace_simplest(search);
}

static void start_paths(Search *search) {
    Paths *paths = search->paths = NEW(search->arena, Paths);
    plant_tree(search);
    const char *problem = solver_start(search->helpers, search->arena);
    if (problem) search->failure = process_failure(&search->helpers->solver, search->arena, problem);
    for (Side side = 0; side < SIDE_COUNT; side++)
        paths->tracers[side].process = &search->helpers->tracers[side];
    invite_players(search, paths->tracers, "assay-tracer");
    for (int side = 0; side < search->side_count; side++)
        if (paths->tracers[side].run.outcome.status == STATUS_ERROR)
            search->failure = paths->tracers[side].run.outcome;
}

/* Those that hold a branch come before those that only vary the corpus. With no fair input yet, the simplest
 * shows the way to one. */
void trace_corpus(Search *search) {
    if (!search->paths) start_paths(search);
    if (search->paths->bound.longest) return;
    ResultList chosen = {0};
    for (int pass = 0; pass < 2; pass++)
        FOR_EACH (feature, search->features) {
            if (chosen.count == TRACES_AT_A_TIME || feature.deserves_row == pass || !feature.smallest ||
                feature.smallest->is_traced)
                continue;
            feature.smallest->is_traced = true;
            PUSH(search->scratch, chosen, feature.smallest);
        }
    trace_together(search, chosen);
    if (!search->paths->traced && paths_can_grow(search)) trace_simplest(search);
}

bool paths_are_exhausted(const Search *search) {
    return search->paths && search->paths->traced && !search->paths->is_loose && !search->paths->unsettled;
}

void paths_end(Search *search) {
    if (search->queries) solver_dismiss(search->helpers, search->scratch);
    for (Side side = 0; side < SIDE_COUNT && search->paths; side++)
        player_dismiss(&search->paths->tracers[side]);
}
