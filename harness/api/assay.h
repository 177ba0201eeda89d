/* libassay: grades Java against an annotated reference, from inside another program.
 *
 *     AssayReport *failure = NULL;
 *     AssaySuite *suite = assay_suite_load("Reference.java", NULL, &failure);
 *     AssayReport *report = assay_grade_path(suite, "Submission.java");
 *     printf("%g of %g\n", assay_report_score(report), assay_report_max_score(report));
 *     assay_report_free(report);
 *     assay_suite_free(suite);
 *
 * libassay never prints, exits or handles signals. Java runs in worker processes that it starts and waits
 * for itself, so a host must not reap children that are not its own. Any number of threads may grade with one
 * suite at once; a report belongs to one thread at a time. All text is UTF-8, and a text that a report gives
 * out lasts as long as the report. A function that returns a suite or a report returns NULL if memory runs
 * out. */
#ifndef ASSAY_H
#define ASSAY_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

#define ASSAY_VERSION "0.2.0"

typedef struct AssaySuite AssaySuite;
typedef struct AssayReport AssayReport;

/* The version of libassay that is running. */
const char *assay_version(void);

/* ---- Suites */

typedef enum {
    ASSAY_INSTRUCTOR,
    /* Reports tell nothing of hidden tests but their verdicts, and nothing of the reference's source. */
    ASSAY_STUDENT
} AssayAudience;

/* All zero, or a null pointer, gives the defaults. */
typedef struct {
    /* Test only this method or class: `name` or `Class.name`. */
    const char *method;
    /* The iconv name of the encoding of the files that would be refused as not UTF-8. */
    const char *encoding;
    AssayAudience audience;
    /* How many workers assay_grade_class uses; 0 for one a core, as far as there is memory. */
    int jobs;
    /* For assay_grade_class: the platform that the paths come from ("canvas", "moodle", "blackboard",
     * "brightspace", "gradescope" or "plain"), if it should not be told from their names. */
    const char *layout;
    /* For assay_grade_class: grade only part `shard`, from 1, of `shard_count`. */
    int shard, shard_count;
    /* The JSON also holds the source, with counts by line, and all else that `assay report` needs. */
    int keeps_sources;
} AssayOptions;

/* One Java file in memory. libassay keeps its own copy. */
typedef struct {
    const char *name;
    const char *text;
    size_t size;
} AssaySource;

/* Reads and runs a reference: a file, or a folder of them. If it cannot be used, returns NULL and, unless
 * `failure` is NULL, sets that to a report whose diagnostics say why. Its status is ASSAY_COMPILE_ERROR if
 * the reference is wrong. */
AssaySuite *assay_suite_load(const char *path, const AssayOptions *options, AssayReport **failure);
/* The same, with `count` paths of what the course provides, beside any folder `provided` in the reference.
 * Each is a folder, a file, or an archive of sources. */
AssaySuite *assay_suite_load_provided(const char *path, const char *const *provided, int count,
                                      const AssayOptions *options, AssayReport **failure);
/* A source whose name starts with `provided/` is provided, and may be data. */
AssaySuite *assay_suite_load_sources(const AssaySource *sources, int count, const AssayOptions *options,
                                     AssayReport **failure);

/* Ends the suite's workers. No grading may be going on with it, but its reports stay valid. NULL is allowed.
 */
void assay_suite_free(AssaySuite *suite);

/* ---- Grading */

/* One submission: a file, whatever its name, or the `.java` files in a folder or an archive. */
AssayReport *assay_grade_path(AssaySuite *suite, const char *path);
AssayReport *assay_grade_sources(AssaySuite *suite, const char *name, const AssaySource *sources, int count);

typedef struct {
    /* Gets each report in turn, which is valid only during the call and is not freed by the host. Returning 0
     * ends the job. */
    int (*receive)(void *state, AssayReport *report);
    /* May be NULL. Called when no more reports are ready for now, which is the time to flush output, and
     * several times a second meanwhile. Returning 0 ends the job. */
    int (*pause)(void *state);
    void *state;
} AssayReceiver;

/* Grades many, several times faster than one by one. Each path is a submission, or a folder or archive whose
 * entries each are one; in a course platform's download, each student's latest attempt is one. Reports come
 * in that order, entries sorted by name, and in the calling thread. Returns 1, or else 0 with `failure` (if
 * not NULL) set to a report on a path that cannot be read, or to NULL if memory ran out. */
int assay_grade_class(AssaySuite *suite, const char *const *paths, int count, const AssayReceiver *receiver,
                      AssayReport **failure);

/* ---- Reports */

/* The last two have no score: a person must look. ASSAY_UNSUPPORTED may still have tests that were judged. */
typedef enum { ASSAY_PASSED, ASSAY_FAILED, ASSAY_COMPILE_ERROR, ASSAY_UNSUPPORTED, ASSAY_ERROR } AssayStatus;

/* `file` is NULL if there is no place. Lines and columns count from 1. */
typedef struct {
    const char *file;
    int line, column;
    /* How often the code there was counted. */
    long count;
} AssayLocation;

typedef struct {
    AssayLocation location;
    const char *message;
    /* May be NULL. */
    const char *hint;
} AssayDiagnostic;

typedef struct {
    const char *name;
    /* Each may be NULL: the reference's approach that was matched or came nearest, and the suite's advice on
     * failure. */
    const char *way, *hint;
    double points;
    int passed, hidden;
    int check_count;
} AssayTest;

typedef struct {
    /* As in the JSON: "result", "loop_iterations" and so on. */
    const char *metric;
    /* Counts are written as numbers. `found` is NULL if the call did not finish, and `message` if the check
     * passed. */
    const char *expected, *found, *message;
    int passed;
    int location_count;
} AssayCheck;

/* As a course platform's download gives them. Either may be empty. */
typedef struct {
    const char *id, *name;
} AssayStudent;

const char *assay_report_submission(const AssayReport *report);
AssayStatus assay_report_status(const AssayReport *report);
/* NaN if there is no score. */
double assay_report_score(const AssayReport *report);
double assay_report_max_score(const AssayReport *report);
/* Whether a test was stopped at its step limit without proof that it never ends. */
int assay_report_is_slow(const AssayReport *report);
int assay_report_is_late(const AssayReport *report);

/* An index that is out of range gives all zeros. */
int assay_report_student_count(const AssayReport *report);
AssayStudent assay_report_student(AssayReport *report, int index);
int assay_report_diagnostic_count(const AssayReport *report);
AssayDiagnostic assay_report_diagnostic(AssayReport *report, int index);
int assay_report_test_count(const AssayReport *report);
AssayTest assay_report_test(AssayReport *report, int test);
/* The points that the test earned: all, none, or the share that `@Credit` gives. NaN if it needs a person. */
double assay_report_test_score(const AssayReport *report, int test);
/* The name of the test's question, or NULL unless the suite has several. */
const char *assay_report_test_question(AssayReport *report, int test);
/* Why the test needs a person. If `message` is not NULL, the test has neither passed nor failed. */
AssayDiagnostic assay_report_obstacle(AssayReport *report, int test);
AssayCheck assay_report_check(AssayReport *report, int test, int check);
AssayLocation assay_report_location(AssayReport *report, int test, int check, int index);

typedef enum {
    /* One line of JSON. */
    ASSAY_JSON,
    /* Each check, as `assay check` prints them. */
    ASSAY_CHECKS,
    /* The diagnostics, each with its source line. */
    ASSAY_DIAGNOSTICS,
    /* The status, the score and the first reason, as `assay grade` prints them. */
    ASSAY_BRIEF
} AssayFormat;

/* `with_colour` adds a terminal's escape codes. Returns NULL if memory runs out. */
const char *assay_report_text(AssayReport *report, AssayFormat format, int with_colour);

/* NULL is allowed. */
void assay_report_free(AssayReport *report);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
