/* The arbiter's worker is sent the reference, and a suite with one case for each answer that is to be tried.
 * Answers reach it only as data. A class gives the same few answers again and again, so rulings are kept, and
 * most are given without asking. */
#include "harness/judge/grade/arbiter.h"

#include "grammar/support/table.h"
#include "harness/judge/grade/loading.h"

#include <pthread.h>

enum { CONDITION_STEPS = 200000000, LARGEST_MEMORY = 64 << 20 };

struct Arbiter {
    pthread_mutex_t lock;
    Process worker;
    /* From a case and an answer to the Ruling. */
    Arena memory;
    Table rulings;
    /* The last that kept it from a ruling. */
    Shortage shortage;
};

typedef struct {
    const Suite *suite;
    Arena *arena;
    const TestCase *each;
    AnswersList answers;
    Ruling *rulings;
} Hearing;

static void arbiter_end(void *state) {
    Arbiter *arbiter = state;
    process_stop(&arbiter->worker);
    arena_release(&arbiter->memory);
    pthread_mutex_destroy(&arbiter->lock);
}

Arbiter *arbiter_new(Arena *arena, const SuitePlan *plan) {
    bool is_needed = false;
    FOR_EACH (method, plan->methods) is_needed |= method.acceptance.is_present;
    if (!is_needed) return NULL;
    Arbiter *arbiter = NEW(arena, Arbiter);
    arbiter->rulings.arena = &arbiter->memory;
    pthread_mutex_init(&arbiter->lock, NULL);
    arena_on_release(arena, arbiter_end, arbiter);
    return arbiter;
}

/* The same arguments give the same rulings, wherever their case stands in the suite. */
static Buffer key_of(const Hearing *hearing, int answer) {
    Buffer key = {.arena = hearing->arena};
    TestCase each = *hearing->each;
    each.step_limit = 0;
    wire_case(&(Wire){.output = &key}, &each);
    buffer_add_bytes(&key, hearing->answers.items[answer].bytes, hearing->answers.items[answer].size);
    return key;
}

static TestCase case_for(const Hearing *hearing, int answer) {
    TestCase each = *hearing->each;
    each.method = 0;
    each.starts_series = true;
    each.step_limit = CONDITION_STEPS;
    each.held_megabytes = 0;
    each.expects_collector = false;
    each.files.capacity = each.files.count = 0;
    FOR_EACH (file, hearing->each->files) PUSH(hearing->arena, each.files, file);
    PUSH(hearing->arena, each.files, ((SourceFile){ANSWERS_FILE, hearing->answers.items[answer]}));
    return each;
}

static Suite suite_for(const Hearing *hearing, NumberList unknown) {
    Suite suite = *hearing->suite;
    const TestedMethod *tested = &suite.plan.methods.items[hearing->each->method];
    TestedMethod *method = NEW(hearing->arena, TestedMethod);
    *method = *tested;
    method->acceptance.is_tried = true;
    method->checks = (Checks){0};
    method->tracked = -1;
    memset(method->limits, 0, sizeof method->limits);
    suite.plan.methods.items = method;
    suite.plan.methods.count = 1;
    suite.plan.cases.capacity = suite.plan.cases.count = suite.plan.alternatives.count = 0;
    FOR_EACH (answer, unknown) PUSH(hearing->arena, suite.plan.cases, case_for(hearing, answer));
    suite.sent_case_count = unknown.count;
    return suite;
}

/* A condition that throws, as by using a wrong result for an index, does not hold. */
static Ruling ruling_of(Run *run, int index) {
    const Observation *observation = &run->observations[index];
    if (run->outcome.shortage)
        return (Ruling){.obstacle = arena_format(run->arena, "could not be run: %s",
                                                 run->outcome.findings.items[0].message),
                        .shortage = run->outcome.shortage};
    if (run->outcome.status != STATUS_PASSED || run->is_damaged || !observation->is_present)
        return (Ruling){.obstacle = "could not be run"};
    if (observation->end.ending == ENDING_RETURNED)
        return (Ruling){
            .is_accepted =
                root_of(run_graph(run, observation->sections[SECTION_RESULT], 1), 0).cell.integer != 0};
    if (observation->end.ending == ENDING_THREW && observation->end.phase == PHASE_CALLING &&
        !is_merely_costly(run, observation))
        return (Ruling){0};
    Bytes section = observation->sections[SECTION_UNSUPPORTED];
    if (!section.bytes) return (Ruling){.obstacle = "does not come to an end on this answer"};
    Bytes feature = take_text(&(Wire){.input = section});
    return (Ruling){.obstacle = arena_format(run->arena, "cannot be given this answer, as it would need %.*s",
                                             (int)feature.size, feature.bytes)};
}

static Ruling copy_ruling(Arena *arena, Ruling ruling) {
    if (ruling.obstacle) ruling.obstacle = arena_text(arena, ruling.obstacle);
    return ruling;
}

static Run try_answers(const Hearing *hearing, NumberList unknown) {
    Process *worker = &hearing->suite->arbiter->worker;
    SourceFileList files = hearing->suite->approaches.items[0].run.files;
    Suite suite = suite_for(hearing, unknown);
    Outcome outcome = {.status = STATUS_ERROR};
    /* One death proves nothing: the worker may have been killed from outside. */
    for (int attempt = 0; attempt < 2 && outcome.status == STATUS_ERROR; attempt++) {
        if (attempt) process_stop(worker);
        outcome = ask_about_approach(&suite, worker, files, NULL, hearing->arena);
    }
    Run run;
    run_open(&run, hearing->arena, files, outcome, unknown.count);
    return run;
}

static void keep_ruling(Arbiter *arbiter, Buffer key, Ruling ruling) {
    if (arbiter->memory.size > LARGEST_MEMORY) {
        arena_reset(&arbiter->memory);
        arbiter->rulings = (Table){.arena = &arbiter->memory};
    }
    Ruling *kept = NEW(&arbiter->memory, Ruling);
    *kept = copy_ruling(&arbiter->memory, ruling);
    table_entry(&arbiter->rulings, key.bytes, key.size)->value = kept;
}

static void hear(void *state) {
    Hearing *hearing = state;
    Arbiter *arbiter = hearing->suite->arbiter;
    NumberList unknown = {0};
    for (int answer = 0; answer < hearing->answers.count; answer++) {
        Buffer key = key_of(hearing, answer);
        const Ruling *kept = table_find(&arbiter->rulings, key.bytes, key.size);
        if (kept)
            hearing->rulings[answer] = copy_ruling(hearing->arena, *kept);
        else
            PUSH(hearing->arena, unknown, answer);
    }
    if (!unknown.count) return;
    Run run = try_answers(hearing, unknown);
    for (int index = 0; index < unknown.count; index++) {
        Ruling ruling = hearing->rulings[unknown.items[index]] = ruling_of(&run, index);
        if (run.outcome.status != STATUS_ERROR)
            keep_ruling(arbiter, key_of(hearing, unknown.items[index]), ruling);
    }
}

Ruling *arbiter_rule(const Suite *suite, Arena *arena, const TestCase *each, AnswersList answers) {
    Hearing hearing = {suite, arena, each, answers, NEW_ARRAY(arena, Ruling, answers.count)};
    pthread_mutex_lock(&suite->arbiter->lock);
    if (!arena_attempt(hear, &hearing)) {
        process_stop(&suite->arbiter->worker);
        for (int index = 0; index < answers.count; index++)
            hearing.rulings[index] = (Ruling){.obstacle = "ran out of memory", .shortage = SHORTAGE_MEMORY};
    }
    for (int index = 0; index < answers.count; index++)
        if (hearing.rulings[index].shortage) suite->arbiter->shortage = hearing.rulings[index].shortage;
    pthread_mutex_unlock(&suite->arbiter->lock);
    return hearing.rulings;
}

Shortage arbiter_shortage(const Suite *suite) {
    return suite->arbiter ? suite->arbiter->shortage : SHORTAGE_NONE;
}
