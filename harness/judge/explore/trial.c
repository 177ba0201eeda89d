/* This runs one round of a search's inputs. The secret goes first, and its run says whether an input is a
 * fair one. The attempt is run on those that are, and grading's own checks say whether the two differ. A slow
 * attempt is given fewer inputs, so that it cannot use up the search's budget. */
#include "harness/judge/explore/search.h"

#include "harness/judge/grade/generated.h"
#include "harness/judge/grade/trial.h"

/* A branch is better shown by a call that returns. */
enum { SIZE_OF_FAILING = 100 };
enum { ATTEMPT_FACTOR = 20, MOST_ALLOTTED_STEPS = 150000000, BYTES_A_STEP = 8 };
/* The spare steps where the attempt has been excused before, so that it does not run away at length again. */
enum { SPARE_STEPS_IF_EXCUSED = 1000 };

static long steps_for_secret(const Search *search) {
    long own = searched_method(search)->limits[LIMIT_STEPS];
    return own && own < GENERATED_STEPS ? own : GENERATED_STEPS;
}

static bool is_a(const Thrown *thrown, const char *name) {
    FOR_EACH (each, thrown->classes)
        if (bytes_equal(simple_name(each), bytes_of(name))) return true;
    return false;
}

static InputVerdict input_verdict_of_exception(const Search *search, Run *run, Bytes section) {
    const Question *question = search->question;
    if (!section.bytes) return INPUT_VERDICT_UNKNOWN;
    Thrown thrown = thrown_read(run, section);
    bool is_strict = question->attempt || question->is_gentle;
    if (is_a(&thrown, "VirtualMachineError"))
        return is_strict || question->is_fair ? INPUT_VERDICT_UNKNOWN : INPUT_VERDICT_COSTLY;
    if (is_deliberate(&thrown) || !(is_strict || question->is_fair)) return INPUT_VERDICT_MATCH;
    if (is_a(&thrown, "AssertionError")) return is_strict ? INPUT_VERDICT_OUTSIDE : INPUT_VERDICT_MATCH;
    bool is_crash = is_a(&thrown, "NullPointerException") || is_a(&thrown, "IndexOutOfBoundsException") ||
                    is_a(&thrown, "NegativeArraySizeException") ||
                    (is_a(&thrown, "ArithmeticException") && strstr(thrown.summary, "by zero"));
    /* What a crash had reached is feasible all the same, so without an attempt it leaves nothing proved. */
    if (!question->attempt) return INPUT_VERDICT_UNKNOWN;
    return is_crash || question->is_gentle ? INPUT_VERDICT_OUTSIDE : INPUT_VERDICT_DOUBTFUL;
}

static InputVerdict input_verdict_of_steps(const Search *search, Run *run, const Observation *observation) {
    InputVerdict input_verdict = INPUT_VERDICT_MATCH;
    FOR_EACH (step, steps_of(run, observation)) {
        Bytes exception = step.observation.sections[SECTION_EXCEPTION];
        if (exception.bytes && input_verdict != INPUT_VERDICT_OUTSIDE &&
            input_verdict != INPUT_VERDICT_UNKNOWN) {
            InputVerdict own = input_verdict_of_exception(search, run, exception);
            if (own != INPUT_VERDICT_MATCH) input_verdict = own;
        }
    }
    return input_verdict;
}

/* INPUT_VERDICT_DOUBTFUL is what a difference would be. */
static InputVerdict input_verdict_of_secret(const Search *search, Run *run, const Observation *observation) {
    const Question *question = search->question;
    const TestEnd *end = &observation->end;
    bool shows_all = !question->attempt && !question->is_fair && !question->is_gentle,
         is_scenario = !searched_method(search)->name;
    if (end->phase == PHASE_BUILDING_ARGUMENTS &&
        (end->ending == ENDING_SKIPPED || end->ending == ENDING_THREW))
        return INPUT_VERDICT_OUTSIDE;
    if (end->phase != PHASE_CALLING) return INPUT_VERDICT_UNKNOWN;
    switch (end->ending) {
    case ENDING_RETURNED:
        return is_scenario ? input_verdict_of_steps(search, run, observation) : INPUT_VERDICT_MATCH;
    case ENDING_THREW:
        return is_scenario
                   ? INPUT_VERDICT_OUTSIDE
                   : input_verdict_of_exception(search, run, observation->sections[SECTION_EXCEPTION]);
    case ENDING_EXITED:
    case ENDING_ENDLESS: return shows_all ? INPUT_VERDICT_MATCH : INPUT_VERDICT_UNKNOWN;
    case ENDING_OUT_OF_STEPS: return shows_all ? INPUT_VERDICT_COSTLY : INPUT_VERDICT_UNKNOWN;
    default: return INPUT_VERDICT_UNKNOWN;
    }
}

static bool has_same_step(const TestedMethod *method, Bytes expected, Bytes found) {
    if (bytes_equal(expected, found)) return true;
    if (expected.size < sizeof(StepHeader) || found.size < sizeof(StepHeader) ||
        memcmp(expected.bytes, found.bytes, sizeof(StepHeader)) != 0 || method->compares_messages)
        return false;
    Bytes rests[] = {{expected.bytes + sizeof(StepHeader), expected.size - sizeof(StepHeader)},
                     {found.bytes + sizeof(StepHeader), found.size - sizeof(StepHeader)}},
          exceptions[2];
    return next_section(&rests[0], SECTION_EXCEPTION, &exceptions[0]) &&
           next_section(&rests[1], SECTION_EXCEPTION, &exceptions[1]) &&
           have_one_specific_class(exceptions[0], exceptions[1]);
}

static bool has_same_steps(const TestedMethod *method, Bytes expected, Bytes found) {
    Bytes due, step;
    while (next_section(&expected, SECTION_STEP, &due))
        if (!next_section(&found, SECTION_STEP, &step) || !has_same_step(method, due, step)) return false;
    return !next_section(&found, SECTION_STEP, &step);
}

static bool has_same_bytes(const Search *search, const Observation *expected, const Observation *found) {
    static const SectionKind compared[] = {SECTION_RESULT, SECTION_AFTER, SECTION_OUTPUT};
    const TestedMethod *method = searched_method(search);
    bool is_same = !(method->checks.metrics >> (METRIC_OUTPUT + 1)) &&
                   expected->end.ending == ENDING_RETURNED && found->end.ending == ENDING_RETURNED &&
                   !expected->sections[SECTION_FILE].bytes;
    for (int index = 0; index < COUNT_OF(compared) && is_same; index++)
        is_same = bytes_equal(expected->sections[compared[index]], found->sections[compared[index]]);
    return is_same && (method->name || has_same_steps(method, expected->all, found->all));
}

/* As `[]` and `[""]` do, which makes a poor example for someone who checks by printing. */
static bool prints_alike(const Check *result) {
    for (const char *expected = result->expected, *found = result->found; !result->passed;
         expected++, found++) {
        expected += strspn(expected, "\"");
        found += strspn(found, "\"");
        if (*expected != *found || !*expected) return *expected == *found;
    }
    return false;
}

/* Of its fractions and texts, in any order. Their bits, unlike their values, tell -0.0 from 0.0. */
static uint64_t fingerprint_of(Arena *arena, Bytes section) {
    const Graph *graph = section.size ? graph_read(arena, section) : NULL;
    uint64_t sum = 0;
    for (uint32_t root = 0; graph && root < graph->root_count; root++)
        if (tag_is_real(graph->roots[root].tag)) sum += hash_bytes(&graph->roots[root].real, sizeof(double));
    for (uint32_t index = 0; graph && index < graph->node_count; index++) {
        Value whole = {graph, {.tag = CELL_NODE, .node = index}};
        for (uint32_t part = 0; part < graph->nodes[index].count; part++) {
            Cell cell = element_of(whole, part).cell;
            if (tag_is_real(cell.tag) || cell.tag == 'C')
                sum += hash_bytes(&cell.integer, sizeof cell.integer);
        }
    }
    return sum;
}

/* For two that pass as the same. */
static bool is_near_match(Arena *arena, Observation expected, Observation found) {
    static const SectionKind kinds[] = {SECTION_RESULT, SECTION_AFTER};
    if (!bytes_equal(expected.sections[SECTION_OUTPUT], found.sections[SECTION_OUTPUT])) return true;
    for (int index = 0; index < COUNT_OF(kinds); index++)
        if (fingerprint_of(arena, expected.sections[kinds[index]]) !=
            fingerprint_of(arena, found.sections[kinds[index]]))
            return true;
    return false;
}

static bool has_near_match(Run *secret, Run *attempt) {
    StepList wanted = steps_of(secret, secret->observations),
             taken = steps_of(attempt, attempt->observations);
    for (int index = 0; index < wanted.count && index < taken.count; index++)
        if (is_near_match(secret->arena, wanted.items[index].observation, taken.items[index].observation))
            return true;
    return is_near_match(secret->arena, *secret->observations, *attempt->observations);
}

/* Each run is narrowed to its one case, so that grading's own checks decide. */
static InputVerdict compare(Search *search, Datum *input, Run secret, int expected, Run attempt, int found) {
    secret.observations += expected;
    attempt.observations += found;
    if (has_same_bytes(search, secret.observations, attempt.observations)) return INPUT_VERDICT_MATCH;
    if (attempt.observations->end.ending == ENDING_UNSUPPORTED) return INPUT_VERDICT_DOUBTFUL;
    if (is_merely_costly(&attempt, attempt.observations)) return INPUT_VERDICT_COSTLY;
    Suite *suite = &search->suite;
    Approach *approach = &suite->approaches.items[0];
    approach->run = secret;
    /* A condition has its arguments built from their text. */
    if (suite->arbiter)
        suite->plan.cases.items[0].annotation =
            chosen_input(search->scratch, searched_method(search), input, 0).annotation;
    approach->expectations[0] = expectation_of(suite, approach, &suite->plan.tests.items[0], 0);
    approach->prints[suite->plan.cases.items[0].method] = approach->expectations[0].output.size > 0;
    TestResult verdict = judge_test(suite, approach, &attempt, 0);
    if (attempt.outcome.shortage)
        search->failure = outcome_of_shortage(search->arena, attempt.outcome.shortage);
    if (verdict.passed && !search->question->keeps_checks && !search->has_near_match)
        search->has_near_match = has_near_match(&secret, &attempt);
    if (verdict.passed) return INPUT_VERDICT_MATCH;
    return !search->question->is_gentle && prints_alike(&verdict.checks.items[0]) ? INPUT_VERDICT_DOUBTFUL
                                                                                  : INPUT_VERDICT_DIFFERENT;
}

static long cost_of(const Observation *observation) {
    return observation->end.steps + (long)observation->all.size / BYTES_A_STEP;
}

static Run play(Search *search, Side side, Round round) {
    Run run = player_try(&search->players[side], search->scratch, round);
    if (run.outcome.status != STATUS_PASSED && !search->failure.status)
        search->failure = outcome_of_failure(
            search->arena, STATUS_ERROR, arena_text(search->arena, run.outcome.findings.items[0].message));
    if (run.outcome.shortage) search->failure = outcome_of_shortage(search->arena, run.outcome.shortage);
    long *spent = side == SIDE_SECRET ? &search->spent.steps : &search->attempt_steps;
    for (int index = 0; index < round.count; index++) *spent += cost_of(&run.observations[index]);
    return run;
}

/* Among one search's paths 32 bits would collide, and hide a path from a proof. */
static uint64_t hash_of_path(Bytes path) {
    uint64_t hash = path.size, word;
    for (size_t at = 0; at + sizeof word <= path.size; at += sizeof word) {
        memcpy(&word, path.bytes + at, sizeof word);
        hash = (hash ^ word) * 0x9E3779B97F4A7C15ULL;
        hash ^= hash >> 31;
    }
    return hash;
}

static bool uses_surroundings(const Observation *observation) {
    return observation->end.has_used_input || observation->sections[SECTION_USED_CHANCE].bytes ||
           observation->sections[SECTION_USED_IDENTITY].bytes;
}

static Result *result_of_secret(Search *search, Run *run, int index, Datum *input) {
    const Observation *observation = &run->observations[index];
    Bytes path = observation->sections[SECTION_PATH];
    Result *result = NEW(search->scratch, Result);
    *result = (Result){.input = input,
                       .size = datum_size(input) +
                               (observation->end.ending == ENDING_RETURNED ? 0 : SIZE_OF_FAILING),
                       .input_verdict = input_verdict_of_secret(search, run, observation),
                       .endings = {(Ending)observation->end.ending},
                       .secret_steps = observation->end.phase >= PHASE_CALLING ? observation->end.steps : 0,
                       .uses_surroundings = uses_surroundings(observation),
                       .path = path_of(search->scratch, observation),
                       .path_hash = hash_of_path(path)};
    if (result->input_verdict >= INPUT_VERDICT_MATCH)
        add_features(search, SIDE_SECRET, run, observation, result);
    if (result->input_verdict == INPUT_VERDICT_MATCH && search->question->excused)
        note_ordinary(search, result);
    return result;
}

static bool overflows_stack(Run *run, const Observation *observation) {
    Bytes exception = observation->sections[SECTION_EXCEPTION];
    Thrown thrown = exception.bytes ? thrown_read(run, exception) : (Thrown){0};
    return is_a(&thrown, "StackOverflowError");
}

static long steps_for_attempt(const Search *search, const Result *result, long steps) {
    bool was_excused = search->seen_excused && search->seen_excused & degeneracies_of(search, result->input);
    long own_limit = searched_method(search)->limits[LIMIT_STEPS],
         limit = steps > 0 ? steps
                           : result->secret_steps * ATTEMPT_FACTOR +
                                 (was_excused ? SPARE_STEPS_IF_EXCUSED : search->spare_steps);
    return own_limit && own_limit < limit ? own_limit : limit;
}

static bool tells_of_hidden_test(Search *search, const Result *result) {
    const Question *question = search->question;
    return question->graded_suite &&
           reveals_hidden_input(
               question->graded_suite, search->scratch, question->graded_method,
               chosen_input(search->scratch, searched_method(search), result->input, 0).annotation);
}

static void judge_attempt(Search *search, Result *result, InputVerdict input_verdict, Run *attempt,
                          const Observation *found) {
    if (input_verdict == INPUT_VERDICT_DIFFERENT &&
        (result->input_verdict == INPUT_VERDICT_DOUBTFUL || tells_of_hidden_test(search, result)))
        input_verdict = INPUT_VERDICT_DOUBTFUL;
    result->input_verdict = input_verdict;
    result->endings[SIDE_ATTEMPT] = (Ending)found->end.ending;
    result->attempt_steps = found->end.steps;
    result->attempt_cost = cost_of(found);
    result->uses_surroundings |= uses_surroundings(found);
    result->overflows_stack = input_verdict == INPUT_VERDICT_COSTLY && overflows_stack(attempt, found);
    add_features(search, SIDE_ATTEMPT, attempt, found, result);
}

/* What an excused run took is given back, or the search would be over before it met a real difference. */
static void excuse(Search *search, ResultList results, bool needs_negative_size) {
    find_excusable(search, results);
    FOR_EACH (result, results) {
        if (!result->excusable || (needs_negative_size && !has_negative_size(search, result))) continue;
        result->input_verdict = INPUT_VERDICT_EXCUSED;
        search->seen_excused |= result->excusable;
        search->attempt_steps -= result->attempt_cost;
    }
}

/* A closed formula has no loop that could fall through on a negative size, as the secret's does. */
static bool is_formula(Run *attempt, const Observation *found) {
    return !count_shares(attempt, found, SITES(BRANCH), false).count;
}

static void try_attempt(Search *search, Run secret, Round round, ResultList results, long steps) {
    Round accepted = {0};
    NumberList indexes = {0};
    ResultList crashed = {0}, formulas = {0};
    for (int index = 0; index < results.count; index++) {
        if (results.items[index]->input_verdict < INPUT_VERDICT_MATCH) continue;
        PUSH(search->scratch, accepted,
             ((Try){.tape = round.items[index].tape,
                    .step_limit = steps_for_attempt(search, results.items[index], steps)}));
        PUSH(search->scratch, indexes, index);
    }
    Run attempt = play(search, SIDE_ATTEMPT, accepted);
    for (int index = 0; index < accepted.count && !search->failure.status; index++) {
        int own = indexes.items[index];
        Result *result = results.items[own];
        const Observation *found = &attempt.observations[index];
        judge_attempt(search, result, compare(search, result->input, secret, own, attempt, index), &attempt,
                      found);
        if (result->input_verdict == INPUT_VERDICT_MATCH || !search->question->excused) continue;
        if (crashes_or_runs_away(&secret, &secret.observations[own], &attempt, found))
            PUSH(search->scratch, crashed, result);
        else if (is_formula(&attempt, found))
            PUSH(search->scratch, formulas, result);
    }
    if (crashed.count) excuse(search, crashed, false);
    if (formulas.count) excuse(search, formulas, true);
}

/* A slow attempt must not end the search before it has met the inputs that matter. So once it has had its
 * share of the steps, it is run only where the secret does something new. */
static void ration_attempt(Search *search, ResultList results) {
    long share = search->allowed.steps / 2, expected = search->attempt_steps;
    if (search->spare_steps > FIRST_SPARE_STEPS) expected += search->spare_steps / 2 * results.count;
    if (expected < share) return;
    expected = search->attempt_steps;
    FOR_EACH (result, results) {
        bool is_new = false;
        FOR_EACH (index, result->features) {
            Feature *feature = &search->features.items[index];
            is_new |= !feature->smallest && !feature->was_allotted;
            feature->was_allotted = true;
        }
        if (is_new) expected += search->spare_steps / 2;
        if (result->input_verdict >= INPUT_VERDICT_MATCH &&
            (!is_new || expected > share + MOST_ALLOTTED_STEPS))
            result->input_verdict = INPUT_VERDICT_UNKNOWN;
    }
}

Round round_of(Search *search, DatumList inputs, long steps) {
    Round round = {0};
    FOR_EACH (input, inputs) {
        fit_to_ties(search, search->ties, input);
        if (search->question->is_gentle) datum_make_gentle(input);
        fit_to_traits(search, input);
        PUSH(search->scratch, round,
             ((Try){.tape = datum_tape(search->scratch, input), .step_limit = steps}));
    }
    return round;
}

static ResultList results_of_secret(Search *search, Run *secret, DatumList inputs) {
    ResultList results = {0};
    for (int index = 0; index < inputs.count && !search->failure.status; index++)
        PUSH(search->scratch, results, result_of_secret(search, secret, index, inputs.items[index]));
    return results;
}

ResultList probe_secret(Search *search, DatumList inputs, long steps) {
    Budget spent = search->spent;
    Run secret = play(search, SIDE_SECRET, round_of(search, inputs, steps));
    search->spent = spent;
    return results_of_secret(search, &secret, inputs);
}

ResultList try_inputs(Search *search, DatumList inputs, long attempt_steps) {
    Round round = round_of(search, inputs, steps_for_secret(search));
    search->spent.runs += round.count;
    Run secret = play(search, SIDE_SECRET, round);
    ResultList results = results_of_secret(search, &secret, inputs);
    if (search->question->attempt && attempt_steps == ALLOTTED) ration_attempt(search, results);
    if (search->question->attempt) try_attempt(search, secret, round, results, attempt_steps);
    return search->failure.status ? (ResultList){0} : results;
}
