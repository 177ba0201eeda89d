/* This finds, once a job, the bugs of each class that has `@GradeTests`, and lists its branches. The bugs are
 * its `@Incorrect` ways or, with none, those of its mutants that a duel tells from the reference. So some
 * test can catch each mutant. The duels do without the solver, and the bugs therefore depend on the reference
 * alone. */
#include "harness/judge/explore/bugs.h"

#include "harness/judge/explore/edits.h"
#include "harness/judge/explore/explore.h"
#include "harness/protocol/inspection.h"

#include <stdlib.h>

/* The effort is a percentage of a duel's budget, for each mutant. */
enum { MOST_MUTANTS = 200, MUTANT_EFFORT = 5, LONGEST_QUOTED = 40 };

typedef struct {
    Arena *arena;
    Process *worker;
    const Submission *reference;
    Suite *suite;
    const TestSpecification *test;
    BugHunt *hunt;
    Report *failure;
} Planning;

static Location location_of(const Planning *planning, Origin origin) {
    return run_location(&planning->suite->approaches.items[0].run, origin, 0);
}

static void refuse(Planning *planning, Status status, Origin origin, const char *message, const char *hint) {
    planning->failure->status = status;
    PUSH(planning->arena, planning->failure->problems,
         ((Problem){location_of(planning, origin), message, hint}));
}

static bool is_refused(const Planning *planning) { return planning->failure->status != STATUS_PASSED; }

static Outcome ask_about(Planning *planning, SourceFileList files, RequestKind kind) {
    Assignment assignment = {.files = files};
    return process_ask(
        planning->worker, planning->arena,
        &(Request){.kind = kind, .assignments = {&assignment, 1, 1}, .provided = planning->suite->provided});
}

static void refuse_unless_passed(Planning *planning, Outcome outcome, Origin origin, const char *what) {
    if (outcome.status != STATUS_PASSED)
        refuse(planning, outcome.status, origin,
               arena_format(planning->arena, "%s: %s", what,
                            outcome.findings.count ? outcome.findings.items[0].message : WORKER_CRASHED),
               NULL);
}

static void add_ways(Planning *planning) {
    FOR_EACH (way, planning->test->graded.ways) {
        Bug bug = {way.name, edited_files(planning->arena, planning->reference->files, way.edits)};
        refuse_unless_passed(
            planning, ask_about(planning, bug.files, REQUEST_STUDENT_TESTS), way.name.place,
            arena_format(planning->arena, "`%s` cannot take the place of what it stands for", way.name.text));
        PUSH(planning->arena, planning->hunt->bugs, bug);
    }
}

/* ---- Branches */

/* The suite that is sent has only this class's test, so what is reached is all that a caller could use. */
static Outcome inspect_solution(Planning *planning) {
    Suite alone = *planning->suite;
    TestedMethod method = alone.plan.methods.items[first_case_of(&alone.plan, planning->hunt->test)->method];
    method.checks.metrics = 1U << METRIC_RESULT;
    alone.plan.methods.items = &method;
    alone.plan.methods.count = 1;
    alone.plan.junit_files.count = alone.sent_case_count = 0;
    Buffer message = suite_message(&alone, planning->arena, false);
    process_tell(planning->worker, planning->arena, &message);
    planning->worker->knows_suite = false;
    return ask_about(planning, planning->hunt->solution, REQUEST_INSPECT);
}

static int by_method(const void *first, const void *second) {
    const Branch *one = first, *other = second;
    int order = strcmp(one->method, other->method);
    if (!order) order = one->origin.span.start - other->origin.span.start;
    if (!order) order = one->origin.span.end - other->origin.span.end;
    return order ? order : one->outcome - other->outcome;
}

static const char *name_for_students(Arena *arena, const char *method) {
    const char *dot = strrchr(method, '.'), *start = dot;
    while (start > method && start[-1] != '.' && start[-1] != '$') start--;
    bool is_named = dot[1] != '<' && strcmp(dot + 1, "lambda") != 0;
    return is_named ? start
                    : arena_format(arena, "the %s of %.*s", dot[1] == '<' ? "set-up" : "lambdas",
                                   (int)(dot - start), start);
}

static void list_branches(Planning *planning, const Inspection *inspection, Outcome outcome) {
    BugHunt *hunt = planning->hunt;
    Run run = {.arena = planning->arena, .outcome = outcome};
    for (int index = 1; index < run_site_count(&run); index++) {
        SiteRecord site = run_site(&run, index);
        if (site.kind != SITE_BRANCH || !origin_lies_within(site.origin, planning->test->graded.place) ||
            is_never_taken(inspection, site.origin, site.outcome))
            continue;
        PUSH(planning->arena, hunt->branches,
             ((Branch){site.origin, site.outcome,
                       name_for_students(planning->arena, run_text(&run, site.method))}));
    }
    if (hunt->branches.count)
        qsort(hunt->branches.items, (size_t)hunt->branches.count, sizeof(Branch), by_method);
    int kept = 0;
    FOR_EACH (branch, hunt->branches)
        if (!kept || by_method(&hunt->branches.items[kept - 1], &branch))
            hunt->branches.items[kept++] = branch;
    hunt->branches.count = kept;
}

/* ---- Mutants */

typedef struct {
    Planning *planning;
    const Inspection *inspection;
    Helpers *helpers;
    Arena scratch;
} Sifting;

/* A mutant within a static method is duelled on that method alone, and any other on every probe. */
static bool can_be_told(Sifting *sifting, Passage edit) {
    Planning *planning = sifting->planning;
    PassageList probes = planning->test->graded.probes;
    for (int index = 0; index < probes.count; index++)
        if (origin_lies_within(edit.place, probes.items[index].place))
            probes = (PassageList){&probes.items[index], 1, 1};
    FOR_EACH (probe, probes) {
        arena_reset(&sifting->scratch);
        Submission mutant = *planning->reference;
        mutant.files = edited_files(&sifting->scratch, planning->hunt->solution, (PassageList){&edit, 1, 1});
        Exploration found = explore(sifting->helpers, &sifting->scratch,
                                    &(Question){.secret = planning->reference,
                                                .attempt = &mutant,
                                                .method = probe.text,
                                                .effort = MUTANT_EFFORT,
                                                .unseen_fields = planning->test->graded.unseen_fields,
                                                .distrusts_chance = true,
                                                .is_gentle = true,
                                                .skips_solver = true,
                                                .is_one_of_many = true,
                                                .wants_one_row = true,
                                                .takes_any_size = true});
        if (found.failure.status == STATUS_ERROR)
            refuse(planning, STATUS_ERROR, planning->test->origin,
                   arena_text(planning->arena, found.failure.problems.items[0].message), NULL);
        if (found.verdict == VERDICT_DIFFERENT) return true;
        if (is_refused(planning) || (found.blames_attempt && found.failure.status == STATUS_COMPILE_ERROR))
            break;
    }
    return false;
}

static const char *name_of_mutant(const Planning *planning, const Mutation *mutation) {
    const Source *source = location_of(planning, mutation->origin).source;
    const char *text = mutation->replacement + strspn(mutation->replacement, " ");
    int size = (int)strlen(text);
    return arena_format(planning->arena, "`%s` as `%s`",
                        source_excerpt(planning->arena, source, mutation->edit, LONGEST_QUOTED),
                        source_excerpt(planning->arena, &(Source){.text = text, .size = size},
                                       (Span){0, size}, LONGEST_QUOTED));
}

/* Beyond the limit, the mutants that are tried lie evenly through the class. */
static void sift_mutants(void *state) {
    Sifting *sifting = state;
    Planning *planning = sifting->planning;
    LIST(Mutation) own = {0};
    FOR_EACH (mutation, sifting->inspection->mutations)
        if (origin_lies_within(mutation.origin, planning->test->graded.place))
            PUSH(planning->arena, own, mutation);
    long tried = own.count < MOST_MUTANTS ? own.count : MOST_MUTANTS;
    for (long index = 0; index < tried && !is_refused(planning); index++) {
        const Mutation *mutation = &own.items[index * own.count / tried];
        Passage edit = {{mutation->origin.file, mutation->edit}, mutation->replacement};
        if (can_be_told(sifting, edit))
            PUSH(
                planning->arena, planning->hunt->bugs,
                ((Bug){{edit.place, name_of_mutant(planning, mutation)},
                       edited_files(planning->arena, planning->hunt->solution, (PassageList){&edit, 1, 1})}));
    }
}

static void add_mutants(Planning *planning, const Inspection *inspection) {
    Sifting sifting = {planning, inspection, helpers_new(), {0}};
    bool is_finished = sifting.helpers && arena_attempt(sift_mutants, &sifting);
    helpers_free(sifting.helpers);
    arena_release(&sifting.scratch);
    if (!is_finished) refuse(planning, STATUS_ERROR, planning->test->origin, NO_MEMORY, NULL);
    if (!planning->hunt->bugs.count && !is_refused(planning))
        refuse(planning, STATUS_COMPILE_ERROR, planning->test->origin,
               "assay can tell no mutant of this class from the class itself, so there is no bug to catch",
               "write the bugs yourself, each with `@Incorrect`");
}

static void plan_hunt(Planning *planning) {
    const TestSpecification *test = planning->test;
    planning->hunt->solution =
        edited_files(planning->arena, planning->reference->files, test->graded.versions);
    Outcome outcome = inspect_solution(planning);
    refuse_unless_passed(planning, outcome, test->origin,
                         "students' tests need the reference without its alternatives and incorrect ways");
    if (is_refused(planning)) return;
    Inspection inspection = {0};
    wire_inspection(&(Wire){.arena = planning->arena, .input = outcome.record}, &inspection);
    list_branches(planning, &inspection, outcome);
    if (test->graded.ways.count)
        add_ways(planning);
    else
        add_mutants(planning, &inspection);
}

bool plan_bug_hunts(Arena *arena, Process *worker, const Submission *reference, Suite *suite,
                    Report *failure) {
    const SuitePlan *plan = &suite->plan;
    for (int test = 0; test < plan->tests.count; test++) {
        if (!grades_tests(&plan->methods.items[first_case_of(plan, test)->method])) continue;
        Planning planning = {arena,  worker, reference, suite, &plan->tests.items[test], NEW(arena, BugHunt),
                             failure};
        planning.hunt->test = test;
        plan_hunt(&planning);
        if (is_refused(&planning)) return false;
        PUSH(arena, suite->hunts, planning.hunt);
    }
    return true;
}
