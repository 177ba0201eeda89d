/* These are libassay's functions for grading one submission or a whole class. Both describe their input as a
 * SubmissionStream and pass it to grade_class, with workers borrowed from the suite's pool. A single report
 * takes over its arena and belongs to the caller, whereas each report of a class is only lent to the receiver
 * for the length of a call. */
#include "harness/api/handles.h"

#include "harness/host/allowance.h"
#include "harness/judge/grade/assumption.h"
#include "harness/judge/intake/download.h"

typedef struct {
    AssaySuite *suite;
    SubmissionStream stream;
    /* For one submission: its path or else its sources, and its report. */
    const char *name;
    bool is_path;
    const AssaySource *sources;
    int source_count;
    AssayReport *report;
    /* For a class. */
    const char *const *paths;
    int path_count;
    const SourceFileList *texts;
    const AssayReceiver *receiver;
    Arena arena, scratch;
    Download download;
    bool is_graded;
} Grading;

static ReadOptions options_for(const Grading *grading, Arena *arena) {
    return (ReadOptions){
        .arena = arena, .largest = LARGEST_SUBMISSION, .encoding = grading->suite->options.encoding};
}

/* Finding the default takes some thirty system calls, which a single submission is spared. */
static int workers_for(long submissions, int jobs) {
    if (jobs <= 0) jobs = submissions > 1 ? default_jobs() : 1;
    if (jobs > MOST_WORKERS) jobs = MOST_WORKERS;
    return submissions < jobs ? (int)submissions : jobs;
}

static void run_stream(void *state) {
    Grading *grading = state;
    Process workers[MOST_WORKERS];
    int count = workers_for(grading->stream.count, grading->suite->options.jobs);
    grading->stream.keeps_sources = grading->suite->options.keeps_sources;
    grading->stream.has_students = true;
    suite_borrow_workers(grading->suite, workers, count);
    grading->is_graded = grade_class(grading->suite->suite, &grading->stream, workers, count);
    suite_return_workers(grading->suite, workers, count);
}

/* A submission that ran no test owes nothing to the solver. */
static void finish_report(const Grading *grading, Report *report, Arena *arena) {
    report->fingerprint = grading->suite->fingerprint;
    if (!report->tests.count) report->fingerprint.solver = NULL;
    suggest_assumptions(arena, &grading->suite->suite->plan, report);
    if (grading->suite->options.audience == ASSAY_STUDENT) report_for_student(arena, report, false);
}

/* ---- One submission */

static Submission read_one(void *state, long index, Arena *arena) {
    const Grading *grading = state;
    (void)index;
    if (!grading->is_path)
        return submission_of_sources(grading->name, grading->sources, grading->source_count,
                                     options_for(grading, arena));
    return submission_at(grading->name, options_for(grading, arena));
}

static bool keep_report(void *state, Report *report, Arena *arena) {
    Grading *grading = state;
    finish_report(grading, report, arena);
    grading->report->report = *report;
    grading->report->own_arena = *arena;
    *arena = (Arena){0};
    return true;
}

static AssayReport *grade_one(Grading grading) {
    grading.stream =
        (SubmissionStream){.count = 1, .read = read_one, .deliver = keep_report, .state = &grading};
    grading.report = report_new(grading.suite);
    if (grading.report && run_guarded(run_stream, &grading) && grading.is_graded) return grading.report;
    assay_report_free(grading.report);
    return NULL;
}

AssayReport *assay_grade_path(AssaySuite *suite, const char *path) {
    return grade_one((Grading){.suite = suite, .name = path, .is_path = true});
}

AssayReport *assay_grade_sources(AssaySuite *suite, const char *name, const AssaySource *sources, int count) {
    return grade_one((Grading){.suite = suite, .name = name, .sources = sources, .source_count = count});
}

/* ---- A class */

static Submission read_next(void *state, long index, Arena *arena) {
    return download_read(&((Grading *)state)->download, index, arena);
}

/* One arena for the texts of all the reports stays in the processor's cache. */
static bool lend_report(void *state, Report *report, Arena *arena) {
    Grading *grading = state;
    finish_report(grading, report, arena);
    arena_reset(&grading->scratch);
    return grading->receiver->receive(grading->receiver->state,
                                      &(AssayReport){.report = *report, .arena = &grading->scratch});
}

static bool pause_receiver(void *state) {
    const AssayReceiver *receiver = ((Grading *)state)->receiver;
    return !receiver->pause || receiver->pause(receiver->state);
}

/* Returns what is wrong with `path`, or NULL. */
static const char *open_download(Grading *grading, const char **path) {
    const AssayOptions *options = &grading->suite->options;
    Download *download = &grading->download;
    *download = (Download){.arena = &grading->arena,
                           .options = options_for(grading, NULL),
                           .layout = options->layout ? platform_named(options->layout) : PLATFORM_COUNT,
                           .shard = options->shard_count ? options->shard - 1 : 0,
                           .shard_count = options->shard_count ? options->shard_count : 1};
    if (options->layout && download->layout == PLATFORM_COUNT) return "there is no such layout";
    if (download->shard < 0 || download->shard >= download->shard_count) return "there is no such shard";
    const char *problem = NULL;
    for (int index = 0; index < grading->path_count && !problem; index++)
        problem = download_add(download, *path = grading->paths[index]);
    return problem ? problem : download_finish(download, path);
}

static void run_class(void *state) {
    Grading *grading = state;
    AssayReport *failure = grading->report;
    const char *path = "the options", *problem = open_download(grading, &path);
    if (problem) {
        failure->report = (Report){.submission = arena_text(failure->arena, path), .status = STATUS_ERROR};
        PUSH(failure->arena, failure->report.problems,
             ((Problem){.message = arena_text(failure->arena, problem)}));
        return;
    }
    grading->stream.count = download_count(&grading->download);
    run_stream(grading);
}

int assay_grade_class(AssaySuite *suite, const char *const *paths, int count, const AssayReceiver *receiver,
                      AssayReport **failure) {
    Grading grading = {.suite = suite,
                       .paths = paths,
                       .path_count = count,
                       .receiver = receiver,
                       .report = report_new(suite)};
    grading.stream = (SubmissionStream){
        .read = read_next, .deliver = lend_report, .pause = pause_receiver, .state = &grading};
    bool has_problem =
        grading.report && run_guarded(run_class, &grading) && grading.report->report.problems.count;
    arena_release(&grading.arena);
    arena_release(&grading.scratch);
    if (failure) *failure = has_problem ? grading.report : NULL;
    if (!failure || !has_problem) assay_report_free(grading.report);
    return grading.is_graded;
}

static Submission read_texts(void *state, long index, Arena *arena) {
    const Grading *grading = state;
    Submission submission = {.name = grading->name};
    submission_add_texts(&submission, grading->texts[index], options_for(grading, arena));
    return submission;
}

void grade_texts(AssaySuite *suite, const char *name, const SourceFileList *submissions, int count,
                 const AssayReceiver *receiver) {
    Grading grading = {.suite = suite, .name = name, .texts = submissions, .receiver = receiver};
    grading.stream = (SubmissionStream){.count = count,
                                        .read = read_texts,
                                        .deliver = lend_report,
                                        .pause = pause_receiver,
                                        .state = &grading};
    run_guarded(run_stream, &grading);
    arena_release(&grading.scratch);
}
