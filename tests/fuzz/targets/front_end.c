#include "tests/fuzz/targets/front_end.h"

#include "translate/emit/library.h"

enum { LARGEST_UNIVERSE = 32 << 20 };

const char *run_nothing(Sandbox *sandbox, Job *job, Buffer *record,
                        JobEnd *end) __asm__("__wrap_sandbox_run");

const char *run_nothing(Sandbox *sandbox, Job *job, Buffer *record, JobEnd *end) {
    (void)sandbox, (void)job, (void)record;
    end->met_null = true;
    return NULL;
}

static Buffer answer;

bool keep_answer(int socket, const Buffer *message) __asm__("__wrap_wire_send");

bool keep_answer(int socket, const Buffer *message) {
    (void)socket;
    buffer_add_bytes(&answer, message->bytes, message->size);
    return true;
}

int fuzz_start(int *count, char ***arguments) {
    (void)count, (void)arguments;
    require(rt_reserve(STACK_SIZE, LARGEST_RECORD),
            "the counters, whose address is written into the C, have one");
    return 0;
}

Worker *front_end_start(void) {
    static Worker worker;
    limit_cpu_time();
    arena_reset(&worker.arena);
    arena_reset(&worker.shared);
    if (worker.universe.arena.size > LARGEST_UNIVERSE) universe_release(&worker.universe);
    if (!worker.universe.arena.size) universe_start(&worker.universe, &library_catalog);
    answer = worker.answer = (Buffer){.arena = &worker.arena};
    return &worker;
}

SourceFileList front_end_files(Worker *worker, Bytes input) {
    SourceFileList files = {0};
    for (size_t start = 0, size; start <= input.size; start += size + 1) {
        const char *text = input.bytes + start, *end = memchr(text, '\f', input.size - start);
        size = end ? (size_t)(end - text) : input.size - start;
        PUSH(&worker->arena, files,
             ((SourceFile){arena_format(&worker->arena, "File%d.java", files.count),
                           {arena_copy(&worker->arena, text, size), size}}));
    }
    return files;
}

Outcome front_end_outcome(Worker *worker, SourceFileList files) {
    worker_flush(worker);
    Wire wire = {.arena = &worker->arena, .input = {answer.bytes, answer.size}};
    Outcome outcome = {0};
    wire_outcome(&wire, &outcome);
    answer = (Buffer){.arena = &worker->arena};
    require(!wire.has_failed && !wire.input.size, "the judge can read the answer");
    require(outcome.status == STATUS_PASSED || outcome.findings.count, "a refusal has a reason");
    FOR_EACH (finding, outcome.findings) {
        Span span = finding.origin.span;
        require(finding.origin.file < 0 || (span.start >= 0 && span.start <= span.end &&
                                            (size_t)span.end <= files.items[finding.origin.file].text.size),
                "a diagnostic points into its file");
    }
    return outcome;
}
