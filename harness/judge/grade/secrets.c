/* Keeps a submission from fetching what hidden tests hold, and showing it in a test that students see. There
 * are two ways to it. JUnit tests share their state, so those that are shown are explained by a second run
 * without the hidden ones. And a project's data files are there in every test, so a test says nothing of what
 * it found once the submission's own code has used a file that the solution does not need for those tests. */
#include "harness/judge/grade/trial.h"

#include <limits.h>

static bool has_used(const Observation *observation, int file) {
    Bytes bits = observation->sections[SECTION_DATA_USED];
    return (size_t)file / CHAR_BIT < bits.size && bits.bytes[file / CHAR_BIT] >> file % CHAR_BIT & 1;
}

static const Observation *as_shown(const Run *run, int index) {
    return run->replays && run->replays[index].is_present ? &run->replays[index] : &run->observations[index];
}

/* ---- What the solution needs */

static DataNeed need_for(const Suite *suite, int file) {
    const Run *run = &suite->approaches.items[0].run;
    bool is_from_project = false;
    FOR_EACH (path, suite->provided->project_paths)
        is_from_project |= strcmp(path, suite->provided->data.items[file].name) == 0;
    if (!is_from_project) return NEEDED_OPENLY;
    /* Without a solution, nothing tells which files a hidden test is meant to have read. */
    DataNeed need = suite->plan.lacks_solution ? NEEDED_WHEN_HIDDEN : NEEDED_NEVER;
    for (int index = 0; index < run->case_count; index++) {
        if (!suite->plan.cases.items[index].is_hidden && has_used(as_shown(run, index), file))
            return NEEDED_OPENLY;
        if (has_used(&run->observations[index], file)) need = NEEDED_WHEN_HIDDEN;
    }
    return need;
}

static void find_data_needs(const Suite *suite) {
    ProvidedFiles *files = suite->provided;
    bool has_hidden = false;
    FOR_EACH (each, suite->plan.cases) has_hidden |= each.is_hidden;
    if (!has_hidden || suite->is_table || !files || !files->project_paths.count || files->needs) return;
    DataNeed *needs = NEW_ARRAY(files->arena, DataNeed, files->data.count);
    for (int file = 0; file < files->data.count; file++) needs[file] = need_for(suite, file);
    files->needs = needs;
}

void learn_from_replays(Suite *suite) {
    Run *run = &suite->approaches.items[0].run;
    find_data_needs(suite);
    for (int index = 0; run->replays && index < suite->plan.tests.count; index++) {
        TestSpecification *test = &suite->plan.tests.items[index];
        const Observation *replay = &run->replays[test->first_case];
        test->builds_on_hidden = replay->is_present && replay->end.ending != ENDING_RETURNED;
    }
    run->replays = NULL;
}

/* ---- Saying no more than the verdict */

static TextList reasons_of(Arena *arena, const TestResult *result) {
    TextList reasons = {0};
    FOR_EACH (check, result->checks) {
        if (!check.passed && !check.instructor_details.count) PUSH(arena, reasons, check.message);
        FOR_EACH (line, check.instructor_details) PUSH(arena, reasons, line);
    }
    if (needs_person(result) && !reasons.count) PUSH(arena, reasons, result->obstacle.message);
    return reasons;
}

static Check *veil(Arena *arena, TestResult *result, const char *why) {
    Check *check = NEW(arena, Check);
    *check = (Check){.metric = METRIC_RESULT,
                     .has_found = true,
                     .expected = "the test passes",
                     .found = "not shown",
                     .message = why,
                     .note = why,
                     .instructor_details = reasons_of(arena, result)};
    result->checks.items = check;
    result->checks.count = result->checks.capacity = !result->passed;
    result->stopped_after = 0;
    result->input = result->assumption = NULL;
    if (needs_person(result))
        result->obstacle.message = "a test cannot be judged, for a reason that is not shown";
    return check;
}

/* ---- Data files */

/* The first that the test's cases used, of those that are needed no more than this; or NULL. */
static const char *file_used(const Suite *suite, const Run *run, const TestSpecification *test,
                             DataNeed need) {
    const ProvidedFiles *files = suite->provided;
    for (int index = test->first_case; index < test->first_case + test->case_count; index++) {
        const Observation *observation = &run->observations[index];
        for (int file = 0; observation->sections[SECTION_DATA_USED].size && file < files->data.count; file++)
            if (files->needs[file] >= need && has_used(observation, file))
                return files->data.items[file].name;
    }
    return NULL;
}

/* The file may hold the test's answers. */
static void doubt_pass(Arena *arena, TestResult *result, const char *file) {
    result->passed = false;
    result->obstacle.message =
        arena_format(arena, "this code uses the tests' file %s, and the solution does not",
                     render_text(arena, bytes_of(file)));
}

void guard_data(const Suite *suite, Run *run, const TestSpecification *test, TestResult *result) {
    if (!suite->provided || !suite->provided->needs) return;
    const char *file = file_used(suite, run, test, test->is_hidden ? NEEDED_NEVER : NEEDED_WHEN_HIDDEN);
    bool is_plain_pass = result->passed && result->checks.count == 1 &&
                         suite->plan.cases.items[test->first_case].kind == CASE_JUNIT;
    if (file && test->is_hidden && result->passed) doubt_pass(run->arena, result, file);
    if (!file || test->is_hidden || is_plain_pass) return;
    Check *check = veil(run->arena, result,
                        "Your code has used a file that may tell of hidden tests, so no more is shown.");
    PUSH(run->arena, check->instructor_details,
         arena_format(run->arena, "The file is %s. If it is meant for students, put it in `provided`.",
                      render_text(run->arena, bytes_of(file))));
}

/* ---- Shared state */

static bool is_same_verdict(const TestResult *one, const TestResult *other) {
    return one->passed == other->passed && needs_person(one) == needs_person(other) &&
           earned_points(one) == earned_points(other);
}

void show_replays(const Suite *suite, Run *run, Report *report) {
    Run alone = *run;
    alone.observations = NEW_ARRAY(run->arena, Observation, run->case_count);
    for (int index = 0; index < run->case_count; index++) alone.observations[index] = *as_shown(run, index);
    Report replayed = {0};
    judge_tests(suite, &alone, &replayed);
    run->is_damaged |= alone.is_damaged;
    for (int index = 0; index < report->tests.count; index++) {
        TestResult *result = &report->tests.items[index];
        const TestSpecification *test = &suite->plan.tests.items[index];
        if (!run->replays[test->first_case].is_present) continue;
        if (test->builds_on_hidden)
            veil(run->arena, result, "This test builds on hidden tests, so no more is shown.");
        else if (is_same_verdict(result, &replayed.tests.items[index]))
            *result = replayed.tests.items[index];
        else
            veil(run->arena, result,
                 "It goes this way only after hidden tests have run. Look for what your code keeps from one "
                 "test "
                 "to the next, as in a static field.");
    }
}
