/* This grades exercises through libassay, in the student's view unless a teacher looks. Loading a suite means
 * running its reference, so recently used suites are kept, under their tasks' goals. A suite is taken out of
 * that cache while it is in use, and its workers are stopped before it goes back, so no worker sees two jobs.
 */
#include "harness/serve/serve.h"

#include "grammar/support/scanner.h"
#include "grammar/support/text.h"
#include "harness/api/handles.h"
#include "harness/host/allowance.h"
#include "harness/judge/report/quoting.h"

enum { KEPT_SUITES = 32, LONGEST_FILE_NAME = 255 };

typedef struct {
    char key[2 * GOAL_BYTES];
    AssaySuite *suite;
} Kept;

/* The most recently used is first. */
static Kept kept[KEPT_SUITES];
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

typedef struct ExerciseGrading {
    const Task *task;
    void (*use)(struct ExerciseGrading *grading, Arena *arena, AssaySuite *suite);
    const SourceFileList *submissions;
    int count, jobs;
    long test;
    bool is_for_teacher;
    /* One for each submission, and how many of them have been made. */
    Judgement *judgements;
    int graded;
    /* Whether the reference has loaded. */
    bool is_loaded;
    Arena *arena;
    ExerciseFacts facts;
    const char *name, *arguments, *method;
    /* Why the reference cannot be used, for the operator only. */
    const char *problems;
} ExerciseGrading;

static AssaySuite *take_suite(const char *key) {
    AssaySuite *suite = NULL;
    pthread_mutex_lock(&lock);
    for (Kept *entry = kept; entry < kept + KEPT_SUITES && !suite; entry++) {
        if (strcmp(entry->key, key) != 0) continue;
        suite = entry->suite;
        memmove(entry, entry + 1, (size_t)(kept + KEPT_SUITES - 1 - entry) * sizeof *entry);
        kept[KEPT_SUITES - 1] = (Kept){0};
    }
    pthread_mutex_unlock(&lock);
    return suite;
}

/* Each maps some 16 MB, and together they get an eighth of the address space. */
static int most_kept(void) {
    long fitting = host_address_space().bytes / 8 / (16 << 20);
    return fitting < 1 ? 1 : fitting < KEPT_SUITES ? (int)fitting : KEPT_SUITES;
}

static void keep_suite(const char *key, AssaySuite *suite) {
    int last = most_kept() - 1;
    while (suite->idle_count) process_stop(&suite->idle[--suite->idle_count]);
    process_stop(&suite->reference_worker);
    pthread_mutex_lock(&lock);
    AssaySuite *oldest = kept[last].suite;
    memmove(kept + 1, kept, (size_t)last * sizeof *kept);
    kept->suite = suite;
    snprintf(kept->key, sizeof kept->key, "%s", key);
    pthread_mutex_unlock(&lock);
    assay_suite_free(oldest);
}

void forget_suites(void) {
    for (int index = 0; index < KEPT_SUITES; index++) assay_suite_free(kept[index].suite);
}

static AssaySuite *load_reference(ExerciseGrading *grading, Arena *arena) {
    LIST(AssaySource) sources = {0};
    FOR_EACH (file, files_of_reference(arena, grading->task->secret))
        PUSH(arena, sources, ((AssaySource){file.name, file.text.bytes, file.text.size}));
    AssayReport *failure = NULL;
    AssaySuite *suite = assay_suite_load_sources(
        sources.items, sources.count, &(AssayOptions){.method = grading->task->method, .jobs = 1}, &failure);
    if (failure) grading->problems = arena_text(arena, assay_report_text(failure, ASSAY_DIAGNOSTICS, false));
    assay_report_free(failure);
    return suite;
}

static void use_suite(Helpers *helpers, Arena *arena, void *state) {
    (void)helpers;
    ExerciseGrading *grading = state;
    const char *key = task_goal(arena, grading->task);
    AssaySuite *suite = take_suite(key);
    if (!suite) suite = load_reference(grading, arena);
    if (!suite) return;
    grading->is_loaded = true;
    grading->use(grading, arena, suite);
    keep_suite(key, suite);
}

static Judgement judgement_of_report(Arena *arena, const Report *report, const char *result) {
    Judgement judgement =
        report->status > STATUS_FAILED
            ? judgement_of_failure(arena, report)
            : (Judgement){.outcome = status_name(report->status),
                          .summary = arena_format(arena, "%s of %s points", points_text(arena, report->score),
                                                  points_text(arena, report->max_score)),
                          .is_won = report->status == STATUS_PASSED};
    judgement.result = result;
    judgement.has_score = has_score(report);
    judgement.score = report->score;
    judgement.max_score = report->max_score;
    return judgement;
}

/* The report is only lent, so only what is stored of it goes to the call's arena. */
static int keep_judgement(void *state, AssayReport *graded) {
    ExerciseGrading *grading = state;
    Report report = graded->report;
    if (!grading->is_for_teacher) report_for_student(graded->arena, &report, false);
    Page page = {.text = {.arena = graded->arena}};
    write_json(&page, &report);
    grading->judgements[grading->graded++] =
        judgement_of_report(grading->arena, &report, arena_text(grading->arena, buffer_text(&page.text)));
    return true;
}

static void grade_files(ExerciseGrading *grading, Arena *arena, AssaySuite *suite) {
    grading->arena = arena;
    suite->options.jobs = grading->jobs;
    grade_texts(suite, "submission", grading->submissions, grading->count,
                &(AssayReceiver){.receive = keep_judgement, .state = grading});
}

static void grade_in_lane(ApiCall *call, Lane lane, ExerciseGrading grading) {
    grading.use = grade_files;
    queue_run(call, lane, use_suite, &grading);
    if (grading.problems)
        fprintf(stderr, "assay: the exercise %s cannot be graded:\n%s", grading.task->id, grading.problems);
    if (grading.graded < grading.count)
        refuse(call, grading.problems && !call->connection ? MHD_HTTP_CONFLICT : MHD_HTTP_SERVICE_UNAVAILABLE,
               "This exercise cannot be graded now. The server's log says why.");
}

static Judgement grade_one(ApiCall *call, const Task *task, SourceFileList files, bool is_for_teacher) {
    Judgement judgement;
    grade_in_lane(call, LANE_QUICK,
                  (ExerciseGrading){task, .submissions = &files, .count = 1, .jobs = 1,
                                    .is_for_teacher = is_for_teacher, .judgements = &judgement});
    return judgement;
}

Judgement grade_exercise(ApiCall *call, const Task *task, SourceFileList files) {
    return grade_one(call, task, files, false);
}

Judgement review_exercise(ApiCall *call, const Task *task, const char *code) {
    return grade_one(call, task, files_of_code(call->arena, code, PLAYERS_FILE), true);
}

void grade_exercises(ApiCall *call, const Task *task, const SourceFileList *submissions, int count,
                     Judgement *judgements) {
    int jobs = call->settings->jobs < MOST_WORKERS ? call->settings->jobs : MOST_WORKERS;
    grade_in_lane(call, LANE_CLASSES,
                  (ExerciseGrading){task, .submissions = submissions, .count = count, .jobs = jobs,
                                    .judgements = judgements});
}

static bool is_junit_test(const SuitePlan *plan, const TestSpecification *test) {
    return test->case_count && plan->cases.items[test->first_case].kind == CASE_JUNIT;
}

static int end_of_method(Arena *arena, const Source *source, Span name) {
    Scanner scanner;
    scanner_start(&scanner, arena, source->text, (Span){name.start, source->size});
    int depth = 0;
    for (LexemeKind kind; (kind = scanner_next(&scanner));) {
        if (kind != LEXEME_SYMBOL) continue;
        depth += source->text[scanner.span.start] == '{';
        if (source->text[scanner.span.start] == '}' && --depth <= 0) return scanner.span.end;
    }
    return source->size;
}

/* "" if the test is not written in one of the reference's own files. */
static const char *test_text(Arena *arena, const AssaySuite *suite, const TestSpecification *test) {
    SourceFileList files = suite->suite->approaches.items[0].run.files;
    if (test->origin.file < 0 || test->origin.file >= files.count) return "";
    Bytes text = files.items[test->origin.file].text;
    const Source *source = source_new(arena, "", text.bytes, (int)text.size);
    Span span = test->origin.span;
    if (is_junit_test(&suite->suite->plan, test)) span.end = end_of_method(arena, source, span);
    return arena_copy(arena, source->text + span.start, (size_t)(span.end - span.start));
}

static void find_arguments(ExerciseGrading *grading, Arena *arena, AssaySuite *suite) {
    const SuitePlan *plan = &suite->suite->plan;
    const TestSpecification *test =
        grading->test < plan->tests.count ? &plan->tests.items[grading->test] : NULL;
    if (!test || (test->is_hidden && !grading->is_for_teacher)) return;
    grading->name = arena_text(arena, suite->suite->names[grading->test]);
    if (plan->cases.items[test->first_case].kind != CASE_CALL) return;
    const char *annotation = test_text(arena, suite, test), *first = strchr(annotation, '('),
               *last = strrchr(annotation, ')');
    if (!starts_with(annotation, "@Test")) return;
    grading->arguments = first && last ? arena_copy(arena, first + 1, (size_t)(last - first - 1)) : "";
    grading->method =
        arena_text(arena, plan->methods.items[plan->cases.items[test->first_case].method].signature);
}

static void find_facts(ExerciseGrading *grading, Arena *arena, AssaySuite *suite) {
    ExerciseFacts *facts = &grading->facts;
    const SuitePlan *plan = &suite->suite->plan;
    facts->full_score = suite->suite->total_points;
    FOR_EACH (test, plan->tests) {
        const char *text = test_text(arena, suite, &test);
        bool is_secret =
            is_junit_test(plan, &test) ? test.is_hidden && *text : *text == '@' && strchr(text, '(');
        if (is_secret) PUSH(arena, facts->tests, text);
    }
}

ExerciseFacts check_reference(ApiCall *call, const Task *task) {
    ExerciseGrading grading = {.task = task, .use = find_facts};
    queue_run(call, LANE_QUICK, use_suite, &grading);
    if (grading.problems)
        refuse(call, MHD_HTTP_UNPROCESSABLE_CONTENT, "The reference cannot be used.\n%.*s",
               (int)strlen(grading.problems) - 1, grading.problems);
    if (!grading.is_loaded) refuse(call, MHD_HTTP_SERVICE_UNAVAILABLE, "The server is out of memory.");
    return grading.facts;
}

const char *test_arguments(ApiCall *call, const Task *task, long index, const char *name,
                           const char **method) {
    ExerciseGrading grading = {
        .task = task,
        .use = find_arguments,
        .test = index,
        .is_for_teacher = SQL_ROW(call, "SELECT 1 FROM visible_courses WHERE id = ?1 AND role = 'teacher'",
                                  TEXT(task->course))};
    queue_run(call, LANE_QUICK, use_suite, &grading);
    if (name && !is_same_text(name, grading.name))
        refuse(call, MHD_HTTP_UNPROCESSABLE_CONTENT,
               "The tests have changed since this page was opened. Reload it to see the new results.");
    if (!grading.arguments)
        refuse(call, MHD_HTTP_UNPROCESSABLE_CONTENT, "This test has no single call to draw.");
    *method = grading.method;
    return grading.arguments;
}

void grade_submission(ApiCall *call) {
    Task task = find_task(call, required_text(call, "task", LONGEST_ID));
    require_teacher(call, task.course);
    if (task.kind != TASK_EXERCISE) refuse(call, MHD_HTTP_BAD_REQUEST, "That task is not an exercise.");
    SourceFileList files = {0};
    bool is_sound = true;
    FOR_EACH (field, call->fields) {
        if (!field.parent || strcmp(field.parent, "files") != 0) continue;
        is_sound = is_sound && field.kind == FIELD_TEXT && strlen(field.name) <= LONGEST_FILE_NAME;
        if (is_sound) PUSH(call->arena, files, ((SourceFile){field.name, bytes_of(field.text)}));
    }
    if (!is_sound || !files.count)
        refuse(call, MHD_HTTP_BAD_REQUEST, "`files` must be an object from file names to their text.");
    call->is_for_class = true;
    call->answer = grade_exercise(call, &task, files).result;
}
