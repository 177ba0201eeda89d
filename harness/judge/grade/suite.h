/* A reference that has been run: its tests, and what they should give. Only the judge ever holds this, and
 * once it is loaded it is only read. */
#ifndef ASSAY_HARNESS_JUDGE_GRADE_SUITE_H
#define ASSAY_HARNESS_JUDGE_GRADE_SUITE_H

#include "harness/judge/grade/process.h"
#include "harness/judge/grade/run.h"
#include "harness/judge/intake/submission.h"

#define FEWEST_STEPS 10000000L
/* A series that reaches this size tells the usual orders apart. */
enum { SMALLEST_TELLING_SIZE = 64 };

typedef LIST(const Graph *) GraphList;

/* What one statement of a scenario did. */
typedef struct {
    Span span;
    Observation observation;
} Step;

typedef LIST(Step) StepList;

/* For a case or a measured stretch of one. It is worked out once a job, so that judging a submission that
 * agrees is little more than comparing bytes. */
typedef struct Expectation {
    Observation observation;
    /* The arguments before and after the call, and the value returned; any may be missing. */
    Bytes before, after;
    const Graph *after_graph, *result_graph;
    /* Equal bytes mean equal values, unless part of a value cannot be compared or depends on pairing classes.
     */
    bool is_plain_result, is_plain_after, changes_nothing;
    /* In a series: the reference's arithmetic has wrapped by this size. */
    bool has_wrapped;
    /* For a generated input: rounding otherwise would change what the reference gives. It also `wavers` if
     * its own errors could do so, which those of `(int) Math.pow(2, n)` cannot. */
    bool rests_on_rounding, wavers;
    Thrown thrown;
    Bytes output;
    GraphList states;
    AllocationList allocations[2];
    long counts[METRIC_COUNT];
    ShareList shares[METRIC_COUNT];
    const char *texts[METRIC_COUNT];
    /* For a scenario: one for each step that it took, and one for each measure. */
    StepList steps;
    struct Expectation *step_expectations, *measures;
} Expectation;

static inline bool has_outcome(const Expectation *expected) {
    return expected->result_graph || expected->thrown.classes.count;
}

/* The reference's own approach, or one of its alternatives. */
typedef struct {
    const Alternative *alternative;
    Run run;
    /* One for each case, and for each method whether it prints. */
    Expectation *expectations;
    bool *prints;
    /* What it does with hash tables in other orders, or NULL if it goes through none: see table_order.c. */
    struct TableOrders *table_orders;
    /* Only the copies that table_order.c makes have one. */
    Grain grain;
} Approach;

typedef struct Arbiter Arbiter;

typedef struct {
    SuitePlan plan;
    /* NULL if the course provides nothing. */
    ProvidedFiles *provided;
    /* Its JUnit tests are only run, and the reference need not pass them. */
    bool only_runs;
    /* For `@Accept`, or NULL. */
    Arbiter *arbiter;
    LIST(Approach) approaches;
    /* One for each test, and one for each case. */
    const char **names, **annotations;
    /* One for each method, or NULL if all belong to one question. */
    const char **questions;
    /* It has `@Explore`, so each submission that passes the generated inputs is searched further. */
    bool has_searches;
    /* With that, one for each test. */
    const struct Premises *premises;
    /* One for each `@GradeTests`. */
    LIST(struct BugHunt *) hunts;
    double total_points;
    /* Its tests are the rows of an exploration, which may end in any way. */
    bool is_table;
    /* Those rows are shown as a duel's, and decide no grade. */
    bool is_duel;
    /* The names of fields that the duel does not compare. */
    TextList unseen_fields;
    /* What a worker is sent: the plan with inputs and limits, and without anything that is expected. */
    Buffer message;
    int sent_case_count;
} Suite;

/* The two halves of loading a suite, which harness/judge/explore/grading.h puts together. If the suite cannot
 * be used, the second returns NULL and a report that says why. */
Outcome ask_reference(Arena *arena, Process *worker, const Submission *reference, Request *request);
Suite *suite_from(Arena *arena, Process *worker, const Submission *reference, const Request *request,
                  Outcome outcome, Report *failure);
/* Runs a project's JUnit tests on its own code. The report has no tests if they are refused. */
Report run_own_tests(Arena *arena, Process *worker, const Submission *project, const char *method_filter);
/* The report passes only if the reference gives the same on each row with other random numbers and clocks. */
Report redraw_table(Suite *table, Process *worker);

/* The request that gives a worker the suite. Only with `for_reference` does it hold the alternatives. */
Buffer suite_message(const Suite *suite, Arena *arena, bool for_reference);

/* Whether the approach has its own results for this method's tests. */
bool approach_covers(const Suite *suite, const Approach *approach, int method);

/* As a submission's `alternative` counts them: from 1, with 0 for NULL, the reference's own approach. */
static inline int alternative_number(const Suite *suite, const Alternative *alternative) {
    return alternative ? (int)(alternative - suite->plan.alternatives.items) + 1 : 0;
}

/* The filter that picks out just this method, or the class of its scenarios. */
static inline const char *filter_for(Arena *arena, const Suite *suite, int method) {
    const TestedMethod *tested = &suite->plan.methods.items[method];
    const char *owner = suite->plan.classes.items[tested->owner].name;
    return tested->name ? arena_format(arena, "%s.%s", owner, tested->signature) : owner;
}

/* ---- expectation.c */
Expectation expectation_of(const Suite *suite, Approach *approach, const TestSpecification *test,
                           int case_index);

/* ---- verdict.c */
Report judge(const Suite *suite, Run *run, const char *name);
TestResult judge_test(const Suite *suite, const Approach *approach, Run *run, int index);
/* Gives the report a result for each test, from the approach that comes nearest. */
void judge_tests(const Suite *suite, Run *run, Report *report);
/* Gives the report its score and status, from its tests. */
void add_up(Run *run, Report *report);

/* ---- secrets.c */
/* Finds out what the solution needs of hidden tests and of data files. The cases must be in their first
 * places. */
void learn_from_replays(Suite *suite);
/* The path of a data file whose use could tell of hidden tests, or NULL. */
const char *secret_file_used(const Suite *suite, const Observation *observation);
void withhold_for_file(Arena *arena, TestResult *result, const char *file);
/* If the submission used a data file that is not for it, a shown test's reasons are withheld, and a hidden
 * test that passed needs a person. */
void guard_data(const Suite *suite, Run *run, const TestSpecification *test, TestResult *result);
/* Explains each test that was run again without the hidden ones by that run. No verdict changes. */
void show_replays(const Suite *suite, Run *run, Report *report);

/* ---- retry.c */
/* The method's cases that were stopped and deserve a second chance, cheapest first; and whether it finished
 * half of its tests. */
typedef struct {
    NumberList cases;
    bool is_trusted;
} SecondChance;
SecondChance tests_to_retry(const Suite *suite, const Run *run, const Report *report, int method);

/* ---- questions.c. The methods or classes that it tests, apart from those with only hidden tests. May be
 * empty. */
const char *name_after_questions(Arena *arena, const Suite *suite);

#endif
