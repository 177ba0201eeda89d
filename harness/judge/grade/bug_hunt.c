/* Tries one student's JUnit tests on the solution and on each bug.
 *
 * A failure on a bug proves something only if the very same run passes on the solution. So the tests that
 * fail there are set aside, and the rest are run again without them, until all pass on several seeds of
 * chance. Just those then run on each bug, in the same order, with limits that follow from their own steps.
 */
#include "harness/judge/grade/student_tests.h"

#include "runtime/limits.h"

enum { SEED_COUNT = 3, MOST_ROUNDS = 8, MOST_SETS = 500, VERSIONS_A_UNIT = 32 };
/* On a bug a test may take this many times its steps on the solution, and then it has run away. */
enum { RUNAWAY_FACTOR = 20, SPARE_STEPS = 1000000, MOST_STEPS_IN_ALL = 1000000000 };

typedef struct {
    const char *name;
    Origin origin;
    TestCase run;
    /* The most that it took on the solution. */
    long steps;
} StudentTest;

typedef struct {
    const Suite *suite;
    const BugHunt *hunt;
    Process *worker;
    Run *student;
    Arena *arena;
    /* Those that have not been set aside. */
    LIST(StudentTest) tests;
    Catch found;
} Hunting;

static void give_up(Hunting *hunting, Outcome outcome) {
    /* What the compiler says of a version may quote it. */
    bool has_words = outcome.status == STATUS_ERROR && outcome.findings.count;
    hunting->found.obstacle.message = has_words ? outcome.findings.items[0].message
                                                : "these tests cannot be run together with the solution";
    hunting->found.is_fault = outcome.status == STATUS_ERROR;
}

static bool has_given_up(const Hunting *hunting) { return hunting->found.obstacle.message; }

static void note_setback(Hunting *hunting, const char *test, Origin origin, const char *reason,
                         bool needs_person) {
    Location location = run_location(hunting->student, origin, 0);
    FOR_EACH (known, hunting->found.setbacks)
        if (!test && known.problem.location.source == location.source &&
            known.problem.location.span.start == location.span.start)
            return;
    PUSH(hunting->arena, hunting->found.setbacks, ((Setback){test, {location, reason, NULL}, needs_person}));
}

/* One for each assignment. */
static Outcome *ask_worker(Hunting *hunting, Request request) {
    int count = request.assignments.count, answered = 0;
    Outcome *outcomes = NEW_ARRAY(hunting->arena, Outcome, count);
    Process *worker = hunting->worker;
    request.kind = REQUEST_STUDENT_TESTS;
    request.provided = hunting->suite->provided;
    const char *problem = worker->id ? NULL : process_start(worker, hunting->arena, false);
    bool is_alive = !problem && process_send(worker, hunting->arena, &request);
    for (Wire message = {0}; is_alive && answered < count; answered += is_alive) {
        is_alive = message.input.size || wire_receive(worker->socket, hunting->arena, &message);
        if (is_alive) wire_outcome(&message, &outcomes[answered]);
        is_alive &= !message.has_failed;
    }
    for (; answered < count; answered++)
        outcomes[answered] = process_failure(worker, hunting->arena, problem ? problem : WORKER_CRASHED);
    return outcomes;
}

/* A run may end early, so its cases need not all have been observed. */
static Run open_run(Hunting *hunting, Outcome outcome, int case_count) {
    Run run = {.arena = hunting->arena,
               .outcome = outcome,
               .observations = NEW_ARRAY(hunting->arena, Observation, case_count),
               .case_count = case_count};
    if (outcome.status == STATUS_PASSED) run_add_record(&run, outcome.record);
    if (outcome.status != STATUS_PASSED)
        give_up(hunting, outcome);
    else if (run.is_damaged || outcome.bindings.count < case_count)
        give_up(hunting, outcome_of_failure(hunting->arena, STATUS_ERROR, RECORD_DAMAGED));
    for (int index = 0; index < case_count && !hunting->found.secret_file; index++)
        hunting->found.secret_file = secret_file_used(hunting->suite, &run.observations[index]);
    return run;
}

/* ---- Finding the tests */

static int count_sets(const Observation *listing) {
    int count = 0;
    for (Bytes rest = listing->all, name; next_section(&rest, SECTION_SET_NAME, &name);) count++;
    return listing->end.ending == ENDING_RETURNED && count <= MOST_SETS ? count : 0;
}

/* A set goes by its number, since its name could hold what the solution returns. */
static void add_test(Hunting *hunting, StudentTest test, int set_count) {
    test.run.junit.set = JUNIT_ALL_SETS;
    if (!set_count) PUSH(hunting->arena, hunting->tests, test);
    for (int set = 0; set < set_count; set++) {
        PUSH(hunting->arena, hunting->tests, test);
        LAST(hunting->tests).name = arena_format(hunting->arena, "%s [%d]", test.name, set + 1);
        LAST(hunting->tests).run.junit.set = set;
    }
}

/* A binding beyond the cases is about a file, and one with an empty problem only kept its test from running.
 */
static void find_tests(Hunting *hunting) {
    Assignment solution = {.files = hunting->hunt->solution};
    Outcome outcome = *ask_worker(
        hunting, (Request){.assignments = {&solution, 1, 1}, .suite.junit_files = hunting->student->files});
    const SuitePlan *plan = &outcome.suite;
    Run run = open_run(hunting, outcome, plan->cases.count);
    hunting->found.files = plan->junit_files;
    for (int index = 0; index < outcome.bindings.count && !has_given_up(hunting); index++) {
        Binding binding = outcome.bindings.items[index];
        const TestSpecification *test = index < plan->tests.count ? &plan->tests.items[index] : NULL;
        if (binding.problem && binding.problem[0])
            note_setback(hunting, test ? test->name : NULL, binding.origin,
                         binding.is_unsupported
                             ? binding.problem
                             : arena_format(hunting->arena, "it does not compile with a correct solution: %s",
                                            binding.problem),
                         binding.is_unsupported);
        else if (test)
            add_test(hunting, (StudentTest){test->name, test->origin, plan->cases.items[index], 0},
                     count_sets(&run.observations[index]));
        if (!test && binding.is_unsupported)
            hunting->found.obstacle =
                (Problem){run_location(hunting->student, binding.origin, 0), binding.problem, NULL};
    }
    hunting->found.test_count = plan->tests.count;
}

/* ---- On the solution */

static Request request_for_tests(const Hunting *hunting) {
    Request request = {.suite.junit_files = hunting->found.files};
    FOR_EACH (test, hunting->tests) PUSH(hunting->arena, request.suite.cases, test.run);
    return request;
}

static bool was_aborted(Run *run, const Observation *found) {
    Bytes section = found->sections[SECTION_EXCEPTION];
    Thrown thrown =
        found->end.ending == ENDING_THREW && section.bytes ? thrown_read(run, section) : (Thrown){0};
    return is_skip(&thrown);
}

static const char *unsupported_feature(Run *run, const Observation *found) {
    Bytes feature = take_text(&(Wire){.input = found->sections[SECTION_UNSUPPORTED]});
    return arena_format(run->arena, "it needs %.*s", (int)feature.size, feature.size ? feature.bytes : "");
}

/* No value is shown, or a test could ask the solution for any answer. Returns NULL if it passed. */
static const char *why_set_aside(Run *run, int index, int round) {
    const Observation *found = &run->observations[index];
    if (!found->is_present) return "it does not compile with a correct solution";
    switch (found->end.ending) {
    case ENDING_RETURNED: return NULL;
    case ENDING_UNSUPPORTED: return unsupported_feature(run, found);
    case ENDING_BROKEN: return "it reaches code that does not compile with a correct solution";
    case ENDING_OUT_OF_STEPS:
    case ENDING_ENDLESS: return "it runs away on a correct solution";
    default:
        return was_aborted(run, found) ? "it is skipped on a correct solution"
               : round ? "it fails on a correct solution, once the tests that it depends on are set aside"
                       : "it fails on a correct solution";
    }
}

static bool passes_on_solution(Hunting *hunting, Run *runs, int index, int round) {
    StudentTest *test = &hunting->tests.items[index];
    for (int seed = 0; seed < SEED_COUNT; seed++) {
        const Observation *found = &runs[seed].observations[index];
        const char *reason = why_set_aside(&runs[seed], index, round);
        if (found->end.steps > test->steps) test->steps = found->end.steps;
        if (!reason) continue;
        note_setback(hunting, test->name, test->origin,
                     seed ? "it passes on a correct solution only by chance" : reason,
                     found->end.ending == ENDING_UNSUPPORTED);
        return false;
    }
    return true;
}

static void note_counts(Hunting *hunting, Run *run, Bytes sections) {
    for (Bytes counts; next_section(&sections, SECTION_COUNTS, &counts);)
        for (Wire wire = {.input = counts}; wire.input.size >= sizeof(SiteCount);) {
            SiteCount count;
            WIRE(&wire, count);
            SiteRecord site = run_site(run, count.site);
            for (int index = 0;
                 index < hunting->hunt->branches.count && site.kind == SITE_BRANCH && count.count > 0;
                 index++) {
                const Branch *branch = &hunting->hunt->branches.items[index];
                hunting->found.is_reached[index] |=
                    branch->outcome == site.outcome &&
                    memcmp(&branch->origin, &site.origin, sizeof site.origin) == 0;
            }
        }
}

/* Returns whether no test had to be set aside. */
static bool try_solution(Hunting *hunting, int round) {
    Request request = request_for_tests(hunting);
    request.sites = SITES(BRANCH);
    for (int seed = 0; seed < SEED_COUNT; seed++)
        PUSH(hunting->arena, request.assignments,
             ((Assignment){.files = hunting->hunt->solution, .draws = seed}));
    const Outcome *outcomes = ask_worker(hunting, request);
    Run runs[SEED_COUNT];
    int count = hunting->tests.count, kept = 0;
    for (int seed = 0; seed < SEED_COUNT; seed++) runs[seed] = open_run(hunting, outcomes[seed], count);
    if (has_given_up(hunting)) return true;
    for (int index = 0; index < count; index++)
        if (passes_on_solution(hunting, runs, index, round))
            hunting->tests.items[kept++] = hunting->tests.items[index];
    hunting->tests.count = kept;
    for (int index = 0; index < count && kept == count; index++) {
        note_counts(hunting, runs, runs->observations[index].all);
        note_counts(hunting, runs, runs->observations[index].sections[SECTION_SET_UP]);
    }
    return kept == count || !kept;
}

/* ---- On the bugs */

static void set_limits(Hunting *hunting) {
    long total = 0;
    for (int index = 0; index < hunting->tests.count; index++) {
        StudentTest *test = &hunting->tests.items[index];
        test->run.step_limit = SPARE_STEPS + RUNAWAY_FACTOR * test->steps;
        total += test->steps;
    }
    if (total > MOST_STEPS_IN_ALL)
        hunting->found.obstacle.message = "these tests take too long to be run on every bug";
}

/* A test that cannot be run on a bug has not caught it, but might have. */
static bool is_caught(Hunting *hunting, Outcome outcome) {
    Run run = open_run(hunting, outcome, hunting->tests.count);
    const StudentTest *undecided = NULL;
    for (int index = 0; index < run.case_count && !has_given_up(hunting); index++) {
        const Observation *found = &run.observations[index];
        Ending ending = found->is_present ? (Ending)found->end.ending : ENDING_BROKEN;
        if (ending == ENDING_UNSUPPORTED || ending == ENDING_BROKEN)
            undecided = &hunting->tests.items[index];
        else if (ending != ENDING_RETURNED && !was_aborted(&run, found))
            return true;
    }
    if (undecided)
        note_setback(hunting, NULL, undecided->origin, "this test cannot be run on one of the bugs", true);
    return false;
}

static void try_bugs(Hunting *hunting) {
    const BugHunt *hunt = hunting->hunt;
    Request request = request_for_tests(hunting);
    for (int first = 0; first < hunt->bugs.count && !has_given_up(hunting); first += VERSIONS_A_UNIT) {
        request.assignments.count = 0;
        for (int bug = first; bug < hunt->bugs.count && bug < first + VERSIONS_A_UNIT; bug++)
            PUSH(hunting->arena, request.assignments, ((Assignment){.files = hunt->bugs.items[bug].files}));
        const Outcome *outcomes = ask_worker(hunting, request);
        for (int index = 0; index < request.assignments.count; index++)
            hunting->found.is_caught[first + index] = is_caught(hunting, outcomes[index]);
    }
}

Catch hunt_bugs(const Suite *suite, const BugHunt *hunt, Process *worker, Run *student) {
    Arena *arena = student->arena;
    Hunting hunting = {suite,
                       hunt,
                       worker,
                       student,
                       arena,
                       .found = {.is_caught = NEW_ARRAY(arena, bool, hunt->bugs.count),
                                 .is_reached = NEW_ARRAY(arena, bool, hunt->branches.count)}};
    find_tests(&hunting);
    for (int round = 0; hunting.tests.count && !has_given_up(&hunting) && !try_solution(&hunting, round);
         round++)
        if (round == MOST_ROUNDS)
            hunting.found.obstacle.message =
                "too many of these tests depend on others that fail on a correct solution";
    hunting.found.kept_count = hunting.tests.count;
    if (!has_given_up(&hunting)) set_limits(&hunting);
    if (hunting.tests.count) try_bugs(&hunting);
    return hunting.found;
}
