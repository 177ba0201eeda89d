#include "harness/explore/grading.h"

#include "harness/explore/search.h"
#include "harness/grade/trial.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

/* Percentages of a duel's budget: once a job, and for each submission. */
enum { REFERENCE_EFFORT = 25, SUBMISSION_EFFORT = 5 };

/* ---- The reference's inputs */

/* An input must be a fair one for every accepted way. */
static void keep_accepted(Crew *crew, Question question, const SuitePlan *plan, int test, DatumList *inputs) {
    int method = first_case_of(plan, test)->method;
    Submission way = *question.secret;
    question.secret = &way;
    for (way.alternative = 1; way.alternative <= plan->alternatives.count; way.alternative++) {
        Way covering = {.alternative = &plan->alternatives.items[way.alternative - 1]};
        if (covering.alternative->is_incorrect || !way_covers(&(Suite){.plan = *plan}, &covering, method))
            continue;
        Search search = {.question = &question, .crew = crew};
        if (search_start(&search, plan, test, &(Exploration){0})) {
            int kept = 0;
            FOR_EACH (result, try_inputs(&search, *inputs, 0))
                if (result->fate == FATE_MATCH) inputs->items[kept++] = result->input;
            inputs->count = kept;
        }
        search_end(&search);
    }
}

/* The small ones go first, since a test ends with the first call that is stopped. */
static void add_chosen(Arena *arena, const TestedMethod *method, DatumList inputs, int test,
                       ChosenInputList *chosen) {
    for (int is_small = 1; is_small >= 0; is_small--)
        FOR_EACH (input, inputs)
            if (datum_is_small(input) == is_small)
                PUSH(arena, *chosen, chosen_input(arena, method, input, test));
}

static bool choose_inputs(Crew *crew, Arena *arena, const Submission *reference, const SuitePlan *plan,
                          int test, ChosenInputList *chosen, Report *failure) {
    Question question = {.secret = reference, .effort = REFERENCE_EFFORT, .is_gentle = true};
    Search search = {.question = &question, .crew = crew};
    Exploration exploration = {0};
    DatumList inputs = {0};
    if (search_start(&search, plan, test, &exploration)) {
        search_run(&search);
        FOR_EACH (result, choose_tests(&search)) PUSH(arena, inputs, datum_copy(arena, result->input));
    }
    search_end(&search);
    if (!search.failure.status) keep_accepted(crew, question, plan, test, &inputs);
    if (!search.failure.status && !inputs.count) {
        search.failure = outcome_of_failure(arena, STATUS_COMPILE_ERROR, NO_FAIR_INPUT);
        search.failure.findings.items[0].origin = plan->tests.items[test].origin;
    }
    add_chosen(arena, &plan->methods.items[first_case_of(plan, test)->method], inputs, test, chosen);
    if (search.failure.status) report_failure(&search, arena, &exploration);
    *failure = exploration.failure;
    return !search.failure.status;
}

/* ---- A submission's own search */

/* Whether this way, too, gives it all the tests that it has passed. */
static bool matches_way(const Suite *suite, const Way *way, const Candidate *candidate, int method) {
    if (!way_covers(suite, way, method)) return false;
    for (int index = 0; index < suite->plan.tests.count && suite->ways.count > 1; index++) {
        int own = first_case_of(&suite->plan, index)->method;
        if (own == method && candidate->report->tests.items[index].passed &&
            !judge_test(suite, way, candidate->run, index).passed)
            return false;
    }
    return true;
}

/* Returns the difference from the first way that it matched so far, unless it has none from one of them. */
static Exploration search_ways(const Suite *suite, Crew *crew, const Candidate *candidate, int method) {
    Arena *arena = candidate->run->arena;
    Submission secret = {.name = "the reference", .files = suite->ways.items[0].run.files};
    Question question = {.secret = &secret,
                         .attempt = candidate->submission,
                         .method = filter_for(arena, suite, method),
                         .effort = SUBMISSION_EFFORT,
                         .keeps_checks = true,
                         .wants_one_row = true};
    Exploration first = {.verdict = VERDICT_NO_DIFFERENCE_FOUND};
    FOR_EACH (way, suite->ways) {
        if (!matches_way(suite, &way, candidate, method)) continue;
        secret.alternative = alternative_number(suite, way.alternative);
        question.compares_output = way.prints[method];
        Exploration found = explore(crew, arena, &question);
        if (found.verdict != VERDICT_DIFFERENT) return found;
        if (first.verdict != VERDICT_DIFFERENT) first = found;
    }
    return first;
}

static void search_candidate(const Suite *suite, Crew *crew, const Candidate *candidate) {
    Report *report = candidate->report;
    Run *run = candidate->run;
    for (int index = 0; index < report->tests.count; index++) {
        const TestSpecification *test = &suite->plan.tests.items[index];
        TestResult *result = &report->tests.items[index];
        if (!test->is_generated || !result->passed) continue;
        int method = first_case_of(&suite->plan, index)->method;
        Exploration found = search_ways(suite, crew, candidate, method);
        if (found.failure.status >= STATUS_UNSUPPORTED) {
            Problem problem = found.failure.problems.items[0];
            report_give_up(run, report, found.failure.status,
                           found.blames_attempt ? problem.location : (Location){0}, problem.message);
            report->has_hidden_problem = test->is_hidden;
        }
        if (found.verdict != VERDICT_DIFFERENT) continue;
        Row *row = &found.rows.items[0];
        label_checks(run->arena, &row->verdict, &suite->plan.methods.items[method], row->annotation);
        result->checks = row->verdict.checks;
        result->is_slow = row->verdict.is_slow;
        result->hint = test->hint;
        result->passed = false;
        add_up(run, report);
    }
}

typedef struct {
    const Suite *suite;
    CandidateList candidates;
    atomic_int next;
    atomic_bool lacks_memory;
} Queue;

typedef struct {
    Queue *queue;
    Crew *crew;
    /* Candidates share an arena, so each thread but the first keeps what it finds here, until the next batch.
     */
    Arena *arena, own_arena;
} Searcher;

static void search_queue(void *state) {
    Searcher *searcher = state;
    Queue *queue = searcher->queue;
    for (int index; (index = atomic_fetch_add(&queue->next, 1)) < queue->candidates.count;) {
        Candidate candidate = queue->candidates.items[index];
        Run run = *candidate.run;
        if (searcher->arena) run.arena = searcher->arena;
        candidate.run = &run;
        search_candidate(queue->suite, searcher->crew, &candidate);
    }
}

static void *run_searcher(void *state) {
    Searcher *searcher = state;
    if (!searcher->crew) searcher->crew = crew_new();
    if (!searcher->crew || !run_guarded(search_queue, searcher)) searcher->queue->lacks_memory = true;
    return NULL;
}

/* `*kept` holds the crews from one batch to the next. */
static bool search_candidates(const Suite *suite, CandidateList candidates, int thread_count, void **kept) {
    if (!*kept && !(*kept = calloc(MOST_WORKERS, sizeof(Searcher)))) return false;
    Searcher *searchers = *kept;
    Queue queue = {.suite = suite, .candidates = candidates};
    pthread_t threads[MOST_WORKERS];
    int started = 0;
    for (int index = 0; index < thread_count; index++) {
        searchers[index].queue = &queue;
        searchers[index].arena = index ? &searchers[index].own_arena : NULL;
        arena_reset(&searchers[index].own_arena);
    }
    while (started + 1 < thread_count && started + 1 < candidates.count &&
           pthread_create(&threads[started], NULL, run_searcher, &searchers[started + 1]) == 0)
        started++;
    run_searcher(&searchers[0]);
    while (started) pthread_join(threads[--started], NULL);
    return !queue.lacks_memory;
}

static void end_searches(void *kept) {
    for (int index = 0; kept && index < MOST_WORKERS; index++) {
        crew_free(((Searcher *)kept)[index].crew);
        arena_release(&((Searcher *)kept)[index].own_arena);
    }
    free(kept);
}

static const Searches searches = {search_candidates, end_searches};

/* ---- */

Suite *suite_load(Arena *arena, Process *worker, const Submission *reference, const char *method_filter,
                  Report *failure) {
    Request request = {.kind = REQUEST_REFERENCE, .method_filter = method_filter};
    Outcome outcome = ask_reference(arena, worker, reference, &request);
    Crew *crew = NULL;
    bool is_chosen = true;
    for (int test = 0; test < outcome.suite.tests.count && outcome.status == STATUS_PASSED && is_chosen;
         test++) {
        if (!outcome.suite.tests.items[test].is_generated) continue;
        if (!crew && !(crew = crew_new())) outcome = outcome_of_failure(arena, STATUS_ERROR, NO_MEMORY);
        if (crew)
            is_chosen = choose_inputs(crew, arena, reference, &outcome.suite, test, &request.inputs, failure);
    }
    crew_free(crew);
    if (!is_chosen) return NULL;
    request.has_inputs = request.inputs.count > 0;
    if (request.has_inputs) outcome = ask_reference(arena, worker, reference, &request);
    Suite *suite = suite_from(arena, worker, reference, &request, outcome, failure);
    if (suite && request.has_inputs) suite->searches = &searches;
    return suite;
}
