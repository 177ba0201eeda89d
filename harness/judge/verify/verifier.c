/* The steps of a verification share these functions. One adds a remark and keeps track of the gravest. The
 * others grade versions of the reference through the same pipeline as a class, on the suite or on a copy that
 * a step has changed, and so first send that suite to the workers. */
#include "harness/judge/verify/verifier.h"

#define AS_REMARK_INFO(name, text, aspect, gravity) {text, ASPECT_##aspect, GRAVITY_##gravity},
const RemarkInfo remark_info[] = {REMARKS(AS_REMARK_INFO)};

const char *const score_names[] = {"line", "decision", "condition", "mutation"};

void worker_pool_stop(WorkerPool *worker_pool) {
    for (int index = 0; index < worker_pool->worker_count; index++)
        process_stop(&worker_pool->workers[index]);
}

void worker_pool_end(WorkerPool *worker_pool) {
    worker_pool_stop(worker_pool);
    if (worker_pool->helpers) helpers_free(worker_pool->helpers);
}

void verifier_release(Verifier *verifier) {
    FOR_EACH (taken, verifier->taken) arena_release(&taken);
    verifier->taken.count = 0;
}

Problem *remark(Verifier *verifier, RemarkKind kind, Location location, const char *format, ...) {
    Verification *found = &verifier->found;
    if (verifier->wishes->allowed >> kind & 1) return NEW(verifier->arena, Problem);
    va_list arguments;
    va_start(arguments, format);
    Remark added = {kind,
                    remark_info[kind].gravity,
                    {location, arena_format_list(verifier->arena, format, arguments), NULL}};
    va_end(arguments);
    if (!added.gravity && verifier->wishes->is_strict) added.gravity = GRAVITY_FAILED;
    if (added.gravity > found->gravity) found->gravity = added.gravity;
    PUSH(verifier->arena, found->remarks, added);
    return &LAST(found->remarks).problem;
}

void remark_on_failure(Verifier *verifier, const Report *report) {
    FOR_EACH (problem, report->problems)
        remark(verifier, has_score(report) ? REMARK_BROKEN : REMARK_NOT_JUDGED, problem.location, "%s%s",
               report->status == STATUS_UNSUPPORTED ? "unsupported: " : "", problem.message)
            ->hint = problem.hint;
}

Location location_in_reference(const Verifier *verifier, Origin origin) {
    return run_location(&verifier->suite->approaches.items[0].run, origin, 0);
}

Suite suite_copy(Verifier *verifier) {
    Suite copy = *verifier->suite;
    SuitePlan *plan = &copy.plan;
    copy.has_searches = false;
    plan->cases.items = (TestCase *)arena_copy(verifier->arena, plan->cases.items,
                                               (size_t)plan->cases.count * sizeof(TestCase));
    plan->methods.items = (TestedMethod *)arena_copy(verifier->arena, plan->methods.items,
                                                     (size_t)plan->methods.count * sizeof(TestedMethod));
    return copy;
}

void remark_on_shortage(Verifier *verifier, const Report *report) {
    if (report->shortage && verifier->found.gravity != GRAVITY_NOT_JUDGED)
        remark(verifier, REMARK_NOT_JUDGED, (Location){0}, "%s",
               describe_shortage(verifier->arena, report->shortage));
}

void grade_versions(Verifier *verifier, Suite suite, const SubmissionStream *stream) {
    WorkerPool *worker_pool = verifier->worker_pool;
    int count = stream->count < worker_pool->worker_count ? (int)stream->count : worker_pool->worker_count;
    if (!count) return;
    suite.message = suite_message(&suite, verifier->arena, true);
    for (int index = 0; index < count; index++) worker_pool->workers[index].knows_suite = false;
    if (!grade_class(&suite, stream, worker_pool->workers, count))
        remark(verifier, REMARK_NOT_JUDGED, (Location){0}, NO_MEMORY);
}

typedef struct {
    Submission version;
    Report report;
    Arena arena;
} Single;

static Submission read_single(void *state, long index, Arena *arena) {
    (void)index, (void)arena;
    return ((Single *)state)->version;
}

static bool keep_single(void *state, Report *report, Arena *arena) {
    Single *single = state;
    single->report = *report;
    /* A version that needs a person is not judged at all here. */
    if (!has_score(report)) single->report.tests.count = 0;
    single->arena = *arena;
    *arena = (Arena){0};
    return true;
}

Report grade_version(Verifier *verifier, Suite suite, Submission version) {
    Single single = {.version = version, .report = {.status = STATUS_ERROR}};
    grade_versions(
        verifier, suite,
        &(SubmissionStream){.count = 1, .read = read_single, .deliver = keep_single, .state = &single});
    PUSH(verifier->arena, verifier->taken, single.arena);
    remark_on_shortage(verifier, &single.report);
    return single.report;
}

Outcome ask_about_reference(Verifier *verifier, Suite suite, RequestKind kind) {
    Process *worker = &verifier->worker_pool->workers[0];
    Buffer message = suite_message(&suite, verifier->arena, true);
    Assignment assignment = {.files = verifier->reference.files};
    process_tell(worker, verifier->arena, &message);
    return process_ask(
        worker, verifier->arena,
        &(Request){.kind = kind, .assignments = {&assignment, 1, 1}, .provided = suite.provided});
}
