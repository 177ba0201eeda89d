/* This answers REQUEST_EXPLORE. It compiles one program and keeps it loaded, and sends the judge the
 * program's sites and constants. It then takes round after round of generated inputs, runs each round in a
 * child of its own, and sends back the record, until a round is empty. */
#include "harness/worker/inputs/state.h"
#include "harness/worker/run/run.h"

enum { LARGEST_GENERATED_VALUE = 1 << 20, LONGEST_SAMPLE = 64 };

static Bytes samples_of(Subject *subject) {
    SampleList samples = {0};
    FOR_EACH (constant, subject->translation.constants) {
        bool is_string = constant->primitive == PRIMITIVE_NONE;
        int length = !is_string ? 0 : constant->length < LONGEST_SAMPLE ? constant->length : LONGEST_SAMPLE;
        PUSH(subject->arena, samples,
             ((Sample){primitive_info[constant->primitive].descriptor,
                       is_string ? 0 : constant->integer,
                       {is_string ? (const char *)constant->chars : "", (size_t)length * sizeof(uint16_t)}}));
    }
    Buffer bytes = {.arena = subject->arena};
    Wire wire = {.output = &bytes};
    wire_samples(&wire, &samples);
    WIRE(&wire, subject->translation.catches_exhaustion);
    bool keeps_state =
        is_sound(subject) &&
        may_keep_state(&subject->translation, subject->entries[subject->suite->cases.items[0].method].method);
    WIRE(&wire, keeps_state);
    return (Bytes){bytes.bytes, bytes.size};
}

static Job job_for(const Subject *subject, Round round, Arena *inherited) {
    Test *tests = NEW_ARRAY(inherited, Test, round.count);
    for (int index = 0; index < round.count; index++) {
        tests[index] = subject->job.tests[0];
        tests[index].number = index;
        tests[index].tape = round.items[index].tape.bytes;
        tests[index].tape_length = (int)(round.items[index].tape.size / sizeof(Slot));
        tests[index].step_limit = round.items[index].step_limit;
        tests[index].aim = round.items[index].aim;
        tests[index].value_limit = LARGEST_GENERATED_VALUE;
        tests[index].held_megabytes = MOST_HELD_MEGABYTES;
    }
    Job job = subject->job;
    job.tests = tests;
    job.test_count = round.count;
    return job;
}

static bool serve_round(Subject *subject, Arena *inherited, Arena *own) {
    Wire wire;
    Round round = {0};
    if (!wire_receive(WORKER_SOCKET, inherited, &wire)) return false;
    wire_round(&wire, &round);
    if (wire.has_failed || !round.count || !subject->job.test_count) return false;
    worker_restart_clock();
    Buffer record = {.arena = own}, answer = {.arena = own};
    Job job = job_for(subject, round, inherited);
    JobEnd end = {0};
    sandbox_pin(&subject->worker->sandbox, true);
    Finding problem = {.origin = {.file = -1},
                       .message = sandbox_run(&subject->worker->sandbox, &job, &record, &end)};
    sandbox_pin(&subject->worker->sandbox, false);
    Outcome outcome =
        problem.message
            ? (Outcome){.status = STATUS_ERROR, .shortage = end.shortage, .findings = {&problem, 1, 1}}
            : (Outcome){.record = {record.bytes, record.size}};
    wire_outcome(&(Wire){.output = &answer}, &outcome);
    return wire_send(WORKER_SOCKET, &answer);
}

void serve_explore(Worker *worker, const Request *request) {
    Subject subject;
    subject_bind(&subject, worker, &request->assignments.items[0]);
    subject_apply_options(&subject, request);
    subject.translation.keeps_constants = subject.translation.spares_hashes = true;
    Loaded *loaded = load_subjects(
        worker, &subject, 1,
        (Job){.traces = subject.translation.traces, .stops_at_overflow = request->stops_at_overflow});
    subject_describe_sites(&subject, false);
    subject.outcome.record = samples_of(&subject);
    subject_answer(&subject);
    worker_flush(worker);
    Arena inherited = {.is_inherited = true}, own = {0};
    while (serve_round(&subject, &inherited, &own)) {
        arena_reset(&inherited);
        arena_reset(&own);
    }
    arena_release(&inherited);
    arena_release(&own);
    if (loaded) loader_unload(loaded);
}
