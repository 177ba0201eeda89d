/* These are libassay's functions for loading and freeing a suite. Loading runs the reference in a worker of
 * its own, which is then dismissed. The suite keeps a pool of idle workers behind a lock, so that threads can
 * borrow them for grading. Reports point into the suite's memory, so it is freed only when the host and the
 * last report have let go of it. */
#include "harness/api/handles.h"

#include <stdlib.h>

const char *assay_version(void) { return ASSAY_VERSION; }

Submission submission_of_sources(const char *name, const AssaySource *sources, int count,
                                 ReadOptions options) {
    Submission submission = {.name = arena_text(options.arena, name)};
    SourceFileList files = {0};
    for (int index = 0; index < count; index++)
        PUSH(options.arena, files,
             ((SourceFile){sources[index].name, {sources[index].text, sources[index].size}}));
    submission_add_texts(&submission, files, options);
    if (count <= 0)
        submission = (Submission){
            .name = submission.name, .problem = "there is no source", .problem_status = STATUS_UNSUPPORTED};
    return submission;
}

typedef struct {
    AssaySuite *suite;
    const char *path;
    const AssaySource *sources;
    int count;
    TextList provided;
    /* No suite is made, and `failure` tells how the reference does on its own JUnit tests. */
    bool only_runs;
    Report failure;
} SuiteOpening;

static Submission read_reference(const SuiteOpening *loading) {
    Arena *arena = &loading->suite->arena;
    const char *encoding = loading->suite->options.encoding;
    ReadOptions options = {.arena = arena, .largest = LARGEST_REFERENCE, .encoding = encoding};
    const char *name = loading->path        ? loading->path
                       : loading->count > 0 ? loading->sources[0].name
                                            : "the reference";
    Submission reference = loading->path
                               ? submission_at(name, options)
                               : submission_of_sources(name, loading->sources, loading->count, options);
    if (loading->path) project_add_data(&reference, options);
    provided_finish(&reference, loading->provided, options);
    if (encoding && !encoding_is_known(encoding))
        reference.problem = arena_format(arena, "there is no encoding `%s`", encoding);
    return reference;
}

static void warm_up(AssaySuite *suite, const Submission *reference) {
    Request request = {.kind = REQUEST_WARM_UP};
    FOR_EACH (file, reference->files)
        request.expects_junit = request.expects_junit || has_junit_tests(file.text);
    process_send(&suite->idle[0], &suite->arena, &request);
}

/* The first worker for submissions starts while the reference runs. */
static void load(void *state) {
    SuiteOpening *loading = state;
    AssaySuite *suite = loading->suite;
    AssayOptions *options = &suite->options;
    options->encoding = arena_text(&suite->arena, options->encoding);
    options->layout = arena_text(&suite->arena, options->layout);
    process_start(&suite->reference_worker, &suite->arena, false);
    suite->idle_count = !loading->only_runs && process_start(&suite->idle[0], &suite->arena, false) == NULL;
    Submission reference = read_reference(loading);
    if (loading->only_runs) {
        loading->failure =
            run_own_tests(&suite->arena, &suite->reference_worker, &reference, options->method);
        return;
    }
    if (suite->idle_count) warm_up(suite, &reference);
    suite->suite =
        suite_load(&suite->arena, &suite->reference_worker, &reference, options->method, &loading->failure);
    process_dismiss(&suite->reference_worker);
    if (suite->suite) suite->fingerprint = suite_fingerprint(&suite->arena, suite->suite, options->method);
    if (!suite->suite && options->audience == ASSAY_STUDENT)
        report_for_student(&suite->arena, &loading->failure, true);
}

static AssaySuite *load_suite(SuiteOpening loading, const AssayOptions *options, AssayReport **failure) {
    AssaySuite *suite = loading.suite = calloc(1, sizeof *suite);
    if (failure) *failure = NULL;
    if (!suite) return NULL;
    if (options) suite->options = *options;
    atomic_init(&suite->holders, 1);
    pthread_mutex_init(&suite->lock, NULL);
    bool is_finished = run_guarded(load, &loading);
    if (is_finished && suite->suite) return suite;
    if (is_finished && failure && (*failure = report_new(suite))) (*failure)->report = loading.failure;
    assay_suite_free(suite);
    return NULL;
}

AssaySuite *assay_suite_load(const char *path, const AssayOptions *options, AssayReport **failure) {
    return load_suite((SuiteOpening){.path = path}, options, failure);
}

AssaySuite *assay_suite_load_provided(const char *path, const char *const *provided, int count,
                                      const AssayOptions *options, AssayReport **failure) {
    TextList paths = {(const char **)provided, count > 0 ? count : 0, 0};
    return load_suite((SuiteOpening){.path = path, .provided = paths}, options, failure);
}

AssaySuite *assay_suite_load_sources(const AssaySource *sources, int count, const AssayOptions *options,
                                     AssayReport **failure) {
    return load_suite((SuiteOpening){.sources = sources, .count = count}, options, failure);
}

AssayReport *run_project_tests(const char *path, TextList provided, const AssayOptions *options) {
    AssayReport *report = NULL;
    load_suite((SuiteOpening){.path = path, .provided = provided, .only_runs = true}, options, &report);
    return report;
}

void suite_release(AssaySuite *suite) {
    if (atomic_fetch_sub(&suite->holders, 1) > 1) return;
    pthread_mutex_destroy(&suite->lock);
    arena_release(&suite->arena);
    free(suite);
}

void assay_suite_free(AssaySuite *suite) {
    if (!suite) return;
    for (int index = 0; index < suite->idle_count; index++) process_dismiss(&suite->idle[index]);
    process_stop(&suite->reference_worker);
    while (suite->idle_count) process_stop(&suite->idle[--suite->idle_count]);
    suite_release(suite);
}

void suite_borrow_workers(AssaySuite *suite, Process *workers, int count) {
    pthread_mutex_lock(&suite->lock);
    for (int index = 0; index < count; index++)
        workers[index] = suite->idle_count ? suite->idle[--suite->idle_count] : (Process){0};
    pthread_mutex_unlock(&suite->lock);
}

void suite_return_workers(AssaySuite *suite, Process *workers, int count) {
    pthread_mutex_lock(&suite->lock);
    for (int index = 0; index < count && suite->idle_count < MOST_WORKERS; index++) {
        if (workers[index].id) suite->idle[suite->idle_count++] = workers[index];
        workers[index].id = 0;
    }
    pthread_mutex_unlock(&suite->lock);
    for (int index = 0; index < count; index++) process_stop(&workers[index]);
}
