/* Runs the reference again under other conditions, to learn what its results owe to them.
 *
 * With a check on its arithmetic, a series shows the size at which its numbers wrap. With disturbed rounding,
 * a result shows how much of it is rounding error. With other seeds and clocks, a test shows whether it rests
 * on chance. For each, the reference is graded as a submission, on copies of the cases that give cause. */
#include "harness/judge/grade/loading.h"

/* A result that is wrong once in eight draws gets past this many once in 70 times; costly tests get fewer. */
enum { USUAL_DRAWS = 32, FEWEST_DRAWS = 4, STEPS_FOR_DRAWS = 200000000 };
/* Cheap tests that use random numbers share more draws among them, for what happens once in a hundred. */
enum { STEPS_FOR_MORE_DRAWS = 20000000, MORE_RUNS = 500 };
/* What is rarer still mostly needs a very low or a very high number, so each of the first eight is made so.
 */
enum { EXTREME_DRAWS = 16 };
/* A disturbed loop may never meet its bound, and another draw may take longer. */
enum { RERUN_FACTOR = 20, SPARE_RERUN_STEPS = 100000 };

static bool has_ended_well(const Loading *loading, int index) {
    const Observation *observation = &loading->approach->expectations[index].observation;
    return observation->is_present && observation->end.ending <= ENDING_EXITED;
}

NumberList choose_cases(const Loading *loading, Variation variation) {
    NumberList chosen = {0};
    FOR_EACH (test, loading->suite->plan.tests) {
        bool has_cause = false;
        int end = test.first_case + test.case_count;
        for (int index = test.first_case; index < end; index++)
            has_cause |= has_ended_well(loading, index) && variation.gives_cause(loading, index);
        for (int index = test.first_case; index < end && has_cause; index++)
            if (has_ended_well(loading, index)) PUSH(loading->approach->run.arena, chosen, index);
    }
    return chosen;
}

static Run run_copies(const Loading *loading, Variation variation, NumberList chosen) {
    const Approach *approach = loading->approach;
    Arena *arena = approach->run.arena;
    Suite copies = *loading->suite;
    copies.plan.cases.items =
        NEW_ARRAY(arena, TestCase, copies.sent_case_count = chosen.count * variation.count);
    for (int index = 0; index < copies.sent_case_count; index++) {
        int original = chosen.items[index % chosen.count];
        TestCase *copy = &copies.plan.cases.items[index];
        *copy = loading->suite->plan.cases.items[original];
        copy->step_limit = approach->expectations[original].observation.end.steps * RERUN_FACTOR +
                           SPARE_RERUN_STEPS + approach->expectations[original].observation.end.set_up_steps;
        /* Generated inputs would otherwise end with the first that is stopped. */
        copy->is_generated = false;
        variation.vary(copy, (CopyNumber){index / chosen.count, index});
    }
    Run run;
    run_open(&run, arena, approach->run.files,
             ask_about_approach(&copies, loading->worker, approach->run.files, approach->alternative, arena),
             copies.sent_case_count);
    return run;
}

Run *run_again(const Loading *loading, Variation variation) {
    Arena *arena = loading->approach->run.arena;
    NumberList chosen = choose_cases(loading, variation);
    if (!chosen.count || loading->failure->status != STATUS_PASSED) return NULL;
    Run all = run_copies(loading, variation, chosen), *runs = NEW_ARRAY(arena, Run, variation.count);
    if (all.outcome.status != STATUS_PASSED || all.is_damaged) {
        *loading->failure = run_report(&all, loading->failure->submission);
        if (all.is_damaged) report_damage(&all, loading->failure);
        return NULL;
    }
    int case_count = loading->suite->plan.cases.count;
    for (int number = 0; number < variation.count; number++) {
        Run *run = &runs[number];
        *run = all;
        run->observations = NEW_ARRAY(arena, Observation, run->case_count = case_count);
        run->outcome.bindings.items = NEW_ARRAY(arena, Binding, run->outcome.bindings.count = case_count);
        for (int index = 0; index < chosen.count; index++)
            run->observations[chosen.items[index]] = all.observations[number * chosen.count + index];
    }
    return runs;
}

/* ---- Wrapping */

static bool is_sized(const Loading *loading, int index) {
    return loading->suite->plan.cases.items[index].size > 0;
}

static void stop_at_overflow(TestCase *copy, CopyNumber number) {
    (void)number;
    copy->stops_at_overflow = true;
}

void find_wrapped_sizes(Loading *loading) {
    const Run *run = run_again(loading, (Variation){is_sized, stop_at_overflow, 1});
    for (int index = 0; run && index < run->case_count; index++) {
        const TestCase *each = &loading->suite->plan.cases.items[index];
        Expectation *expected = &loading->approach->expectations[index];
        if (each->size > LARGEST_SMALL_SIZE)
            expected->has_wrapped =
                run->observations[index].end.ending == ENDING_SKIPPED || expected[-1].has_wrapped;
    }
}

/* ---- Rounding */

static bool is_unchosen(const Loading *loading, int index) {
    return loading->suite->is_table || loading->suite->plan.cases.items[index].is_generated;
}

static bool may_round(const Loading *loading, int index) {
    const Expectation *expected = &loading->approach->expectations[index];
    return is_unchosen(loading, index) ||
           (expected->observation.end.cancelled > 0 && expects_fractions(expected));
}

static void disturb_all(TestCase *copy, CopyNumber number) {
    copy->rounding = rounding_pattern(number.of_case);
}

static void disturb_inexact(TestCase *copy, CopyNumber number) {
    disturb_all(copy, number);
    copy->spares_round_numbers = true;
}

static bool is_on_edge(const Loading *loading, int index) {
    return loading->approach->expectations[index].rests_on_rounding;
}

static int count_disturbed_runs(const Loading *loading) {
    for (int index = 0; index < loading->suite->plan.cases.count; index++)
        if (is_unchosen(loading, index)) return DISTURBED_RUNS;
    return ROUNDING_DIRECTIONS;
}

/* A run that was stopped shows only that the disturbance kept a loop from ending. */
static bool is_changed_in(const Loading *loading, Run *runs, int test, int index) {
    for (Run *run = runs; run != runs + DISTURBED_RUNS; run++)
        if (run->observations[index].end.ending <= ENDING_EXITED &&
            !judge_case(loading->suite, loading->approach, run, test, index).passed)
            return true;
    return false;
}

static void note_edge(const Loading *loading, Run *runs, int test, int index) {
    Expectation *expected = &loading->approach->expectations[index];
    for (Run *run = runs; run != runs + ROUNDING_DIRECTIONS; run++)
        add_slack(run, &run->observations[index], expected);
    expected->rests_on_rounding = is_unchosen(loading, index) && is_changed_in(loading, runs, test, index);
}

static void note_wavering(const Loading *loading, Run *runs, int test, int index) {
    loading->approach->expectations[index].wavers =
        is_on_edge(loading, index) && is_changed_in(loading, runs, test, index);
}

static void learn_from(const Loading *loading, Variation variation,
                       void (*note)(const Loading *loading, Run *runs, int test, int index)) {
    Run *runs = run_again(loading, variation);
    for (int number = 0; runs && number < loading->suite->plan.tests.count; number++) {
        const TestSpecification *test = &loading->suite->plan.tests.items[number];
        for (int index = test->first_case; index < test->first_case + test->case_count; index++)
            if (runs->observations[index].is_present) note(loading, runs, number, index);
    }
}

void find_rounding_errors(Loading *loading) {
    if (!loading->suite->plan.has_fractions) return;
    learn_from(loading, (Variation){may_round, disturb_all, count_disturbed_runs(loading)}, note_edge);
    learn_from(loading, (Variation){is_on_edge, disturb_inexact, DISTURBED_RUNS}, note_wavering);
}

/* ---- Chance */

static bool rests_on_draws(const Loading *loading, int index) {
    return has_used_chance(&loading->approach->expectations[index].observation);
}

/* The first draws are ordinary, since costly tests get no others. */
static void change_seed(TestCase *copy, CopyNumber number) {
    int extreme = number.of_case - FEWEST_DRAWS;
    copy->chance_seed = extreme >= 0 && extreme < EXTREME_DRAWS ? -extreme - 1 : number.of_all + 1;
}

/* Growth allows for chance by itself, and a draw that merely took long shows nothing. */
static const Check *check_failed_by_chance(const Loading *loading, Run *run, int test) {
    const TestSpecification *specification = &loading->suite->plan.tests.items[test];
    int end = specification->first_case + (specification->is_generated ? specification->case_count : 1);
    for (int index = specification->first_case; index < end; index++) {
        const Observation *found = &run->observations[index];
        if (!found->is_present || found->end.ending == ENDING_OUT_OF_STEPS) continue;
        TestResult result = judge_case(loading->suite, loading->approach, run, test, index);
        for (int each = 0; each < result.checks.count && !result.passed; each++)
            if (!result.checks.items[each].passed && result.checks.items[each].metric != METRIC_COMPLEXITY)
                return &result.checks.items[each];
    }
    return NULL;
}

static long at_most(long value, long most) { return value < most ? value : most; }

static int affordable_draws(const Loading *loading) {
    NumberList chosen = choose_cases(loading, (Variation){.gives_cause = rests_on_draws});
    long steps = 1;
    bool has_drawn = false;
    FOR_EACH (index, chosen) {
        const Observation *observation = &loading->approach->expectations[index].observation;
        steps += cost_of_rerun(observation);
        has_drawn |= observation->sections[SECTION_USED_CHANCE].bytes != NULL;
    }
    long usual = at_most(STEPS_FOR_DRAWS / steps, USUAL_DRAWS + EXTREME_DRAWS),
         more = has_drawn ? at_most(STEPS_FOR_MORE_DRAWS / steps, MORE_RUNS / chosen.count) : 0,
         draws = usual > more ? usual : more;
    return draws < FEWEST_DRAWS ? FEWEST_DRAWS : (int)draws;
}

static void prepare_rulings_on_draws(const Loading *loading, Run *runs, int count) {
    for (int index = 0; index < runs->case_count && index < loading->approach->run.case_count; index++) {
        ObservationList draws = {0};
        for (int number = 0; number < count; number++)
            if (runs[number].observations[index].is_present)
                PUSH(runs->arena, draws, runs[number].observations[index]);
        if (draws.count) prepare_rulings(loading->suite, loading->approach, runs, index, draws);
    }
}

/* Seeds and clocks are the same on every run, but a submission that draws in another order gets other values.
 * Code that passes whatever they are, as with a random pivot, is fine. */
static void refuse_if_draws_matter(Loading *loading) {
    int draws = affordable_draws(loading);
    Run *runs = run_again(loading, (Variation){rests_on_draws, change_seed, draws});
    if (runs && loading->suite->arbiter) prepare_rulings_on_draws(loading, runs, draws);
    for (int test = 0; runs && test < loading->suite->plan.tests.count; test++) {
        const Check *check = NULL;
        for (int number = 0; number < draws && !check; number++)
            check = check_failed_by_chance(loading, &runs[number], test);
        if (!check) continue;
        const char *flaw = arena_format(
            runs->arena,
            "rests on random numbers, the clock or identity hash codes: with others, its `%s` on this test "
            "changes, so right code could fail; "
            "let the test pass in a seed or a `Random`, or say with `@Accept` what a right answer is",
            metric_info[check->metric].name);
        const SuitePlan *plan = &loading->suite->plan;
        if (check->metric == METRIC_RESULT &&
            plan->methods.items[first_case_of(plan, test)->method].acceptance.is_present)
            flaw = arena_format(runs->arena,
                                "misses its own `@Accept` with other random numbers: it then gives %s",
                                check->found);
        refuse_suite(loading, STATUS_COMPILE_ERROR, plan->tests.items[test].origin, flaw, (Flaw){0});
    }
}

void refuse_if_random(Loading *loading) {
    if (!loading->suite->is_table) refuse_if_draws_matter(loading);
}

Report redraw_table(Suite *table, Process *worker) {
    Report failure = {0};
    refuse_if_draws_matter(&(Loading){
        .suite = table, .approach = table->approaches.items, .worker = worker, .failure = &failure});
    return failure;
}
