/* Grading with `@Explore`. Loading a suite searches the reference once for the inputs that everyone gets.
 * Grading a class then takes each judged batch from the pipeline, searches the submissions that passed those
 * inputs, and delivers it. */
#include "harness/judge/explore/grading.h"

#include "harness/judge/explore/bugs.h"
#include "harness/judge/explore/search.h"

/* A percentage of a duel's budget, once a job. */
enum { REFERENCE_EFFORT = 25 };
enum { DEGENERATE_STEPS = 2 * GENERATED_STEPS };

/* An input must be a fair one for every accepted approach. Returns what kept the host from finding out. */
static Shortage keep_accepted(Helpers *helpers, Question question, const SuitePlan *plan, int test,
                              ResultList *inputs) {
    int method = first_case_of(plan, test)->method;
    Submission approach = *question.secret;
    question.secret = &approach;
    for (approach.alternative = 1; approach.alternative <= plan->alternatives.count; approach.alternative++) {
        Approach covering = {.alternative = &plan->alternatives.items[approach.alternative - 1]};
        if (covering.alternative->is_incorrect ||
            !approach_covers(&(Suite){.plan = *plan}, &covering, method))
            continue;
        Search search = {.question = &question, .helpers = helpers};
        if (search_start(&search, plan, test, &(Exploration){0})) {
            DatumList tried = {0};
            find_traits(&search);
            FOR_EACH (each, *inputs) PUSH(search.scratch, tried, each->input);
            ResultList results = try_inputs(&search, tried, 0);
            inputs->count = 0;
            for (int index = 0; index < results.count; index++)
                if (results.items[index]->input_verdict == INPUT_VERDICT_MATCH)
                    inputs->items[inputs->count++] = inputs->items[index];
        }
        search_end(&search);
        if (search.failure.shortage) return search.failure.shortage;
    }
    return SHORTAGE_NONE;
}

/* A test ends with the first call that is stopped, so the inputs on which that may be excused go last. */
enum { TURN_OF_SMALL, TURN_OF_LARGE, TURN_OF_DEGENERATE, TURN_COUNT };

static int turn_of(const Result *result) {
    return result->excusable               ? TURN_OF_DEGENERATE
           : datum_is_small(result->input) ? TURN_OF_SMALL
                                           : TURN_OF_LARGE;
}

static void add_chosen(Arena *arena, const TestedMethod *method, ResultList inputs, int test,
                       ChosenInputList *chosen) {
    for (int turn = 0; turn < TURN_COUNT; turn++)
        FOR_EACH (result, inputs) {
            if (turn_of(result) != turn) continue;
            PUSH(arena, *chosen, chosen_input(arena, method, result->input, test));
            LAST(*chosen).excusable = result->excusable;
        }
}

static Examples written_examples(const Run *described, int explored) {
    const SuitePlan *plan = &described->outcome.suite;
    Examples examples = {0};
    FOR_EACH (test, plan->tests) {
        Bytes section = described->observations[test.first_case].sections[SECTION_ARGUMENTS];
        bool is_own = plan->cases.items[test.first_case].method == first_case_of(plan, explored)->method;
        const Graph *arguments = is_own && section.bytes ? graph_read(described->arena, section) : NULL;
        const TestCase *first = &plan->cases.items[test.first_case];
        if (is_own && first->kind == CASE_SCENARIO && first->annotation)
            PUSH(described->arena, examples.scenarios, first->annotation);
        if (arguments) PUSH(described->arena, examples.all, arguments);
        if (arguments && !test.is_hidden) PUSH(described->arena, examples.shown, arguments);
    }
    if (!examples.shown.count) examples.shown = examples.all;
    return examples;
}

/* The search's own memory goes to the next search. */
static Result *outlasting(Arena *arena, const Result *result) {
    Result *copy = NEW(arena, Result);
    *copy = (Result){.input = datum_copy(arena, result->input), .excusable = result->excusable};
    return copy;
}

/* One reference, while the inputs of its tests are chosen. */
typedef struct {
    Arena *arena;
    const Submission *reference;
    /* It only drafts tests for a person to look over, so it may guess at what the exercise means. */
    bool may_guess;
    Helpers *helpers;
    /* The run in which the reference is described, with the arguments of its written tests. */
    Run described;
    ChosenInputList chosen;
    Premises *premises;
} Chooser;

static void refuse(Search *search, Arena *arena, Origin origin, Refusal refusal) {
    if (search->failure.status || !refusal.message) return;
    search->failure = outcome_of_failure(arena, STATUS_COMPILE_ERROR, refusal.message);
    search->failure.findings.items[0].origin = origin;
    search->failure.findings.items[0].hint = refusal.hint;
}

static Question question_for(const Chooser *chooser, int test) {
    Question question = {.secret = chooser->reference,
                         .effort = REFERENCE_EFFORT,
                         .is_gentle = true,
                         .excused = ~(Degeneracies)0,
                         .allowed_ties = ~(Ties)0,
                         .examples = written_examples(&chooser->described, test)};
    FOR_EACH (arguments, question.examples.all) question.allowed_ties &= ~ties_broken_by(arguments);
    return question;
}

static bool choose_inputs(Chooser *chooser, int test, Report *failure) {
    Arena *arena = chooser->arena;
    const SuitePlan *plan = &chooser->described.outcome.suite;
    const TestSpecification *specification = &plan->tests.items[test];
    Question question = question_for(chooser, test);
    Search search = {.question = &question, .helpers = chooser->helpers};
    Exploration exploration = {0};
    ResultList inputs = {0};
    if (search_start(&search, plan, test, &exploration) && !chooser->may_guess)
        refuse(&search, arena, specification->origin,
               refusal_without_evidence(&search, arena, specification));
    if (!search.failure.status) {
        search_run(&search);
        FOR_EACH (result, choose_tests(&search)) PUSH(arena, inputs, outlasting(arena, result));
        count_coverage(&search, &exploration, NULL);
    }
    search_end(&search);
    chooser->premises[test] =
        (Premises){question.examples, search.traits, exploration.branches_reached == exploration.branches};
    question.traits = &chooser->premises[test].traits;
    Shortage shortage = search.failure.status
                            ? SHORTAGE_NONE
                            : keep_accepted(chooser->helpers, question, plan, test, &inputs);
    if (shortage) search.failure = outcome_of_shortage(arena, shortage);
    if (!inputs.count)
        refuse(&search, arena, specification->origin,
               (Refusal){NO_FAIR_INPUT, "add a `@Test` that shows one"});
    add_chosen(arena, &plan->methods.items[first_case_of(plan, test)->method], inputs, test,
               &chooser->chosen);
    if (search.failure.status) report_failure(&search, arena, &exploration);
    *failure = exploration.failure;
    return !search.failure.status;
}

/* Only now that the written tests have run is it known what their arguments are. A degenerate input runs
 * whatever became of those before it, and briefly, since a runaway there costs the submission nothing. */
static void mark_degenerate(Suite *suite, Arena *arena, const ChosenInput *input) {
    FOR_EACH (test, suite->plan.tests) {
        if (!test.is_generated) continue;
        TestCase *cases = &suite->plan.cases.items[test.first_case];
        Degeneracies excused = find_untested(suite, arena, cases->method).degeneracies;
        for (int index = 0; index < test.case_count; index++, input++) {
            cases[index].is_degenerate = index && input->excusable & excused;
            if (cases[index].is_degenerate && cases[index].step_limit > DEGENERATE_STEPS)
                cases[index].step_limit = DEGENERATE_STEPS;
            cases[index].starts_series |=
                cases[index].is_degenerate || (index && cases[index - 1].is_degenerate);
        }
    }
    suite->message = suite_message(suite, arena, false);
}

/* The outcome may become a failure of its own. Returns false, with a report, if a search has one. */
static bool choose_all_inputs(Chooser *chooser, Outcome *outcome, Report *failure) {
    bool is_chosen = true;
    for (int test = 0; test < outcome->suite.tests.count && outcome->status == STATUS_PASSED && is_chosen;
         test++) {
        if (!outcome->suite.tests.items[test].is_generated) continue;
        if (!chooser->helpers) {
            chooser->helpers = helpers_new();
            chooser->premises = NEW_ARRAY(chooser->arena, Premises, outcome->suite.tests.count);
            run_open(&chooser->described, chooser->arena, chooser->reference->files, *outcome,
                     outcome->suite.cases.count);
        }
        if (chooser->helpers)
            is_chosen = choose_inputs(chooser, test, failure);
        else
            *outcome = outcome_of_failure(chooser->arena, STATUS_ERROR, NO_MEMORY);
    }
    helpers_free(chooser->helpers);
    return is_chosen;
}

static Suite *load(Chooser chooser, Process *worker, const char *method_filter, Report *failure) {
    Arena *arena = chooser.arena;
    Request request = {.kind = REQUEST_REFERENCE, .method_filter = method_filter};
    Outcome outcome = ask_reference(arena, worker, chooser.reference, &request);
    if (!choose_all_inputs(&chooser, &outcome, failure)) return NULL;
    request.inputs = chooser.chosen;
    request.has_inputs = request.inputs.count > 0;
    if (request.has_inputs) outcome = ask_reference(arena, worker, chooser.reference, &request);
    Suite *suite = suite_from(arena, worker, chooser.reference, &request, outcome, failure);
    if (suite && request.has_inputs) {
        mark_degenerate(suite, arena, request.inputs.items);
        suite->has_searches = true;
        suite->premises = chooser.premises;
        if (!chooser.may_guess && refuses_one_answer(suite, failure)) return NULL;
    }
    return suite && plan_bug_hunts(arena, worker, chooser.reference, suite, failure) ? suite : NULL;
}

Suite *suite_load(Arena *arena, Process *worker, const Submission *reference, const char *method_filter,
                  Report *failure) {
    return load((Chooser){.arena = arena, .reference = reference}, worker, method_filter, failure);
}

Suite *suite_load_draft(Arena *arena, Process *worker, const Submission *reference, const char *method_filter,
                        Report *failure) {
    return load((Chooser){.arena = arena, .reference = reference, .may_guess = true}, worker, method_filter,
                failure);
}

typedef struct {
    const Suite *suite;
    const SubmissionStream *stream;
    Process *workers;
    int worker_count;
    Arena arena;
    Pipeline *pipeline;
    Searcher *searchers;
    Hunter *hunters;
    bool is_finished;
} ClassGrading;

static void grade_batches(void *state) {
    ClassGrading *grading = state;
    const Suite *suite = grading->suite;
    int count = grading->worker_count;
    grading->pipeline = pipeline_start(&grading->arena, suite, grading->stream, grading->workers, count);
    if (suite->has_searches) grading->searchers = searchers_new(&grading->arena, count);
    if (suite->hunts.count && grading->stream->has_students)
        grading->hunters = hunters_new(&grading->arena, count);
    for (CandidateList batch; (batch = pipeline_next(grading->pipeline)).count;) {
        if (grading->searchers && !search_candidates(grading->searchers, count, suite, batch)) return;
        pipeline_weigh_rivals(grading->pipeline);
        if (grading->hunters && !grade_student_tests(grading->hunters, count, suite, batch)) return;
        pipeline_deliver(grading->pipeline);
    }
    grading->is_finished = true;
}

bool grade_class(const Suite *suite, const SubmissionStream *stream, Process *workers, int worker_count) {
    ClassGrading grading = {
        .suite = suite, .stream = stream, .workers = workers, .worker_count = worker_count};
    arena_attempt(grade_batches, &grading);
    if (grading.searchers) searchers_end(grading.searchers, worker_count);
    if (grading.hunters) hunters_end(grading.hunters, worker_count);
    if (grading.pipeline) pipeline_end(grading.pipeline);
    arena_release(&grading.arena);
    return grading.is_finished;
}
