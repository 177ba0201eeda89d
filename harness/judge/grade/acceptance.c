/* Under `@Accept`, a condition decides whether a call's result and output are right. An answer that is the
 * reference's own needs no asking, since a reference that misses its condition is refused. Any other goes to
 * the arbiter. */
#include "harness/judge/grade/arbiter.h"
#include "harness/judge/grade/loading.h"

static void add_part(Buffer *file, Bytes part) {
    uint32_t size = (uint32_t)part.size;
    buffer_add_bytes(file, &size, sizeof size);
    if (size) buffer_add_bytes(file, part.bytes, size);
}

static void add_answer(Buffer *file, const SuitePlan *plan, Bytes output, Bytes result, TextList partners) {
    Buffer names = {.arena = file->arena};
    for (int index = 0; index < partners.count && index < plan->classes.count; index++)
        if (partners.items[index])
            buffer_format(&names, "%s\n%s\n", partners.items[index], plan->classes.items[index].name);
    add_part(file, output);
    add_part(file, result);
    add_part(file, (Bytes){names.bytes, names.size});
}

static Bytes exact_output(Trial *trial, const Observation *observation) {
    return output_of(trial->run, observation, &trial->expected->observation, true);
}

/* An object with other fields cannot be made as the reference's, but then the reference's own may do for it.
 */
static bool has_expected_result(Trial *trial, const Observation *found) {
    Trial aside = *trial;
    Check check = {.expected = ""};
    aside.found = found;
    check_returned_value(&aside, &check);
    return check.passed;
}

static Bytes answers_of(Trial *trial, const Observation *found) {
    const Observation *model = &trial->expected->observation;
    const Comparer *comparer = &trial->comparer;
    bool is_as_expected = has_expected_result(trial, found);
    Buffer file = {.arena = trial->run->arena};
    add_answer(&file, comparer->suite, exact_output(trial, found),
               (is_as_expected ? model : found)->sections[SECTION_RESULT],
               is_as_expected ? comparer->own_partners : comparer->partners);
    add_answer(&file, comparer->suite, exact_output(trial, model), model->sections[SECTION_RESULT],
               comparer->own_partners);
    return (Bytes){file.bytes, file.size};
}

static Ruling *rule_on(Trial *trial, ObservationList observations) {
    AnswersList answers = {0};
    FOR_EACH (observation, observations) PUSH(trial->run->arena, answers, answers_of(trial, &observation));
    return arbiter_rule(trial->suite, trial->run->arena, trial->each, answers);
}

static Ruling rule_on_one(Trial *trial, Observation observation) {
    Ruling ruling = *rule_on(trial, (ObservationList){&observation, 1, 1});
    if (ruling.shortage) trial->run->outcome.shortage = ruling.shortage;
    return ruling;
}

static bool has_answer(const Trial *trial, const Observation *observation) {
    bool has_ended = observation->end.ending == ENDING_RETURNED ||
                     (observation->end.ending == ENDING_EXITED && trial->method->is_main);
    return observation->is_present && has_ended &&
           (observation->sections[SECTION_RESULT].bytes || !trial->expected->result_graph);
}

static const char *describe_answer(Trial *trial, const Observation *observation, const char *result) {
    Arena *arena = trial->run->arena;
    Bytes output = output_of(trial->run, observation, &trial->expected->observation, false);
    if (!trial->expected->result_graph)
        return arena_format(arena, "the output %s", render_text(arena, output));
    return trial->expected->output.size
               ? arena_format(arena, "%s, with the output %s", result, render_text(arena, output))
               : result;
}

/* On an input that no one chose, the condition may fail the reference too, and then it says nothing. */
static bool is_outside_condition(Trial *trial) {
    return trial->comparer.reads_numbers && !rule_on_one(trial, trial->expected->observation).is_accepted;
}

void check_accepted(Trial *trial, Check *check) {
    Arena *arena = trial->run->arena;
    const Observation *model = &trial->expected->observation;
    check_returned_value(trial, check);
    if (!has_answer(trial, trial->found) ||
        (check->passed && bytes_equal(exact_output(trial, trial->found), exact_output(trial, model))))
        return;
    Ruling ruling = rule_on_one(trial, *trial->found);
    check->note = NULL;
    check->passed = ruling.is_accepted || is_outside_condition(trial);
    trial->comparer.obstacle = ruling.obstacle && !check->passed
                                   ? arena_format(arena, "the suite's condition %s", ruling.obstacle)
                                   : NULL;
    if (check->passed) return;
    check->expected =
        arena_format(arena, "any right answer, such as %s", describe_answer(trial, model, check->expected));
    check->found = describe_answer(trial, trial->found, check->found);
    check->message = arena_format(arena, "Expected %s, but found %s.", check->expected, check->found);
}

static Trial trial_against(const Suite *suite, const Approach *approach, Run *run, int case_index) {
    Trial trial = trial_of(suite, approach, run, case_index);
    trial.expected = &approach->expectations[case_index];
    return trial;
}

void prepare_rulings(const Suite *suite, const Approach *approach, Run *run, int case_index,
                     ObservationList draws) {
    Trial trial = trial_against(suite, approach, run, case_index);
    ObservationList answered = {0};
    if (!trial.method->acceptance.is_present || !has_answer(&trial, &trial.expected->observation)) return;
    FOR_EACH (draw, draws)
        if (has_answer(&trial, &draw)) PUSH(run->arena, answered, draw);
    rule_on(&trial, answered);
}

static const char *flaw_in_answer(Trial trial) {
    const Observation *own = &trial.expected->observation;
    if (!trial.method->acceptance.is_present || !has_answer(&trial, own)) return NULL;
    Ruling ruling = rule_on_one(&trial, *own);
    if (ruling.is_accepted) return NULL;
    return arena_format(trial.run->arena, "misses its own `@Accept`: the condition %s, which is %s",
                        ruling.obstacle ? ruling.obstacle
                                        : "is false, or throws, for its answer to this test",
                        describe_answer(&trial, own, trial.expected->texts[METRIC_RESULT]));
}

void refuse_if_unaccepted(Loading *loading) {
    const Suite *suite = loading->suite;
    Approach *approach = loading->approach;
    if (!suite->arbiter || suite->is_table) return;
    FOR_EACH (test, suite->plan.tests)
        for (int index = test.first_case; index < test.first_case + test.case_count; index++) {
            if (test.is_generated || loading->failure->status != STATUS_PASSED) break;
            const char *flaw = flaw_in_answer(trial_against(suite, approach, &approach->run, index));
            if (flaw) refuse_suite(loading, STATUS_COMPILE_ERROR, test.origin, flaw, (Flaw){0});
        }
}
