/* Grading one submission or a class. */
#include "harness/library/handles.h"

#include <sys/stat.h>

/* One path: a submission, or a folder of them. */
typedef struct {
    const char *path;
    TextList entries;
    long first;
} Group;

typedef struct {
    AssaySuite *suite;
    Roster roster;
    /* For one submission: its path or else its sources, and its report. */
    const char *name;
    bool is_path;
    const AssaySource *sources;
    int source_count;
    AssayReport *report;
    /* For a class. */
    const char *const *paths;
    int path_count;
    const AssayReceiver *receiver;
    Arena arena, scratch;
    LIST(Group) groups;
    int current;
    bool is_graded;
} Grading;

static ReadOptions options_for(const Grading *grading, Arena *arena) { return (ReadOptions){.arena = arena, .largest = LARGEST_SUBMISSION, .encoding = grading->suite->options.encoding}; }

static void run_roster(void *state) {
    Grading *grading = state;
    Process workers[MOST_WORKERS];
    int jobs = grading->suite->options.jobs, count = grading->roster.count < jobs ? (int)grading->roster.count : jobs;
    suite_borrow_workers(grading->suite, workers, count);
    grading->is_graded = grade_class(grading->suite->suite, &grading->roster, workers, count);
    suite_return_workers(grading->suite, workers, count);
}

static void apply_audience(const Grading *grading, Report *report, Arena *arena) {
    if (grading->suite->options.audience == ASSAY_STUDENT) report_for_student(arena, report, false);
}

/* ---- One submission */

static Submission read_one(void *state, long index, Arena *arena) {
    const Grading *grading = state;
    (void)index;
    if (!grading->is_path) return submission_of_sources(grading->name, grading->sources, grading->source_count, options_for(grading, arena));
    Submission submission = {.name = arena_copy(arena, grading->name, strlen(grading->name))};
    submission_add_path(&submission, submission.name, options_for(grading, arena));
    return submission;
}

static bool keep_report(void *state, Report *report, Arena *arena) {
    Grading *grading = state;
    apply_audience(grading, report, arena);
    grading->report->report = *report;
    grading->report->own_arena = *arena;
    *arena = (Arena){0};
    return true;
}

static AssayReport *grade_one(Grading grading) {
    grading.roster = (Roster){.count = 1, .read = read_one, .deliver = keep_report, .state = &grading};
    grading.report = report_new(grading.suite);
    if (grading.report && run_guarded(run_roster, &grading) && grading.is_graded) return grading.report;
    assay_report_free(grading.report);
    return NULL;
}

AssayReport *assay_grade_path(AssaySuite *suite, const char *path) { return grade_one((Grading){.suite = suite, .name = path, .is_path = true}); }

AssayReport *assay_grade_sources(AssaySuite *suite, const char *name, const AssaySource *sources, int count) {
    return grade_one((Grading){.suite = suite, .name = name, .sources = sources, .source_count = count});
}

/* ---- A class */

static Submission read_next(void *state, long index, Arena *arena) {
    Grading *grading = state;
    while (grading->current + 1 < grading->groups.count && grading->groups.items[grading->current + 1].first <= index) grading->current++;
    const Group *group = &grading->groups.items[grading->current];
    Submission submission = {.name = group->entries.count ? path_join(arena, group->path, group->entries.items[index - group->first]) : group->path};
    ReadOptions options = options_for(grading, arena);
    options.refuses_pipes = group->entries.count > 0;
    submission_add_path(&submission, submission.name, options);
    return submission;
}

/* One arena for the texts of all the reports stays in the processor's cache. */
static bool lend_report(void *state, Report *report, Arena *arena) {
    Grading *grading = state;
    apply_audience(grading, report, arena);
    arena_reset(&grading->scratch);
    return grading->receiver->receive(grading->receiver->state, &(AssayReport){.report = *report, .arena = &grading->scratch});
}

static void pause_receiver(void *state) {
    const AssayReceiver *receiver = ((Grading *)state)->receiver;
    if (receiver->pause) receiver->pause(receiver->state);
}

/* Returns what is wrong with the path, or NULL. */
static const char *add_group(Grading *grading, const char *path, Arena *for_problem) {
    Group group = {.path = path, .first = grading->roster.count};
    struct stat status;
    if (stat(path, &status) != 0 || (S_ISDIR(status.st_mode) && !list_folder(&grading->arena, path, &group.entries))) return arena_format(for_problem, "%m");
    if (S_ISDIR(status.st_mode) && !group.entries.count) return "this folder holds no submissions";
    grading->roster.count += group.entries.count ? group.entries.count : 1;
    PUSH(&grading->arena, grading->groups, group);
    return NULL;
}

static void run_class(void *state) {
    Grading *grading = state;
    AssayReport *failure = grading->report;
    for (int index = 0; index < grading->path_count; index++) {
        const char *path = grading->paths[index], *problem = add_group(grading, path, failure->arena);
        if (!problem) continue;
        failure->report = (Report){.submission = arena_copy(failure->arena, path, strlen(path)), .status = STATUS_ERROR};
        PUSH(failure->arena, failure->report.problems, ((Problem){.message = problem}));
        return;
    }
    run_roster(grading);
}

int assay_grade_class(AssaySuite *suite, const char *const *paths, int count, const AssayReceiver *receiver, AssayReport **failure) {
    Grading grading = {.suite = suite, .paths = paths, .path_count = count, .receiver = receiver, .report = report_new(suite)};
    grading.roster = (Roster){.read = read_next, .deliver = lend_report, .pause = pause_receiver, .state = &grading};
    bool has_problem = grading.report && run_guarded(run_class, &grading) && grading.report->report.problems.count;
    arena_release(&grading.arena);
    arena_release(&grading.scratch);
    if (failure) *failure = has_problem ? grading.report : NULL;
    if (!failure || !has_problem) assay_report_free(grading.report);
    return grading.is_graded;
}
