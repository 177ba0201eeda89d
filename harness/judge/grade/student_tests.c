/* The last stage of grading under `@GradeTests`. It turns what a student's tests caught into the result of
 * that test. A student learns how many bugs were caught, which tests were set aside, and how many branches of
 * each method were never reached. Whatever quotes the reference is only for the instructor. The submissions
 * of a batch are shared among threads, each with a worker of its own. */
#include "harness/judge/grade/student_tests.h"

#include "grammar/support/text.h"
#include "harness/judge/grade/threads.h"

#include <stdatomic.h>

enum { MOST_NAMED_SETBACKS = 20, LONGEST_QUOTED = 60 };

typedef struct {
    const Suite *suite;
    CandidateList candidates;
    atomic_int next;
    atomic_bool lacks_memory;
} Queue;

struct Hunter {
    Queue *queue;
    Process worker;
    /* Candidates share an arena, so each thread but the first keeps its results in `kept`, until the next
     * batch. */
    Arena scratch, kept;
    bool is_first;
};

/* ---- Feedback */

static void name_setbacks(Arena *arena, const Catch *found, Check *check) {
    for (int index = 0; index < found->setbacks.count && index < MOST_NAMED_SETBACKS; index++) {
        const Setback *setback = &found->setbacks.items[index];
        Location place = setback->problem.location;
        const char *line =
            place.file ? arena_format(arena, "line %d of %s", place.line, path_base(place.file)) : "a file";
        PUSH(arena, check->details,
             setback->test ? arena_format(arena, "Set aside: %s (%s), since %s.", setback->test, line,
                                          setback->problem.message)
                           : arena_format(arena, "Set aside: the code at %s, since %s.", line,
                                          setback->problem.message));
    }
    if (found->setbacks.count > MOST_NAMED_SETBACKS)
        PUSH(arena, check->details,
             arena_format(arena, "Set aside: %d more.", found->setbacks.count - MOST_NAMED_SETBACKS));
}

static void count_unreached(Arena *arena, const BugHunt *hunt, const Catch *found, Check *check) {
    const Branch *branches = hunt->branches.items;
    for (int first = 0, end = 0; first < hunt->branches.count; first = end) {
        int unreached = 0;
        for (; end < hunt->branches.count && strcmp(branches[end].method, branches[first].method) == 0; end++)
            unreached += !found->is_reached[end];
        if (unreached)
            PUSH(arena, check->details,
                 arena_format(arena, "Never reached: %d of the %d branches in %s.", unreached, end - first,
                              branches[first].method));
    }
}

static const char *describe_branch(Arena *arena, const Branch *branch, Location place) {
    const char *code = source_excerpt(arena, place.source, place.span, LONGEST_QUOTED);
    if (starts_with(code, "for (") || starts_with(code, "for("))
        return branch->outcome ? "this loop never comes to its end" : "this loop's body never runs";
    if (starts_with(code, "switch (") || starts_with(code, "switch("))
        return "one of this switch's ways is never taken";
    return arena_format(arena, "`%s` is never %s", code, branch->outcome ? "false" : "true");
}

static void add_for_instructor(Arena *arena, Check *check, Location place, const char *text) {
    PUSH(arena, check->instructor_details,
         arena_format(arena, "%s:%d:%d  %s", place.file, place.line, place.column, text));
}

/* Threads share the suite, so this makes sources of its own. */
static void quote_reference(Arena *arena, Arena *scratch, const BugHunt *hunt, const Catch *found,
                            Check *check) {
    Run reference = {.arena = scratch,
                     .files = hunt->solution,
                     .sources = NEW_ARRAY(scratch, const Source *, hunt->solution.count)};
    for (int index = 0; index < hunt->branches.count; index++) {
        const Branch *branch = &hunt->branches.items[index];
        Location place = run_location(&reference, branch->origin, 0);
        if (!found->is_reached[index])
            add_for_instructor(arena, check, place, describe_branch(scratch, branch, place));
    }
    for (int index = 0; index < hunt->bugs.count; index++) {
        Passage name = hunt->bugs.items[index].name;
        if (!found->is_caught[index])
            add_for_instructor(arena, check, run_location(&reference, name.place, 0),
                               arena_format(scratch, "not caught: %s", name.text));
    }
}

static Check check_catch(Arena *arena, Arena *scratch, const BugHunt *hunt, const Catch *found, int caught) {
    int total = hunt->bugs.count;
    Check check = {.metric = METRIC_CAUGHT_BUGS,
                   .passed = caught == total,
                   .has_found = true,
                   .expected = total == 1 ? "tests that catch the bug"
                                          : arena_format(arena, "tests that catch all %d bugs", total)};
    check.found = check.passed         ? check.expected
                  : !found->test_count ? "no JUnit test"
                  : !found->kept_count ? "no test that passes on a correct solution"
                                       : arena_format(arena, "tests that catch %d of %d", caught, total);
    if (!check.passed)
        check.message = arena_format(arena, "Expected %s, but found %s.", check.expected, check.found);
    name_setbacks(arena, found, &check);
    if (!found->kept_count || found->obstacle.message) return check;
    count_unreached(arena, hunt, found, &check);
    quote_reference(arena, scratch, hunt, found, &check);
    return check;
}

/* What assay cannot run does not matter once the rest has caught every bug. */
static Problem obstacle_in(Arena *arena, const Catch *found, bool is_complete) {
    if (found->obstacle.message || is_complete) return found->obstacle;
    FOR_EACH (setback, found->setbacks)
        if (setback.needs_person)
            return (Problem){setback.problem.location,
                             setback.test ? arena_format(arena, "assay cannot run the test %s: %s",
                                                         setback.test, setback.problem.message)
                                          : setback.problem.message,
                             NULL};
    return (Problem){0};
}

/* ---- One submission */

/* The place moves from the scratch memory to the run's. */
static Problem lasting(Run *run, Problem problem) {
    int file = run->files.count - 1;
    while (file >= 0 && !is_same_text(run->files.items[file].name, problem.location.file)) file--;
    return (Problem){run_location(run, (Origin){file, problem.location.span}, 0),
                     arena_text(run->arena, problem.message), NULL};
}

static void give_result(Run *run, Arena *scratch, const TestSpecification *test, const BugHunt *hunt,
                        const Catch *found, TestResult *result) {
    int caught = 0;
    for (int index = 0; index < hunt->bugs.count; index++) caught += found->is_caught[index];
    Check check = check_catch(run->arena, scratch, hunt, found, caught);
    *result = (TestResult){.name = result->name,
                           .question = result->question,
                           .hint = check.passed ? NULL : test->hint,
                           .points = test->points,
                           .credit = check.passed ? 0 : test->points * caught / hunt->bugs.count,
                           .passed = check.passed,
                           .is_hidden = test->is_hidden,
                           .obstacle = lasting(run, obstacle_in(scratch, found, check.passed))};
    PUSH(run->arena, result->checks, check);
    if (found->secret_file && !test->is_hidden) withhold_for_file(run->arena, result, found->secret_file);
}

/* A solution that cannot be run costs only the tests that need it. */
static void judge_without_solution(const Suite *suite, Run *run, Report *report) {
    bool is_unsupported = report->status == STATUS_UNSUPPORTED && run->outcome.findings.count;
    Binding binding = {
        .origin = {.file = -1}, .problem = "the code does not compile", .is_unsupported = is_unsupported};
    if (is_unsupported) {
        binding.origin = run->outcome.findings.items[0].origin;
        binding.problem = run->outcome.findings.items[0].message;
    }
    run->outcome.status = STATUS_PASSED;
    run->outcome.bindings.count = run->outcome.bindings.capacity = 0;
    for (int index = 0; index < suite->sent_case_count; index++)
        PUSH(run->arena, run->outcome.bindings, binding);
    *report = judge(suite, run, report->submission);
}

static void keep_unused_files(Report *report, SourceFileList used) {
    int kept = 0;
    FOR_EACH (name, report->left_out) {
        bool is_used = false;
        FOR_EACH (file, used) is_used |= strcmp(file.name, name) == 0;
        if (!is_used) report->left_out.items[kept++] = name;
    }
    report->left_out.count = kept;
}

static void grade_candidate(Hunter *hunter, const Candidate *candidate) {
    const Suite *suite = hunter->queue->suite;
    Report *report = candidate->report;
    Run run = *candidate->run;
    if (!hunter->is_first) run.arena = &hunter->kept;
    bool lacks_solution =
        run.outcome.status == STATUS_COMPILE_ERROR || run.outcome.status == STATUS_UNSUPPORTED;
    if (candidate->submission->problem || (!report->tests.count && !lacks_solution)) return;
    FOR_EACH (hunt, suite->hunts) {
        arena_reset(&hunter->scratch);
        Run student = {.arena = &hunter->scratch,
                       .files = run.files,
                       .sources = NEW_ARRAY(&hunter->scratch, const Source *, run.files.count)};
        Catch found = hunt_bugs(suite, hunt, &hunter->worker, &student);
        if (found.is_fault) {
            report_give_up(&run, report, STATUS_ERROR, (Location){0},
                           arena_text(run.arena, found.obstacle.message));
            return;
        }
        if (!report->tests.count && !found.files.count && !found.setbacks.count) return;
        if (!report->tests.count) judge_without_solution(suite, &run, report);
        give_result(&run, &hunter->scratch, &suite->plan.tests.items[hunt->test], hunt, &found,
                    &report->tests.items[hunt->test]);
        keep_unused_files(report, found.files);
    }
    add_up(&run, report);
}

/* ---- Threads */

static void work_through_queue(void *state) {
    Hunter *hunter = state;
    Queue *queue = hunter->queue;
    for (int index; (index = atomic_fetch_add(&queue->next, 1)) < queue->candidates.count;)
        grade_candidate(hunter, &queue->candidates.items[index]);
}

static void *run_hunter(void *state) {
    Hunter *hunter = state;
    if (!run_guarded(work_through_queue, hunter)) hunter->queue->lacks_memory = true;
    return NULL;
}

Hunter *hunters_new(Arena *arena, int thread_count) {
    Hunter *hunters = NEW_ARRAY(arena, Hunter, thread_count);
    hunters->is_first = true;
    return hunters;
}

bool grade_student_tests(Hunter *hunters, int thread_count, const Suite *suite, CandidateList candidates) {
    Queue queue = {.suite = suite, .candidates = candidates};
    for (Hunter *hunter = hunters; hunter != hunters + thread_count; hunter++) {
        hunter->queue = &queue;
        arena_reset(&hunter->kept);
    }
    run_on_threads(run_hunter, hunters, sizeof *hunters,
                   candidates.count < thread_count ? candidates.count : thread_count);
    return !queue.lacks_memory;
}

void hunters_end(Hunter *hunters, int thread_count) {
    for (Hunter *hunter = hunters; hunter != hunters + thread_count; hunter++) {
        process_stop(&hunter->worker);
        arena_release(&hunter->scratch);
        arena_release(&hunter->kept);
    }
}
