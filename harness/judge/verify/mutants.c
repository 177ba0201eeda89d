/* A mutant is the reference with one small mistake, and a strong suite fails it. This makes each mutant by
 * editing the reference's text, and grades it as a submission, on the tests that can reach the edit.
 *
 * Many mutants never end, and at a submission's step limits they would take nearly all the time. So they
 * first run under far lower limits. One that fails only by being stopped then gets all that grading would
 * give it on its cheapest stopped test, second chance included, and if it finishes that, the suite as it is.
 * So does a survivor that `@Explore` would search. To choose among candidate tests, the low limits are
 * enough. */
#include "harness/judge/verify/verifier.h"

#include "harness/judge/explore/edits.h"

enum { MOST_MUTANTS = 5000, LOW_STEP_FACTOR = 10, FEWEST_LOW_STEPS = 5000 };

typedef enum { END_INVALID, END_KILLED, END_STOPPED, END_SURVIVED } End;

typedef struct {
    int mutation;
    End end;
    /* For END_STOPPED, the cheapest written test's case that was, or -1. */
    int stopped_case;
    /* Those that are left out of its present run. The list lives as long as its report. */
    NumberList idle_cases;
} Mutant;

typedef struct {
    Verifier *verifier;
    const Inspection *inspection;
    /* Those that are being graded, and how many of their reports have come. */
    LIST(Mutant *) mutants;
    int delivered;
    /* The cases that may be left out where they do not reach a mutant. */
    NumberList plain_calls;
} MutantBatch;

Submission edited_reference(const Verifier *verifier, Origin edit, const char *replacement, Arena *arena) {
    const Submission *reference = &verifier->reference;
    return (Submission){
        .name = reference->name,
        .size = reference->size,
        .provided = reference->provided,
        .files = edited_files(arena, reference->files, (PassageList){&(Passage){edit, replacement}, 1, 1})};
}

Submission mutant_of(const Verifier *verifier, const Mutation *mutation, Arena *arena) {
    return edited_reference(verifier, (Origin){mutation->origin.file, mutation->edit}, mutation->replacement,
                            arena);
}

static long reference_steps(const Suite *suite, int index) {
    long most = 0;
    FOR_EACH (approach, suite->approaches)
        if (approach.expectations[index].observation.end.steps > most)
            most = approach.expectations[index].observation.end.steps;
    return most;
}

/* A method with a limit of its own gets no second chance. A series keeps its limits, which decide its growth.
 */
static Suite with_low_limits(Verifier *verifier) {
    Suite suite = suite_copy(verifier);
    for (int index = 0; index < suite.plan.methods.count; index++)
        suite.plan.methods.items[index].limits[LIMIT_STEPS] = 1;
    for (int index = 0; index < suite.sent_case_count; index++) {
        TestCase *each = &suite.plan.cases.items[index];
        long low = FEWEST_LOW_STEPS + LOW_STEP_FACTOR * reference_steps(&suite, index);
        if (!each->size && low < each->step_limit) each->step_limit = low;
        if (low < each->junit.later_step_limit) each->junit.later_step_limit = low;
    }
    return suite;
}

static Submission read_mutant(void *state, long index, Arena *arena) {
    const MutantBatch *mutant_batch = state;
    Mutant *mutant = mutant_batch->mutants.items[index];
    const Mutation *mutation = &mutant_batch->inspection->mutations.items[mutant->mutation];
    Submission edited = mutant_of(mutant_batch->verifier, mutation, arena);
    edited.idle_cases = mutant->idle_cases =
        idle_cases(mutant_batch->verifier, mutant_batch->plain_calls, mutation, arena);
    return edited;
}

/* A test that was left out is reported as one that could not be called. */
static void pass_idle_tests(const Suite *suite, NumberList idle, Report *report) {
    bool has_failure = false;
    for (int test = 0, next = 0; test < report->tests.count; test++) {
        bool is_idle = next < idle.count && idle.items[next] == suite->plan.tests.items[test].first_case;
        next += is_idle;
        report->tests.items[test].passed |= is_idle;
        has_failure |= !report->tests.items[test].passed;
    }
    if (report->status == STATUS_FAILED && idle.count && !has_failure) report->status = STATUS_PASSED;
}

static bool note_end(void *state, Report *report, Arena *arena) {
    MutantBatch *mutant_batch = state;
    Verifier *verifier = mutant_batch->verifier;
    const Suite *suite = verifier->suite;
    Mutant *mutant = mutant_batch->mutants.items[mutant_batch->delivered++];
    (void)arena;
    remark_on_shortage(verifier, report);
    pass_idle_tests(suite, mutant->idle_cases, report);
    mutant->end = report->status == STATUS_PASSED   ? END_SURVIVED
                  : report->status == STATUS_FAILED ? END_STOPPED
                                                    : END_INVALID;
    /* One that does not compile still has tests, where the reference has other files that do. */
    if (report->problems.count) mutant->end = END_INVALID;
    mutant->stopped_case = -1;
    bool was_judged = mutant->end != END_INVALID;
    for (int test = 0; test < report->tests.count && was_judged; test++) {
        int first = suite->plan.tests.items[test].first_case;
        if (report->tests.items[test].passed) continue;
        if (verifier->achievements)
            PUSH(verifier->arena, verifier->achievements[first], mutant_achievement(mutant->mutation));
        if (!report->tests.items[test].is_slow || suite->plan.cases.items[first].size)
            mutant->end = END_KILLED;
        else if (suite->plan.tests.items[test].is_generated)
            continue;
        else if (mutant->stopped_case < 0 ||
                 reference_steps(suite, first) < reference_steps(suite, mutant->stopped_case))
            mutant->stopped_case = first;
        /* JUnit tests share their state, so those after one that was stopped early prove nothing. */
        if (suite->plan.cases.items[first].kind == CASE_JUNIT) break;
    }
    return true;
}

static void grade_mutant_batch(MutantBatch *mutant_batch, Suite suite) {
    mutant_batch->delivered = 0;
    grade_versions(mutant_batch->verifier, suite,
                   &(SubmissionStream){.count = mutant_batch->mutants.count,
                                       .read = read_mutant,
                                       .deliver = note_end,
                                       .state = mutant_batch});
}

/* Returns whether the mutant is still undecided. */
static bool give_more_steps(const MutantBatch *all, Suite low, Mutant *mutant) {
    const Suite *suite = all->verifier->suite;
    MutantBatch alone = {all->verifier, all->inspection, {&mutant, 1, 1}, 0, all->plain_calls};
    int cheapest = mutant->stopped_case;
    if (cheapest >= 0) {
        TestCase *each = &low.plan.cases.items[cheapest], kept = *each;
        each->step_limit = suite->plan.cases.items[cheapest].step_limit;
        if (!suite->plan.methods.items[each->method].limits[LIMIT_STEPS] &&
            each->step_limit < SECOND_CHANCE_STEPS)
            each->step_limit = SECOND_CHANCE_STEPS;
        each->may_go_on = !suite->plan.methods.items[each->method].limits[LIMIT_STEPS];
        grade_mutant_batch(&alone, low);
        *each = kept;
    }
    return mutant->end == END_STOPPED && (cheapest < 0 || mutant->stopped_case != cheapest);
}

/* Beyond the limit, the mutants that are kept lie evenly through the code. */
void judge_mutants(Verifier *verifier, const Inspection *inspection) {
    Verification *found = &verifier->found;
    Score *score = &found->scores[SCORE_MUTATION];
    long total = inspection->mutations.count, kept = total < MOST_MUTANTS ? total : MOST_MUTANTS;
    MutantBatch all = {.verifier = verifier, .inspection = inspection, .plain_calls = plain_calls(verifier)};
    for (long index = 0; index < kept; index++) {
        PUSH(verifier->arena, all.mutants, NEW(verifier->arena, Mutant));
        LAST(all.mutants)->mutation = (int)(index * total / kept);
    }
    Suite low = with_low_limits(verifier);
    NumberList survivors = {0};
    MutantBatch undecided = {.verifier = verifier, .inspection = inspection};
    grade_mutant_batch(&all, low);
    FOR_EACH (mutant, all.mutants)
        if ((mutant->end == END_STOPPED && !verifier->achievements && give_more_steps(&all, low, mutant)) ||
            (mutant->end == END_SURVIVED && verifier->suite->has_searches))
            PUSH(verifier->arena, undecided.mutants, mutant);
    grade_mutant_batch(&undecided, *verifier->suite);
    FOR_EACH (mutant, all.mutants) {
        if (mutant->end == END_SURVIVED) PUSH(verifier->arena, survivors, mutant->mutation);
        found->stopped += mutant->end == END_STOPPED;
        score->met += mutant->end == END_KILLED || mutant->end == END_STOPPED;
        score->total += mutant->end != END_INVALID;
    }
    found->left_out = total - kept;
    score->is_measured = true;
    examine_survivors(verifier, inspection, survivors);
}
