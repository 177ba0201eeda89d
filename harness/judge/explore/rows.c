/* This makes the rows of an exploration from the inputs that the search chose. Each input is written as a
 * `@Test` or `@Scenario`, compiled from that very text and run as an ordinary test, so a row holds for
 * whoever pastes it. In a duel the attempt is then graded on the same tests. */
#include "harness/judge/explore/search.h"

#include "harness/judge/explore/java.h"
#include "harness/judge/grade/arbiter.h"
#include "harness/judge/grade/redraws.h"
#include "harness/judge/grade/trial.h"

enum { LONGEST_OUTPUT = 4000 };

Request reference_request(const Question *question) {
    bool checks_all = !question->keeps_checks || !question->attempt;
    return (Request){.kind = REQUEST_REFERENCE,
                     .method_filter = question->method,
                     .sites = question->follows_path ? PATH_SITES : 0,
                     .follows_path = question->follows_path,
                     .explores = true,
                     .offers_null = question->offers_null ||
                                    (!question->attempt && !question->is_fair && !question->is_gentle),
                     .metrics = (checks_all ? 1U << METRIC_SIDE_EFFECTS : 0) |
                                (checks_all || question->compares_output ? 1U << METRIC_OUTPUT : 0),
                     .unchecked = question->checks_only_values ? ~0U << (METRIC_OUTPUT + 1) : 0};
}

ChosenInput chosen_input(Arena *arena, const TestedMethod *method, const Datum *input, int test) {
    const char *java = datum_java(arena, input);
    return (ChosenInput){.test = test,
                         .annotation = method->name
                                           ? arena_format(arena, "@Test(%s)", java)
                                           : arena_format(arena, "@Scenario(\"calls\") { %s }", java),
                         .is_small = datum_is_small(input)};
}

static void describe_exception(Run *run, const Observation *observation, Behaviour *behaviour) {
    Thrown thrown = thrown_read(run, observation->sections[SECTION_EXCEPTION]);
    Bytes name = simple_name(thrown.classes.items[0]);
    behaviour->result = arena_format(run->arena, "throws %.*s", (int)name.size, name.bytes);
    behaviour->java = arena_format(run->arena, "%s.class", class_java(run->arena, thrown.classes.items[0]));
    behaviour->exception = thrown.summary;
    behaviour->stack = thrown.stack;
    behaviour->is_finding = !is_deliberate(&thrown);
}

static void describe_outcome(Run *run, const TestedMethod *method, const Observation *observation,
                             Behaviour *behaviour) {
    Bytes value = observation->sections[SECTION_RESULT];
    if (observation->sections[SECTION_EXCEPTION].bytes) {
        describe_exception(run, observation, behaviour);
        if (method->name)
            behaviour->ending = describe_ending(run, method, observation, -1, &(LocationList){0});
    } else if (observation->end.ending != ENDING_RETURNED) {
        behaviour->result = describe_ending(run, method, observation, -1, &behaviour->stack);
        behaviour->is_finding = true;
        behaviour->exits = observation->end.ending == ENDING_EXITED;
    } else if (value.bytes) {
        Value result = root_of(run_graph(run, value, 1), 0);
        behaviour->value = result;
        behaviour->result = render_value(run->arena, result);
        behaviour->java = value_java(run->arena, result);
    } else {
        behaviour->result = "returns";
    }
}

/* A sequence of calls has the results of those that give one. */
static void describe_steps(Run *run, const TestedMethod *method, const Observation *observation,
                           Behaviour *whole) {
    Buffer text = {.arena = run->arena};
    FOR_EACH (step, steps_of(run, observation)) {
        Behaviour *own = NEW(run->arena, Behaviour);
        describe_outcome(run, method, &step.observation, own);
        PUSH(run->arena, whole->calls, ((CallOutcome){step.span, own}));
        if (own->exception && !whole->is_finding) {
            whole->exception = own->exception;
            whole->stack = own->stack;
            whole->is_finding = own->is_finding;
        }
        if (strcmp(own->result, "returns") != 0)
            buffer_format(&text, "%s%s", text.size ? "; " : "", own->result);
    }
    if (observation->end.ending == ENDING_RETURNED && text.size) whole->result = buffer_text(&text);
}

static void describe_changes(Run *run, const TestedMethod *method, Bytes before, Bytes after,
                             Behaviour *behaviour) {
    uint32_t count = (uint32_t)method->parameters.count;
    const Graph *old = run_graph(run, before, count), *new = run_graph(run, after, count);
    behaviour->arguments_after = new;
    behaviour->after = render_changeable(run->arena, new, method->parameter_names);
    for (uint32_t index = 0; index < count; index++) {
        const char *was = value_java(run->arena, root_of(old, index)),
                   *is = value_java(run->arena, root_of(new, index));
        PUSH(run->arena, behaviour->changes, was && is && strcmp(was, is) == 0 ? NULL : is);
    }
}

static Behaviour behaviour_of(const Suite *suite, Run *run, const Observation *observation, Bytes before) {
    const TestedMethod *method = &suite->plan.methods.items[0];
    Bytes output = observation->sections[SECTION_OUTPUT], after = observation->sections[SECTION_AFTER];
    Behaviour behaviour = {.path = path_of(run->arena, observation)};
    describe_outcome(run, method, observation, &behaviour);
    if (!method->name) describe_steps(run, method, observation, &behaviour);
    if (output.size)
        behaviour.output =
            arena_copy(run->arena, output.bytes, output.size < LONGEST_OUTPUT ? output.size : LONGEST_OUTPUT);
    if (after.size && !bytes_equal(after, before)) describe_changes(run, method, before, after, &behaviour);
    return behaviour;
}

static Approach *approach_of(Suite *suite, int alternative) {
    for (int index = 1; index < suite->approaches.count; index++)
        if (alternative_number(suite, suite->approaches.items[index].alternative) == alternative)
            return &suite->approaches.items[index];
    return &suite->approaches.items[0];
}

static const char *inside(Arena *arena, const char *annotation, bool is_call) {
    const char *start = is_call ? strchr(annotation, '(') + 1 : strchr(annotation, '{') + strlen("{ ");
    return arena_copy(arena, start, strlen(start) - strlen(is_call ? ")" : " }"));
}

/* The rows are the tests of one comment. They show that the attempt lacks what is required only if they take
 * the secret there. */
static void check_rows_for_requirement(const Suite *suite, Approach *approach, Run *run,
                                       Exploration *exploration) {
    const TestedMethod *method = &suite->plan.methods.items[0];
    if (!method->required.sites || unmet_requirements(suite, &approach->run, method).count) return;
    Check check = check_required(suite, run, method);
    for (int index = 0; index < exploration->rows.count && !check.passed; index++) {
        TestResult *verdict = &exploration->rows.items[index].verdict;
        PUSH(run->arena, verdict->checks, check);
        verdict->passed = false;
    }
}

/* Values of two types can look alike, as an empty array and an empty list do. */
static Problem compare_return_types(Run *run, const TestedMethod *secret) {
    const Binding *binding = &run->outcome.bindings.items[0];
    if (!binding->other_result) return (Problem){0};
    Bytes name = simple_name(bytes_of(secret->result.name));
    Buffer text = {.arena = run->arena};
    buffer_format(&text, "Your method returns `%s`, but the secret returns `%.*s", binding->other_result,
                  (int)name.size, name.bytes);
    for (int level = 0; level < secret->result.dimensions; level++) buffer_add(&text, "[]");
    buffer_add(&text, "`.");
    return (Problem){.location = run_location(run, binding->origin, 0), .message = buffer_text(&text)};
}

static Outcome ask_attempt(Process *worker, Arena *arena, const Question *question, const Suite *suite,
                           Redraws redraws) {
    Assignment assignment = {.files = question->attempt->files,
                             .retried = redraws.cases,
                             .draws = redraws.draws,
                             .disturbs_rounding = redraws.disturbs_rounding,
                             .alternative = question->attempt->alternative};
    return process_ask(worker, arena,
                       &(Request){.kind = REQUEST_GRADE,
                                  .assignments = {&assignment, 1, 1},
                                  .provided = suite->provided,
                                  .sites = question->follows_path ? PATH_SITES : 0,
                                  .follows_path = question->follows_path});
}

static Run *run_attempt(Process *worker, Arena *arena, const Question *question, const Suite *suite) {
    Buffer message = suite_message(suite, arena, question->attempt->alternative);
    process_tell(worker, arena, &message);
    Run *run = NEW(arena, Run);
    run_open(run, arena, question->attempt->files, ask_attempt(worker, arena, question, suite, (Redraws){0}),
             suite->sent_case_count);
    if (run->outcome.status != STATUS_PASSED || run->is_damaged) return run;
    Redraws redraws = plan_disturbances(suite, run, NULL);
    if (!redraws.draws) return run;
    Outcome disturbed = ask_attempt(worker, arena, question, suite, redraws);
    note_disturbances(suite, run, disturbed);
    if (disturbed.shortage) run->outcome = disturbed;
    return run;
}

static void add_attempt(Helpers *helpers, Arena *arena, const Question *question, Suite *suite,
                        Approach *approach, Exploration *exploration) {
    Run *run = run_attempt(&helpers->workers[SIDE_ATTEMPT], arena, question, suite);
    Report report = run_report(run, question->attempt->name);
    for (int index = 0; index < exploration->rows.count && report.status == STATUS_PASSED && !run->is_damaged;
         index++) {
        Row *row = &exploration->rows.items[index];
        Problem obstacle = {.message = run->outcome.bindings.items[index].problem};
        row->verdict = judge_test(suite, approach, run, index);
        if (row->verdict.obstacle.message || obstacle.message) {
            report.status = row->verdict.obstacle.message ? STATUS_UNSUPPORTED : STATUS_FAILED;
            PUSH(arena, report.problems, row->verdict.obstacle.message ? row->verdict.obstacle : obstacle);
        } else {
            row->attempt =
                behaviour_of(suite, run, &run->observations[index], approach->expectations[index].before);
        }
    }
    if (run->is_damaged) report_damage(run, &report);
    if (report.status == STATUS_PASSED && suite->is_duel)
        check_rows_for_requirement(suite, approach, run, exploration);
    if (report.status == STATUS_PASSED)
        exploration->other_result = compare_return_types(run, &exploration->method);
    exploration->failure = report;
    exploration->blames_attempt = report.status != STATUS_PASSED;
}

void run_rows(Helpers *helpers, Arena *arena, const Question *question, ChosenInputList inputs,
              Exploration *exploration) {
    Request request = reference_request(question);
    request.has_inputs = true;
    request.inputs = inputs;
    Process *worker = reading_worker(helpers);
    Suite *suite =
        suite_from(arena, worker, question->secret, &request,
                   ask_reference(arena, worker, question->secret, &request), &exploration->failure);
    if (!suite) return;
    suite->is_duel = !question->graded_suite;
    suite->unseen_fields = question->unseen_fields;
    Approach *approach = approach_of(suite, question->secret->alternative);
    exploration->method = suite->plan.methods.items[0];
    exploration->class_name = suite->plan.classes.items[exploration->method.owner].name;
    for (int index = 0; index < inputs.count; index++) {
        const Expectation *expected = &approach->expectations[index];
        const char *annotation = inputs.items[index].annotation;
        PUSH(arena, exploration->rows,
             ((Row){.arguments = inside(arena, annotation, exploration->method.name),
                    .annotation = annotation,
                    .secret = behaviour_of(suite, &approach->run, &expected->observation, expected->before),
                    .verdict = {.passed = true}}));
    }
    if (question->attempt) add_attempt(helpers, arena, question, suite, approach, exploration);
    Report redrawn = question->distrusts_chance ? redraw_table(suite, worker) : (Report){0};
    for (int index = 0; index < inputs.count && redrawn.status != STATUS_PASSED; index++)
        exploration->rows.items[index].verdict = (TestResult){.passed = true};
    report_shortage(&approach->run, &exploration->failure,
                    redrawn.shortage ? redrawn.shortage : arbiter_shortage(suite));
}
