/* The results of grading one submission. Everything in a report lives in the arena that it was made in. */
#ifndef ASSAY_HARNESS_JUDGE_GRADE_REPORT_H
#define ASSAY_HARNESS_JUDGE_GRADE_REPORT_H

#include "harness/judge/intake/sender.h"
#include "harness/protocol/messages.h"

/* A place in a source file. `file` is NULL if there is none, and `line` is 0 for the file as a whole. */
typedef struct {
    const char *file;
    int line, column;
    /* What was counted there: bytes for memory, steps for steps and growth, and otherwise how often the code
     * ran. Under a check of values, it is how often that call stands on the part of the stack that was kept.
     */
    long count;
    /* The method it is in, for a call on a stack. */
    const char *method;
    /* NULL in a report that was read back without its sources. */
    const Source *source;
    Span span;
} Location;

typedef LIST(Location) LocationList;

typedef struct {
    Location location;
    const char *message, *hint;
} Problem;

/* How a reference spoils one of its own tests. `problem` is the place of the Problem that says so. The others
 * are parts of its message, or NULL: how it missed its `@Expect`, and how the call ended. */
typedef struct {
    int problem;
    const char *miss, *ending;
} Flaw;

/* The steps at one size of a @CheckComplexity. */
typedef struct {
    int size;
    long expected, found;
} GrowthPoint;

/* What is expected of a JUnit test, unless an assertion that failed says more. */
#define ASSERTIONS_HOLD "every assertion holds"

/* The other metrics are about how the code gets its values. */
static inline bool is_about_values(Metric metric) { return metric <= METRIC_OUTPUT; }

typedef struct {
    Metric metric;
    bool passed;
    /* The statement of a scenario that it measures, or NULL for the whole test. */
    const char *statement;
    /* A counted metric has numbers, and any other has texts. Where the call did not finish, nothing was
     * found. */
    long expected_count, found_count;
    Threshold threshold;
    const char *expected, *found;
    bool has_found;
    /* For a failed check: one sentence, advice beyond the two values (if any), and the code involved. */
    const char *message, *note;
    LocationList locations;
    /* Lines to show as they are: a scenario's steps, or a diff of output. */
    TextList details;
    /* More of them, which tell of the reference or of hidden tests, and so are not for students. */
    TextList instructor_details;
    LIST(GrowthPoint) points;
    /* For output that is a near miss: what `@IgnoreInOutput` would also have to name for it to pass. */
    Leniencies near_miss;
} Check;

typedef struct {
    const char *name, *hint;
    /* NULL unless the suite has several. */
    const char *question;
    /* Where the reference has alternatives: the one that was matched or, failing that, came nearest. */
    const char *approach;
    /* `credit` is what it earns if it fails, by `@Credit`. */
    double points, credit;
    bool passed, is_void, is_hidden;
    /* It was stopped at its step limit with no proof that it never ends. */
    bool is_slow;
    /* How many steps it had taken then, or 0. */
    long stopped_after;
    /* The submission lacks the class or method that it calls. */
    bool is_unbound;
    LIST(Check) checks;
    /* Why it cannot be judged, if it cannot. It has then neither passed nor failed. */
    Problem obstacle;
    /* For a failed test of generated inputs: the call that went wrong and, if that has an odd argument, a
     * condition for `@Assume` that rules it out. */
    const char *input, *assumption;
    /* What a student is told in place of all but the verdict, if the rest could tell of hidden tests. */
    const char *withheld;
} TestResult;

static inline bool needs_person(const TestResult *test) { return test->obstacle.message != NULL; }
static inline bool has_failed(const TestResult *test) { return !test->passed && !needs_person(test); }

static inline double earned_points(const TestResult *test) {
    return test->passed ? test->points : needs_person(test) ? 0 : test->credit;
}

static inline bool has_right_values(const TestResult *test) {
    FOR_EACH (check, test->checks)
        if (!check.passed && is_about_values(check.metric)) return false;
    return true;
}

/* What one line counted, over all the tests. */
typedef struct {
    int line;
    Metric metric;
    long count;
} LineCount;

typedef struct {
    const Source *source;
    /* In the order of the lines. */
    LIST(LineCount) counts;
} CountedSource;

/* Grades compare only if these agree. `solver` is NULL unless the grade used it, and both are in results of
 * version 0.1.0. */
typedef struct {
    const char *suite, *solver;
} Fingerprint;

typedef struct {
    const char *submission;
    Fingerprint fingerprint;
    Sender sender;
    /* The exercise's name, where a report is headed with one. */
    const char *title;
    /* The instructor's, for the student. It is empty if only others in the job have one, and else NULL. */
    const char *comment;
    Status status;
    Shortage shortage;
    /* Where some tests need a person, `score` is what the others have earned, and is no grade. */
    double score, max_score;
    bool is_slow;
    /* It has no tests, and its one problem came up in a hidden test and may tell of it. */
    bool has_hidden_problem;
    /* What the compiler said, which may be of files that only some tests need; then each distinct obstacle.
     */
    LIST(Problem) problems;
    LIST(Flaw) flaws;
    LIST(TestResult) tests;
    /* How many Java files it has. With several, a line number alone is no place. */
    int file_count;
    /* Every file that was set aside, for whatever reason. */
    TextList left_out;
    /* Only if they were asked for. A report that has them can be turned into any other output. */
    bool has_sources;
    LIST(CountedSource) sources;
    bool is_for_student;
} Report;

/* As `4 recursive calls (± 1)`. */
const char *describe_count(Arena *arena, const Check *check);

/* ---- verdict.c */
/* Unless it has the same message at the same place already. */
void report_add_problem(Arena *arena, Report *report, Problem problem);
/* Whether this is the obstacle of some test that is hidden, or of some test that is not. */
bool is_obstacle(const Report *report, const Problem *problem, bool of_hidden);

/* ---- audience.c */
/* Whether it came up only in hidden tests, and so may tell of them. */
bool is_hidden_problem(const Report *report, const Problem *problem);
/* Takes out all that a student must not see, leaving any copy of the report as it was. `is_reference` is for
 * the report of a reference that cannot be used. */
void report_for_student(Arena *arena, Report *report, bool is_reference);

static inline bool has_comment(const Report *report) { return report->comment && *report->comment; }

static inline bool has_score(const Report *report) { return report->status < STATUS_UNSUPPORTED; }

#endif
