/* The generated inputs of an `@Explore` come from the reference alone, so they can miss a mistake in a branch
 * that only a submission has. Each submission that passes them is therefore duelled with the reference, on a
 * small budget, and a difference fails the test. The submissions of a batch are shared among threads, each
 * with helper processes of its own. */
#include "harness/judge/explore/search.h"

#include "harness/judge/grade/class.h"
#include "harness/judge/grade/generated.h"
#include "harness/judge/grade/threads.h"
#include "harness/judge/grade/trial.h"

#include <stdatomic.h>

/* A percentage of a duel's budget, for each submission. */
enum { SUBMISSION_EFFORT = 5 };

/* Whether this approach, too, gives it all the tests that it has passed. */
static bool matches_approach(const Suite *suite, const Approach *approach, const Candidate *candidate,
                             int method) {
    if (!approach_covers(suite, approach, method)) return false;
    for (int index = 0; index < suite->plan.tests.count && suite->approaches.count > 1; index++) {
        int own = first_case_of(&suite->plan, index)->method;
        if (own == method && candidate->report->tests.items[index].passed &&
            !judge_test(suite, approach, candidate->run, index).passed)
            return false;
    }
    return true;
}

/* Returns the difference from the first approach that it matched so far, unless it has none from one of them.
 */
static Exploration search_approaches(const Suite *suite, Helpers *helpers, const Candidate *candidate,
                                     int test, bool checks_only_values) {
    Arena *arena = candidate->run->arena;
    int method = first_case_of(&suite->plan, test)->method;
    Submission secret = {
        .name = "the reference", .files = suite->approaches.items[0].run.files, .provided = suite->provided};
    Untested untested = find_untested(suite, arena, method);
    Question question = {.secret = &secret,
                         .attempt = candidate->submission,
                         .method = filter_for(arena, suite, method),
                         .effort = SUBMISSION_EFFORT,
                         .keeps_checks = true,
                         .checks_only_values = checks_only_values,
                         .excused = untested.degeneracies,
                         .allowed_ties = untested.ties,
                         .examples = suite->premises[test].examples,
                         .traits = &suite->premises[test].traits,
                         .graded_suite = suite,
                         .graded_method = method,
                         .is_one_of_many = true,
                         .wants_one_row = true};
    Exploration first = {.verdict = VERDICT_NO_DIFFERENCE_FOUND};
    FOR_EACH (approach, suite->approaches) {
        if (!matches_approach(suite, &approach, candidate, method)) continue;
        secret.alternative = alternative_number(suite, approach.alternative);
        question.compares_output = approach.prints[method];
        Exploration found = explore(helpers, arena, &question);
        if (found.verdict != VERDICT_DIFFERENT) return found;
        if (first.verdict != VERDICT_DIFFERENT) first = found;
    }
    return first;
}

/* A test that has failed and is still searched has credit for its values, so only those are in question. */
static void search_test(const Suite *suite, Helpers *helpers, const Candidate *candidate, int index) {
    Report *report = candidate->report;
    Run *run = candidate->run;
    const TestSpecification *test = &suite->plan.tests.items[index];
    TestResult *result = &report->tests.items[index];
    int method = first_case_of(&suite->plan, index)->method;
    Exploration found = search_approaches(suite, helpers, candidate, index, !result->passed);
    FOR_EACH (row, found.rows)
        if (row.verdict.withheld && !row.verdict.passed) result->withheld = row.verdict.withheld;
    if (found.failure.status >= STATUS_UNSUPPORTED) {
        Problem problem = found.failure.problems.items[0];
        Location place = found.blames_attempt ? problem.location : (Location){0};
        result->obstacle = (Problem){place, problem.message, NULL};
        add_up(run, report);
    }
    if (found.failure.status == STATUS_ERROR) {
        report_give_up(run, report, STATUS_ERROR, result->obstacle.location, result->obstacle.message);
        report->shortage = found.failure.shortage;
        report->has_hidden_problem = test->is_hidden;
    }
    /* The arbiter may have met one in matching an approach. */
    report_shortage(run, report, run->outcome.shortage);
    if (found.verdict != VERDICT_DIFFERENT || report->shortage) return;
    Row *row = &found.rows.items[0];
    show_failed_input(suite, run->arena, &row->verdict, method, row->annotation);
    result->checks = row->verdict.checks;
    result->input = row->verdict.input;
    result->is_slow = row->verdict.is_slow;
    result->hint = test->hint;
    result->passed = false;
    if (!has_right_values(result)) result->credit = 0;
    add_up(run, report);
}

/* A fault of assay's own takes all the tests out of the report. */
static void search_candidate(const Suite *suite, Helpers *helpers, const Candidate *candidate, int index) {
    const Report *report = candidate->report;
    if (index >= report->tests.count) return;
    const TestResult *result = &report->tests.items[index];
    if (result->passed) search_test(suite, helpers, candidate, index);
    if (index < report->tests.count && has_failed(result) && result->credit)
        search_test(suite, helpers, candidate, index);
}

typedef struct {
    const Suite *suite;
    int test;
    CandidateList candidates;
    atomic_int next;
    atomic_bool lacks_memory;
} Queue;

struct Searcher {
    Queue *queue;
    Helpers *helpers;
    /* Candidates share an arena, so each thread but the first keeps what it finds here, until the next batch.
     */
    Arena *arena, own_arena;
};

static void search_queue(void *state) {
    Searcher *searcher = state;
    Queue *queue = searcher->queue;
    for (int index; (index = atomic_fetch_add(&queue->next, 1)) < queue->candidates.count;) {
        Candidate candidate = queue->candidates.items[index];
        Run run = *candidate.run;
        if (searcher->arena) run.arena = searcher->arena;
        candidate.run = &run;
        search_candidate(queue->suite, searcher->helpers, &candidate, queue->test);
    }
}

static void *run_searcher(void *state) {
    Searcher *searcher = state;
    if (!searcher->helpers) searcher->helpers = helpers_new();
    if (!searcher->helpers || !run_guarded(search_queue, searcher)) searcher->queue->lacks_memory = true;
    return NULL;
}

Searcher *searchers_new(Arena *arena, int thread_count) { return NEW_ARRAY(arena, Searcher, thread_count); }

bool search_candidates(Searcher *searchers, int thread_count, const Suite *suite, CandidateList candidates) {
    Queue queue = {.suite = suite, .candidates = candidates};
    for (int index = 0; index < thread_count; index++) {
        searchers[index].queue = &queue;
        searchers[index].arena = index ? &searchers[index].own_arena : NULL;
        arena_reset(&searchers[index].own_arena);
    }
    int needed = candidates.count < thread_count ? candidates.count : thread_count;
    /* One test is searched in all the candidates before the next, so that its method stays loaded. */
    for (; queue.test < suite->plan.tests.count; queue.test++) {
        queue.next = 0;
        if (suite->plan.tests.items[queue.test].is_generated)
            run_on_threads(run_searcher, searchers, sizeof *searchers, needed ? needed : 1);
    }
    return !queue.lacks_memory;
}

void searchers_end(Searcher *searchers, int thread_count) {
    for (int index = 0; index < thread_count; index++) {
        helpers_free(searchers[index].helpers);
        arena_release(&searchers[index].own_arena);
    }
}
