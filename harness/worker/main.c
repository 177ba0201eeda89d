/* assay-worker. It reads requests from the judge, hands each to the folder whose job it is, and clears up
 * after it. */
#include "harness/worker/edit/complete.h"
#include "harness/worker/graph/written_tests.h"
#include "harness/worker/inputs/shapes.h"
#include "harness/worker/mutate/mutator.h"
#include "harness/worker/run/compiler_memory.h"
#include "harness/worker/run/kept_tests.h"
#include "harness/worker/run/run.h"
#include "harness/worker/subject/provided.h"
#include "harness/worker/suite/reader.h"
#include "translate/emit/library.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    /* Names pile up, one for each distinct identifier, so past this the library's declarations are read
       afresh. */
    LARGEST_UNIVERSE = 6 << 20,
    /* Checked provided code points into those, and grows a little with each program that it is compiled for.
     */
    LARGEST_PROVIDED_CODE = 256 << 20,
    INHERITED_SIZE = 128 << 10,
    /* Enough for a batch that is compiled with a JUnit suite. Memory that is kept need not be faulted in
       again. */
    BATCH_MEMORY = 32 << 20
};

/* Children read the tests' arguments, so the suite is decoded anew in memory that they inherit. */
static void keep_suite(Worker *worker, Bytes message) {
    Request request;
    forget_kept_tests(worker);
    arena_reset(&worker->suite_arena);
    Wire wire = {.arena = &worker->suite_arena,
                 .input = {arena_copy(&worker->suite_arena, message.bytes, message.size), message.size}};
    wire_request(&wire, &request);
    worker->suite = request.suite;
}

static void serve_probe(Worker *worker) {
    Finding breach = {.origin = {.file = -1},
                      .message = sandbox_find_breach(&worker->sandbox, &worker->arena)};
    const char *kind =
        worker->sandbox.has_strict_mode ? "seccomp's strict mode and filter" : "seccomp's filter";
    Outcome outcome = {.status = breach.message ? STATUS_ERROR : STATUS_PASSED,
                       .findings = {&breach, breach.message != NULL, 1},
                       .record = {kind, strlen(kind)}};
    wire_outcome(&(Wire){.output = &worker->answer}, &outcome);
}

static bool serve(Worker *worker) {
    Wire wire;
    Request request = {0};
    if (!wire_receive(WORKER_SOCKET, &worker->arena, &wire)) return false;
    Bytes message = wire.input;
    wire_request(&wire, &request);
    if (wire.has_failed) return false;
    worker_restart_clock();
    worker->answer = (Buffer){.arena = &worker->arena};
    switch (request.kind) {
    case REQUEST_SUITE: keep_suite(worker, message); break;
    case REQUEST_PROVIDED: keep_provided(worker, request.provided); break;
    case REQUEST_WARM_UP: serve_warm_up(worker, &request); break;
    case REQUEST_GRADE: serve_grade(worker, &request); break;
    case REQUEST_REFERENCE: serve_reference(worker, &request); break;
    case REQUEST_RUN: serve_run(worker, &request); break;
    case REQUEST_COMPILE: serve_compile(worker, &request); break;
    case REQUEST_EXPLORE: serve_explore(worker, &request); break;
    case REQUEST_INSPECT: serve_inspect(worker, &request); break;
    case REQUEST_TARGETS: serve_targets(worker, &request); break;
    case REQUEST_GRAPH: serve_graph(worker, &request); break;
    case REQUEST_STUDENT_TESTS: serve_student_tests(worker, &request); break;
    case REQUEST_PROBE: serve_probe(worker); break;
    case REQUEST_COMPLETE: serve_complete(worker, &request); break;
    }
    worker_flush(worker);
    return true;
}

static void clear_up(Worker *worker) {
    arena_reset(&worker->arena);
    arena_reset(&worker->shared);
    arena_rewind(&worker->text_arena);
    sandbox_tune(&worker->sandbox);
    Provided *provided = worker->universe.provided;
    if (worker->universe.arena.size < LARGEST_UNIVERSE &&
        provided_size(&worker->provided.code) < LARGEST_PROVIDED_CODE)
        return;
    forget_kept_tests(worker);
    provided_forget(&worker->provided.code);
    universe_release(&worker->universe);
    universe_start(&worker->universe, &library_catalog);
    worker->universe.provided = provided;
}

static void enlarge_stack(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur >= WORKER_STACK_SIZE) return;
    limit.rlim_cur = limit.rlim_max < WORKER_STACK_SIZE ? limit.rlim_max : WORKER_STACK_SIZE;
    setrlimit(RLIMIT_STACK, &limit);
}

static void end_if_hung_up(int signal) {
    (void)signal;
    if (poll(&(struct pollfd){.fd = WORKER_SOCKET}, 1, 0) > 0) _exit(EXIT_SUCCESS);
}

/* A worker ends as soon as its judge has gone, even in the middle of a batch, and its child ends with it. */
static void follow_judge(void) {
    sigaction(SIGIO, &(struct sigaction){.sa_handler = end_if_hung_up, .sa_flags = SA_RESTART}, NULL);
    fcntl(WORKER_SOCKET, F_SETOWN, getpid());
    fcntl(WORKER_SOCKET, F_SETFL, O_ASYNC);
}

int main(void) {
    Worker worker = {.arena = {.chunk_size = BATCH_MEMORY, .prefers_huge_pages = true},
                     .text_arena = {.chunk_size = BATCH_MEMORY, .prefers_huge_pages = true},
                     .tests_arena = {.prefers_huge_pages = true},
                     .shared = {.is_inherited = true},
                     .suite_arena = {.is_inherited = true}};
    /* Beside the program's other data, these need no page table of their own in each child. */
    static long shared_memory[INHERITED_SIZE / sizeof(long)], suite_memory[INHERITED_SIZE / sizeof(long)];
    arena_adopt(&worker.shared, shared_memory, sizeof shared_memory);
    arena_adopt(&worker.suite_arena, suite_memory, sizeof suite_memory);
    enlarge_stack();
    follow_judge();
    compiler_memory_start();
    arena_last_resort = exit_for_lack_of_memory;
    if (!sandbox_start(&worker.sandbox)) {
        Shortage shortage = shortage_of_error(errno);
        if (!shortage) perror("assay-worker: the sandbox could not be set up");
        exit_for_shortage(shortage);
    }
    if (worker.sandbox.room.is_reduced) worker.arena.chunk_size = worker.text_arena.chunk_size = 0;
    universe_start(&worker.universe, &library_catalog);
    while (serve(&worker)) clear_up(&worker);
    return EXIT_SUCCESS;
}
