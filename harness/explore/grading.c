#include "harness/explore/grading.h"

#include "harness/explore/search.h"

/* A percentage of a duel's budget, once a job. */
enum { REFERENCE_EFFORT = 25 };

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
    if (suite && request.has_inputs) suite->searches = &candidate_searches;
    return suite;
}
