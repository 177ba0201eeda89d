/* Keeps a submission from fetching what hidden tests hold, and showing it in a test that students see. There
 * are two ways to it. JUnit tests share their state, so those that are shown are explained by a second run
 * without the hidden ones. And a project's data files are there in every test, so a test's reasons are
 * withheld once a file has been used in a way that the solution does not need for those tests. Later stages
 * of grading and the instructor need the reasons, so they are only marked here, and audience.c drops them. */
#include "harness/judge/grade/trial.h"

#include "grammar/support/text.h"

static unsigned uses_of(const Observation *observation, int file) {
    Bytes uses = observation->sections[SECTION_DATA_USED];
    return (size_t)file < uses.size ? (unsigned char)uses.bytes[file] : 0;
}

static bool is_replayed(const Run *run, int index) { return run->replays && run->replays[index].is_present; }

/* The run as it goes without the hidden tests. */
static Run as_shown(const Run *run) {
    Run shown = *run;
    if (!run->replays) return shown;
    shown.replays = NULL;
    shown.observations = NEW_ARRAY(run->arena, Observation, run->case_count);
    for (int index = 0; index < run->case_count; index++)
        shown.observations[index] = (is_replayed(run, index) ? run->replays : run->observations)[index];
    return shown;
}

/* ---- What the solution needs */

static DataNeed need_for(const Suite *suite, const Run *shown, int file) {
    const Run *run = &suite->approaches.items[0].run;
    bool is_from_project = false;
    FOR_EACH (path, suite->provided->project_paths)
        is_from_project |= strcmp(path, suite->provided->data.items[file].name) == 0;
    if (!is_from_project) return (DataNeed){ALL_DATA_USES, ALL_DATA_USES};
    /* Nothing then tells which files the tests read themselves, or which a hidden one is to have read. */
    if (suite->plan.lacks_solution) return (DataNeed){DATA_READ, ALL_DATA_USES};
    DataNeed need = {0};
    for (int index = 0; index < run->case_count; index++) {
        if (!suite->plan.cases.items[index].is_hidden)
            need.openly |= uses_of(&shown->observations[index], file);
        need.ever |= uses_of(&run->observations[index], file) | need.openly;
    }
    /* Right answers differ in how much they read of a file that they open, and when. But one that the
     * solution only lists may be for a hidden test to read. */
    if (need.openly & DATA_FOUND_BY_SUBMISSION && (need.openly & DATA_READ) == (need.ever & DATA_READ))
        need.openly = ALL_DATA_USES;
    return need;
}

static void find_data_needs(const Suite *suite, const Run *shown) {
    ProvidedFiles *files = suite->provided;
    bool has_hidden = suite->plan.has_hidden_junit;
    FOR_EACH (each, suite->plan.cases) has_hidden |= each.is_hidden;
    if (!has_hidden || suite->is_table || !files || !files->project_paths.count || files->needs) return;
    DataNeed *needs = NEW_ARRAY(files->arena, DataNeed, files->data.count);
    for (int file = 0; file < files->data.count; file++) needs[file] = need_for(suite, shown, file);
    files->needs = needs;
}

void learn_from_replays(Suite *suite) {
    Approach *own = &suite->approaches.items[0];
    Run shown = as_shown(&own->run);
    find_data_needs(suite, &shown);
    for (int index = 0; index < suite->plan.tests.count; index++) {
        TestSpecification *test = &suite->plan.tests.items[index];
        test->builds_on_hidden = is_replayed(&own->run, test->first_case) &&
                                 !judge_case(suite, own, &shown, index, test->first_case).passed;
    }
    own->run.replays = NULL;
}

/* ---- Notes for the instructor */

static Check *first_failure(const TestResult *result) {
    for (int index = 0; index < result->checks.count; index++)
        if (!result->checks.items[index].passed) return &result->checks.items[index];
    return NULL;
}

static void tell_instructor(Arena *arena, TestResult *result, const char *line) {
    Check *failure = first_failure(result);
    if (failure) PUSH(arena, failure->instructor_details, line);
}

/* ---- Data files */

/* The first whose uses in the observation are out of bounds, or NULL. */
static const char *file_misused(const Suite *suite, const Observation *observation,
                                bool (*is_misuse)(unsigned uses, DataNeed need)) {
    const ProvidedFiles *files = suite->provided;
    if (!files || !files->needs || !observation->sections[SECTION_DATA_USED].size) return NULL;
    for (int file = 0; file < files->data.count; file++)
        if (is_misuse(uses_of(observation, file), files->needs[file])) return files->data.items[file].name;
    return NULL;
}

static bool may_tell_secret(unsigned uses, DataNeed need) { return uses & ~need.openly; }

/* To list a folder or to write over a file is no way to find an answer. */
static bool may_give_answer(unsigned uses, DataNeed need) {
    return uses & DATA_READ_BY_SUBMISSION && !(need.ever & DATA_FOUND_BY_SUBMISSION);
}

const char *secret_file_used(const Suite *suite, const Observation *observation) {
    return file_misused(suite, observation, may_tell_secret);
}

void withhold_for_file(Arena *arena, TestResult *result, const char *file) {
    result->withheld = "Your code has used a file that may tell of hidden tests, so no more is shown.";
    tell_instructor(arena, result,
                    arena_format(arena,
                                 "This used the file %s. If it is meant for students, put it in `provided`.",
                                 render_text(arena, bytes_of(file))));
}

static void doubt_pass(Arena *arena, TestResult *result, const char *file) {
    result->passed = false;
    result->obstacle.message =
        arena_format(arena, "this code reads the tests' file %s, and the solution does not",
                     render_text(arena, bytes_of(file)));
}

/* It has nothing to withhold. */
static bool is_plain_pass(const Suite *suite, const TestSpecification *test, const TestResult *result) {
    return result->passed && result->checks.count == 1 &&
           suite->plan.cases.items[test->first_case].kind == CASE_JUNIT;
}

void guard_data(const Suite *suite, Run *run, const TestSpecification *test, TestResult *result) {
    /* Its first run has the hidden tests' uses too, and students see nothing of that run. */
    if (is_replayed(run, test->first_case)) return;
    const char *file = NULL;
    for (int index = test->first_case; index < test->first_case + test->case_count && !file; index++)
        file = file_misused(suite, &run->observations[index],
                            test->is_hidden ? may_give_answer : may_tell_secret);
    if (file && test->is_hidden && result->passed) doubt_pass(run->arena, result, file);
    if (file && !test->is_hidden && !is_plain_pass(suite, test, result))
        withhold_for_file(run->arena, result, file);
}

/* ---- Shared state */

#define BUILDS_ON_HIDDEN "This test builds on hidden tests, so no more is shown."
#define FOLLOWS_FROM_HIDDEN                                                                                  \
    "It goes this way only after hidden tests have run. Look for what your code keeps from one test to the " \
    "next, as in a static field. Those tests may also have drawn random numbers, or run away in the same "   \
    "loop."
#define MAY_BUILD_ON_HIDDEN                                                                                \
    "That is how it goes without the hidden tests, which it may build on. After them it fails in another " \
    "way."

static bool is_same_verdict(const TestResult *one, const TestResult *other) {
    return one->passed == other->passed && needs_person(one) == needs_person(other) &&
           earned_points(one) == earned_points(other);
}

/* With no solution, nothing shows that right code would pass the second run. */
static void doubt_reason(Arena *arena, const TestResult *result, TestResult *replayed) {
    const Check *first = first_failure(result);
    Check *second = first_failure(replayed);
    if (!first || !second || is_same_text(first->message, second->message)) return;
    second->message = arena_format(arena, "%s " MAY_BUILD_ON_HIDDEN, second->message);
    second->note =
        second->note ? arena_format(arena, "%s " MAY_BUILD_ON_HIDDEN, second->note) : MAY_BUILD_ON_HIDDEN;
    tell_instructor(arena, replayed, arena_format(arena, "After the hidden tests: %s", first->message));
}

void show_replays(const Suite *suite, Run *run, Report *report) {
    Run shown = as_shown(run);
    Report replayed = {0};
    judge_tests(suite, &shown, &replayed);
    run->is_damaged |= shown.is_damaged;
    for (int index = 0; index < report->tests.count; index++) {
        TestResult *result = &report->tests.items[index], *second = &replayed.tests.items[index];
        const TestSpecification *test = &suite->plan.tests.items[index];
        if (!is_replayed(run, test->first_case) || is_plain_pass(suite, test, result)) continue;
        if (test->builds_on_hidden || !is_same_verdict(result, second)) {
            result->withheld = test->builds_on_hidden ? BUILDS_ON_HIDDEN : FOLLOWS_FROM_HIDDEN;
            continue;
        }
        if (suite->plan.lacks_solution) doubt_reason(run->arena, result, second);
        *result = *second;
    }
}
