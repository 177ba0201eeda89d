/* The order of a search. Native runs cost microseconds, so they go first: small inputs, then bolder ones and
 * changes to those that did something new. The solver is asked in between, for the approaches that they leave
 * shut.
 */
#include "harness/judge/explore/search.h"

#include "harness/judge/explore/traits.h"
#include "harness/judge/grade/arbiter.h"

#include <math.h>

enum {
    ROUND_SIZE = 96,
    BLIND_ROUNDS = 2,
    FIRST_ROUNDS = 8,
    ROUNDS_BETWEEN_QUERIES = 6,
    QUERIES_AT_A_TIME = 8
};
enum { MOST_SAMPLES = 512, NEGATIVES_A_ROUND = 4 };

/* Each of the three takes about half a second at its worst. */
static const Budget usual_budget = {.runs = 30000, .steps = 50000000, .units = 4000000};

void add_sample(Search *search, Sample sample) {
    SampleList *list = sample.letter == 'L' ? &search->generator.strings : &search->generator.numbers;
    int64_t key[] = {sample.letter, sample.value, hash_bytes(sample.units.bytes, sample.units.size)};
    TableEntry *entry = table_entry(&search->samples, key, sizeof key);
    if (!entry->value && list->count < MOST_SAMPLES) PUSH(search->arena, *list, sample);
    entry->value = list;
}

static void add_samples(Search *search, Bytes record) {
    SampleList samples = {0};
    bool catches_exhaustion = false, keeps_state = false;
    Wire wire = {.arena = search->arena, .input = record};
    wire_samples(&wire, &samples);
    WIRE(&wire, catches_exhaustion);
    WIRE(&wire, keeps_state);
    search->catches_exhaustion |= catches_exhaustion;
    search->keeps_state |= keeps_state;
    FOR_EACH (sample, samples) add_sample(search, sample);
}

/* Only the secret's own worker is sent the assumption, and only one that runs the reference its alternatives.
 */
static Buffer message_for(Search *search, Side side) {
    const InputTraits *traits = search->question->traits;
    TapeReader builder = side == SIDE_SECRET        ? search->domain.own_builder
                         : traits && !traits->knots ? search->domain.builder
                                                    : search->domain.knotting_builder;
    Suite suite = search->suite;
    TestCase each = suite.plan.cases.items[0];
    each.annotation = builder.annotation;
    suite.plan.cases.items = &each;
    suite.plan.contexts = (TextList){&builder.context, 1, 1};
    TestedMethod *method = &suite.plan.methods.items[each.method];
    long depth_limit = method->limits[LIMIT_DEPTH];
    if (side == SIDE_SECRET && (!depth_limit || depth_limit > GENERATED_DEPTH))
        method->limits[LIMIT_DEPTH] = GENERATED_DEPTH;
    Buffer message =
        suite_message(&suite, search->arena, side == SIDE_SECRET || search->question->attempt->alternative);
    method->limits[LIMIT_DEPTH] = depth_limit;
    return message;
}

static void make_suite(Search *search, const SuitePlan *plan, int test) {
    Arena *arena = search->arena;
    Suite *suite = &search->suite;
    TestCase each = *first_case_of(plan, test);
    search->domain = plan->tests.items[test].domain;
    each.context = 0;
    *suite = (Suite){
        .plan = {.classes = plan->classes, .methods = plan->methods, .alternatives = plan->alternatives},
        .names = NEW(arena, const char *),
        .annotations = &search->domain.builder.annotation,
        .is_duel = !search->question->graded_suite,
        .unseen_fields = search->question->unseen_fields,
        .sent_case_count = 1};
    suite->arbiter = arbiter_new(arena, plan);
    PUSH(arena, suite->plan.contexts, search->domain.builder.context);
    PUSH(arena, suite->plan.cases, each);
    PUSH(arena, suite->plan.tests, ((TestSpecification){.case_count = 1}));
    PUSH(arena, suite->approaches,
         ((Approach){.expectations = NEW(arena, Expectation),
                     .prints = NEW_ARRAY(arena, bool, plan->methods.count)}));
    for (int side = 0; side < search->side_count; side++) search->messages[side] = message_for(search, side);
}

void invite_players(Search *search, Player *players, const char *program) {
    const Question *question = search->question;
    const Submission *programs[] = {question->secret, question->attempt};
    bool is_traced = players != search->players;
    players[SIDE_SECRET].memo =
        is_traced ? &search->helpers->loaded_in_tracer : &search->helpers->loaded_in_worker;
    unsigned sites =
        SITES(BRANCH) | (question->examples.all.count && !question->traits ? SITES(DECISION) : 0);
    players[SIDE_SECRET].stays = question->is_one_of_many;
    for (int side = 0; side < search->side_count; side++) {
        Assignment assignment = {.files = programs[side]->files, .alternative = programs[side]->alternative};
        bool follows_path = side == SIDE_SECRET && question->follows_path;
        player_invite(
            &players[side], search->arena, program, &search->messages[side],
            (Request){.kind = REQUEST_EXPLORE,
                      .assignments = {&assignment, 1, 1},
                      .provided = question->secret->provided,
                      .sites = follows_path ? PATH_SITES : sites,
                      .follows_path = follows_path && question->wants,
                      .stops_at_overflow = side == SIDE_SECRET && question->is_gentle && !is_traced});
    }
    for (int side = 0; side < search->side_count; side++)
        player_await(&players[side], search->arena, programs[side]->files);
}

/* The report is made from copies, since it outlives the search. */
static bool can_play(Search *search, Side side, Exploration *failure) {
    Run *run = &search->players[side].run;
    Binding binding = run->outcome.bindings.count ? run->outcome.bindings.items[0] : (Binding){0};
    if (run->outcome.status == STATUS_PASSED && !binding.problem) return true;
    search->failure = run->outcome;
    if (run->outcome.status == STATUS_PASSED) {
        search->failure = outcome_of_failure(
            search->arena, binding.is_unsupported ? STATUS_UNSUPPORTED : STATUS_FAILED, binding.problem);
        search->failure.findings.items[0].origin =
            binding.origin.span.end ? binding.origin : (Origin){.file = -1};
    }
    failure->blames_attempt = side == SIDE_ATTEMPT;
    return false;
}

bool search_start(Search *search, const SuitePlan *plan, int test, Exploration *failure) {
    const Question *question = search->question;
    long effort = question->effort ? question->effort : 100;
    search->arena = &search->helpers->search_arena;
    search->scratch = &search->helpers->round_arena;
    arena_reset(search->arena);
    search->side_count = question->attempt ? SIDE_COUNT : 1;
    search->allowed = (Budget){usual_budget.runs * effort / 100, usual_budget.steps * effort / 100,
                               question->skips_solver ? 0 : usual_budget.units * effort / 100};
    /* A submission's search spends its units on guesses and traces, which are cheaper than the solver's. */
    if (question->graded_suite) search->allowed.units += search->allowed.units / 4;
    search->spare_steps = FIRST_SPARE_STEPS;
    search->size_looked_at = INFINITY;
    search->generator = (Generator){.domain = &search->domain, .copies_strings = question->attempt};
    search->named_features.arena = search->wanted_paths.arena = search->samples.arena = search->arena;
    make_suite(search, plan, test);
    for (Side side = 0; side < SIDE_COUNT; side++)
        search->players[side].process = &search->helpers->workers[side];
    invite_players(search, search->players, "assay-worker");
    for (int side = 0; side < search->side_count; side++) {
        if (!can_play(search, side, failure)) return false;
        add_samples(search, search->players[side].run.outcome.record);
        if (side == SIDE_SECRET) search->secrets_numbers = search->generator.numbers;
    }
    FOR_EACH (arguments, question->examples.all)
        PUSH(search->arena, search->examples, datum_of_arguments(search->arena, &search->domain, arguments));
    features_start(search);
    return true;
}

void search_end(Search *search) {
    for (Side side = 0; side < SIDE_COUNT; side++) player_dismiss(&search->players[side]);
    paths_end(search);
}

/* ---- Keeping what is new */

Result *keep_result(Search *search, const Result *result) {
    Result *kept = NEW(search->arena, Result);
    *kept = *result;
    kept->input = datum_copy(search->arena, result->input);
    kept->path = (Path){0};
    kept->features = kept->decisions = (NumberList){0};
    FOR_EACH (feature, result->features) PUSH(search->arena, kept->features, feature);
    return kept;
}

static void add_to_corpus(Search *search, const Result *result) {
    Result *kept = NULL;
    FOR_EACH (index, result->features) {
        Feature *feature = &search->features.items[index];
        if (feature->smallest && feature->smallest->size <= result->size) continue;
        search->features_found += !feature->smallest;
        if (!feature->smallest && feature->deserves_row) search->runs_at_last_news = search->spent.runs;
        if (!kept) kept = keep_result(search, result);
        feature->smallest = kept;
    }
    if (kept) PUSH(search->arena, search->corpus, kept);
}

static void keep_if_extreme(Search *search, Result **kept, const Result *result, int direction) {
    if (!*kept || (result->size - (*kept)->size) * direction > 0) *kept = keep_result(search, result);
}

static void offer_path(Search *search, const Result *result) {
    const Question *question = search->question;
    TableEntry *entry = table_entry(&search->wanted_paths, &result->path_hash, sizeof result->path_hash);
    if (entry->value || search->wanted.count == MOST_WANTED) return;
    entry->value = search;
    if (!question->wants(question->state, result->path)) return;
    PUSH(search->arena, search->wanted, keep_result(search, result));
    search->runs_at_last_news = search->spent.runs;
}

void consider(Search *search, const Result *result) {
    if (search->is_sceptical && (result->input_verdict == INPUT_VERDICT_DIFFERENT ||
                                 result->input_verdict == INPUT_VERDICT_DOUBTFUL)) {
        PUSH(search->arena, search->suspects, keep_result(search, result));
        add_to_corpus(search, result);
        return;
    }
    if (result->input_verdict == INPUT_VERDICT_DIFFERENT)
        PUSH(search->arena, search->differences, keep_result(search, result));
    if (result->input_verdict == INPUT_VERDICT_DOUBTFUL)
        keep_if_extreme(search, &search->doubtful, result, -1);
    if (result->input_verdict == INPUT_VERDICT_COSTLY) {
        keep_if_extreme(search, &search->least_costly, result, -1);
        keep_if_extreme(search, &search->most_costly, result, 1);
    }
    if (result->input_verdict != INPUT_VERDICT_MATCH) return;
    add_to_corpus(search, result);
    if (search->question->wants) offer_path(search, result);
}

ResultList consider_inputs(Search *search, DatumList inputs) {
    ResultList results = try_inputs(search, inputs, inputs.count > 1 ? ALLOTTED : 0);
    FOR_EACH (result, results) consider(search, result);
    return results;
}

/* ---- Rounds */

static Datum *next_input(Search *search, int round, int index) {
    Generator *generator = &search->generator;
    int boldness = round < MOST_BOLDNESS ? round + index * 2 / ROUND_SIZE
                                         : (int)draw_below(generator, MOST_BOLDNESS + 1);
    if (!search->corpus.count || round < BLIND_ROUNDS || index % 2 || search->question->is_blind)
        return generate(generator, search->scratch, boldness);
    const Result *parent = search->corpus.items[draw_below(generator, (uint64_t)search->corpus.count)];
    /* A rare feature gets as many turns as a common one. */
    const Result *holder =
        search->features
            .items[parent->features.items[draw_below(generator, (uint64_t)parent->features.count)]]
            .smallest;
    return mutate(generator, search->scratch, (index % 4 ? parent : holder)->input);
}

static bool run_round(Search *search, int round) {
    if (search->spent.runs >= search->allowed.runs ||
        search->spent.steps >= search->allowed.steps / search->side_count)
        return false;
    DatumList inputs = {0};
    arena_reset(search->scratch);
    Datum simplest = datum_simplest(search->scratch, &search->domain, &search->domain.shapes.items[0]);
    if (!round) PUSH(search->scratch, inputs, &simplest);
    for (int index = 0; index < ROUND_SIZE && simplest.count; index++)
        PUSH(search->scratch, inputs, next_input(search, round, index));
    bool tries_extremes = search->question->attempt && round >= BLIND_ROUNDS && !search->question->is_blind;
    for (int index = 1; index < inputs.count && tries_extremes; index += ROUND_SIZE / NEGATIVES_A_ROUND)
        make_elements_negative(inputs.items[index]);
    /* `(low + high) / 2` is wrong only where both are large. Chance seldom gives that, and whether Z3 finds
     * it within the budget depends on its version. */
    for (int index = 3; index < inputs.count && tries_extremes && round < FIRST_ROUNDS;
         index += ROUND_SIZE / 3)
        datum_make_large(inputs.items[index]);
    consider_inputs(search, inputs);
    if (round >= MOST_BOLDNESS && round % 2 && !search->question->is_blind && !is_over(search))
        find_edge(search);
    return simplest.count > 0;
}

/* Without an attempt, there is little left to find once every branch is reached and nothing new has come for
 * long.
 */
static bool has_gone_quiet(Search *search) {
    return !search->question->attempt && !search->question->wants && has_reached_all(search, SIDE_SECRET) &&
           search->spent.runs - search->runs_at_last_news > search->allowed.runs / 16;
}

static long halved(long allowed, long usual) {
    return allowed <= usual / 2 ? allowed : allowed < usual ? usual / 2 : allowed / 2;
}

/* A rare difference mostly lies behind a branch. So a duel that has reached every branch of both programs
 * gives up half of a large budget, unless it has no loop and so may yet end in a full proof. Returns whether
 * it has eased off. */
static bool ease_off(Search *search) {
    if (!search->question->attempt || !has_repeated_branch(search, SIDE_SECRET) ||
        !has_reached_all(search, SIDE_SECRET) || !has_reached_all(search, SIDE_ATTEMPT))
        return false;
    search->allowed.runs = halved(search->allowed.runs, usual_budget.runs);
    search->allowed.units = halved(search->allowed.units, usual_budget.units);
    return true;
}

/* `return a < b` has one path, yet a table or a test needs both of its answers. */
static bool lacks_truth(const Search *search) {
    return !search->question->attempt && !search->question->wants &&
           (feature_of_truth(search, SIDE_SECRET, true) < 0) !=
               (feature_of_truth(search, SIDE_SECRET, false) < 0);
}

bool is_over(const Search *search) {
    const Question *question = search->question;
    return search->failure.status || search->differences.count || search->differing_seeds.count ||
           (question->is_done && question->is_done(question->state));
}

/* A seed is a test that the caller has already, so whatever the attempt does otherwise on it is of interest.
 */
static void try_seeds(Search *search) {
    DatumList inputs = {0};
    FOR_EACH (tape, search->question->seeds)
        PUSH(search->scratch, inputs, datum_of_tape(search->scratch, &search->domain, tape));
    Search before = *search;
    FOR_EACH (result, try_inputs(search, inputs, 0))
        if (result->input_verdict > INPUT_VERDICT_UNKNOWN && result->input_verdict != INPUT_VERDICT_MATCH)
            PUSH(search->arena, search->differing_seeds, keep_result(search, result));
    search->spent = before.spent;
    search->attempt_steps = before.attempt_steps;
}

void search_run(Search *search) {
    bool can_run = true, can_ask = true, has_eased_off = false;
    find_traits(search);
    search->ties = find_ties(search);
    if (search->question->seeds.count) try_seeds(search);
    for (int round = 0; (can_run || can_ask) && !is_over(search) && !paths_are_exhausted(search); round++) {
        can_run = can_run && run_round(search, round);
        if (round == BLIND_ROUNDS - 1) try_starters(search);
        look_at_costly(search);
        bool is_solvers_turn =
            !can_run || (round >= FIRST_ROUNDS && (round - FIRST_ROUNDS) % ROUNDS_BETWEEN_QUERIES == 0);
        if (!is_solvers_turn || is_over(search)) continue;
        can_ask = open_paths(search, QUERIES_AT_A_TIME);
        if (!paths_are_exhausted(search) || lacks_truth(search)) can_ask |= climb(search);
        if (has_gone_quiet(search)) break;
        has_eased_off = has_eased_off || ease_off(search);
    }
    if (search->question->attempt && !is_over(search)) look_at_unanswered(search);
    if (is_over(search) || !search->question->attempt) return;
    if (search->doubtful)
        PUSH(search->arena, search->differences, search->doubtful);
    else if (!search->question->is_gentle)
        look_at_large_costly(search);
}
