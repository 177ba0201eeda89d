/* `assay check` and `assay grade`. */
#include "harness/cli/cli.h"

#include "harness/grade/class.h"

#include <sys/stat.h>

/* One argument: a submission, or a folder of them. */
typedef struct {
    const char *path;
    TextList entries;
    long first;
} Group;

typedef struct {
    const Options *options;
    LIST(Group) groups;
    int current;
    long count;
    /* For one report's text. */
    Arena scratch;
    Page blank_page;
    Summary summary;
    Status last_status;
    bool is_class;
} Grading;

static Submission read_submission(void *state, long index, Arena *arena) {
    Grading *grading = state;
    while (grading->current + 1 < grading->groups.count && grading->groups.items[grading->current + 1].first <= index) grading->current++;
    const Group *group = &grading->groups.items[grading->current];
    Submission submission = {.name = group->entries.count ? path_join(arena, group->path, group->entries.items[index - group->first]) : group->path};
    submission_add_path(&submission, submission.name, (ReadOptions){arena, LARGEST_SUBMISSION, grading->options->encoding, group->entries.count > 0});
    return submission;
}

static bool deliver(void *state, const Report *report) {
    Grading *grading = state;
    Page page = grading->blank_page;
    arena_reset(&grading->scratch);
    summary_add(&grading->summary, report);
    grading->last_status = report->status;
    if (grading->options->is_json) write_json(&page, report);
    else if (grading->is_class) write_report_line(&page, report);
    else write_checks(&page, report);
    if (!grading->is_class) print_problems(&grading->scratch, report);
    return page_print(&page, stdout);
}

static void flush_reports(void *state) {
    (void)state;
    fflush(stdout);
}

static int add_group(Grading *grading, const char *path) {
    Group group = {.path = path, .first = grading->count};
    struct stat status;
    if (stat(path, &status) != 0) return complain("%s: %m", path);
    if (grading->is_class && S_ISDIR(status.st_mode)) {
        if (!list_folder(grading->options->arena, path, &group.entries)) return complain("%s: %m", path);
        if (!group.entries.count) return complain("%s holds no submissions", path);
    }
    grading->count += group.entries.count ? group.entries.count : 1;
    PUSH(grading->options->arena, grading->groups, group);
    return 0;
}

/* The workers start while the reference runs. Returns 0, or the exit status for a reference that cannot be used. */
static int grade_all(Grading *grading) {
    const Options *options = grading->options;
    int count = grading->count < options->jobs ? (int)grading->count : options->jobs;
    Process *workers = NEW_ARRAY(options->arena, Process, count + 1);
    for (int index = count; index >= 0; index--) process_start(&workers[index], options->arena, false);
    Submission reference = {.name = options->paths[0]};
    submission_add_path(&reference, reference.name, (ReadOptions){.arena = options->arena, .largest = LARGEST_REFERENCE});
    Report failure;
    const Suite *suite = suite_load(options->arena, &workers[count], &reference, options->method, &failure);
    if (suite) grade_class(suite, &(Roster){grading->count, read_submission, deliver, flush_reports, grading}, workers, count);
    else print_problems(options->arena, &failure);
    for (int index = 0; index <= count; index++) process_dismiss(&workers[index]);
    for (int index = 0; index <= count; index++) process_stop(&workers[index]);
    arena_release(&grading->scratch);
    return suite ? 0 : failure.status == STATUS_COMPILE_ERROR ? EXIT_WRONG_CALL : EXIT_NOT_JUDGED;
}

static int grade_paths(Grading *grading) {
    const Options *options = grading->options;
    grading->blank_page = page_for(stdout, &grading->scratch);
    grading->summary.arena = options->arena;
    for (int index = 1; index < options->path_count; index++)
        if (add_group(grading, options->paths[index])) return EXIT_WRONG_CALL;
    return grade_all(grading);
}

int command_check(const Options *options) {
    Grading grading = {.options = options};
    int status = grade_paths(&grading);
    return status ? status : (int)exit_status_for(grading.last_status);
}

int command_grade(const Options *options) {
    Grading grading = {.options = options, .is_class = true};
    int status = grade_paths(&grading);
    if (status) return status;
    Page page = page_for(stdout, options->arena);
    if (!options->is_json) write_summary(&page, &grading.summary);
    page_print(&page, stdout);
    return grading.summary.for_a_person.count ? EXIT_NOT_JUDGED : EXIT_ALL_PASSED;
}
