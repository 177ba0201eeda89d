/* What the judge asks of a worker, and what the worker answers. A worker that grades is told which methods to
 * call and with what, but never what they should give. */
#ifndef ASSAY_HARNESS_PROTOCOL_MESSAGES_H
#define ASSAY_HARNESS_PROTOCOL_MESSAGES_H

#include "harness/host/shortage.h"
#include "harness/protocol/provided.h"

/* Where a worker finds its end of the socket. */
enum { WORKER_SOCKET = 3 };

/* ---- Requests */

typedef enum {
    REQUEST_SUITE,
    REQUEST_GRADE,
    REQUEST_REFERENCE,
    REQUEST_RUN,
    REQUEST_COMPILE,
    REQUEST_EXPLORE,
    REQUEST_INSPECT,
    REQUEST_TARGETS,
    REQUEST_GRAPH,
    REQUEST_COMPLETE,
    REQUEST_STUDENT_TESTS,
    /* Tries the sandbox. The answer has a finding if it does not hold, and names it in its record. */
    REQUEST_PROBE,
    /* Has no answer. */
    REQUEST_WARM_UP,
    REQUEST_PROVIDED
} RequestKind;

/* The error of a job that ASSAY_TIER=second could not bring to that tier. */
#define SECOND_TIER_FAILED "the second tier failed"

typedef enum { EMIT_NOTHING, EMIT_C, EMIT_IR } Emit;

/* A file or a class that was not taken for the answer, but could be it. */
typedef struct {
    /* The spares are numbered after the files. For a class, the span is that of its name. */
    Origin origin;
    /* The class of the suite that it could stand for, or -1 if it is a whole file. */
    int owner;
    /* For a spare: it has what the files lack, so it competes with none of them. */
    bool fills_gap;
} Rival;

typedef struct {
    SourceFileList files;
    /* Files that may be Java, though not by their names. They are compiled only when a rival is tried. */
    SourceFileList spares;
    /* If it `tries_rival`, that one is taken in place of the first choice. */
    bool tries_rival;
    Rival rival;
    /* If there are any, only these cases run, in this order, as a second chance, until one is stopped. */
    NumberList retried;
    /* Whether their method has finished half of its tests. */
    bool is_trusted;
    /* If this is not 0, they run so many times instead, with other random numbers each time, or else with
     * another pattern of disturbed rounding. */
    int draws;
    bool disturbs_rounding;
    /* These cases are not run, and have an empty problem as their binding. None has code of its own. */
    NumberList idle_cases;
    /* For the reference itself: which of its alternatives to run, counting from 1. */
    int alternative;
} Assignment;

/* The nudges of one pattern cancel out on about one input in fifty, so several are tried, each both ways. */
enum { ROUNDING_DIRECTIONS = 2, DISTURBED_RUNS = 4 * ROUNDING_DIRECTIONS };

static inline int rounding_pattern(int run) {
    return (1 + run / ROUNDING_DIRECTIONS) * (run % ROUNDING_DIRECTIONS ? -1 : 1);
}

typedef struct {
    RequestKind kind;
    LIST(Assignment) assignments;
    /* For REQUEST_WARM_UP. */
    bool expects_junit;
    /* For REQUEST_SUITE, which has no answer; and for REQUEST_STUDENT_TESTS, as student_tests.c says. */
    SuitePlan suite;
    /* What the course provides, or NULL. Only REQUEST_PROVIDED sends it, and that has no answer either.
     * process_send puts one before any request that the worker does not yet have the files for. The files'
     * contents follow that message, each with a zero byte, so that neither side copies them. */
    ProvidedFiles *provided;
    const char *method_filter;
    Emit emit;
    bool counts;
    /* For REQUEST_COMPILE: methods outside any class need a `main` beside them, as they do for javac. */
    bool wants_main;
    /* For a request that runs tests: the kinds of site to count beyond those that the suite's
     * checks need, whether to list the path through the first method, and whether to give up on overflow. */
    unsigned sites;
    bool follows_path, stops_at_overflow;
    /* JUnit tests have no method of their own, so this filter picks the one whose path is listed. */
    const char *followed;
    /* For REQUEST_REFERENCE. If it `explores`, the suite is that of one method or class, with a test for each
     * input in place of its own. Until it `has_inputs`, a suite that wants some is described and not run. */
    bool explores, offers_null, has_inputs;
    ChosenInputList inputs;
    /* For REQUEST_REFERENCE: the JUnit tests are only to be run, and it is no mistake if some fail. */
    bool only_runs;
    /* Metrics to check beyond those of the annotations, and those of theirs to leave out. */
    MetricSet metrics, unchecked;
    /* For REQUEST_INSPECT, REQUEST_GRAPH and REQUEST_COMPLETE, which each have a format of their own here and
     * in the outcome's record. */
    Bytes detail;
} Request;

/* ---- Answers. A message holds one outcome or more, in the order of the assignments. */

typedef enum {
    STATUS_PASSED,
    STATUS_FAILED,
    STATUS_COMPILE_ERROR,
    STATUS_UNSUPPORTED,
    STATUS_ERROR,
    STATUS_COUNT
} Status;

typedef struct {
    Origin origin;
    const char *message, *hint;
    /* If it has a name, the origin's span lies in this file, which is a provided one. */
    SourceFile provided;
} Finding;

/* A compile error in provided code, and the words in which a test that reaches it is stopped. One that
 * `spoils_file` has left nothing of its file's classes. */
typedef struct {
    Finding finding;
    const char *phrase;
    bool spoils_file;
} MistakeRecord;

/* Why a test could not be called, or else NULL; and where its method, or the nearest thing to it, is. */
typedef struct {
    Origin origin;
    const char *problem;
    bool is_unsupported;
    /* Why a person must judge the test if it fails, or NULL. */
    const char *doubt;
    /* The method's return type, if that is not the reference's. */
    const char *other_result;
    /* For a test of design: all that the class has. */
    DeclarationList design;
} Binding;

typedef LIST(Binding) BindingList;

/* `method` and `detail` index the outcome's texts. The detail is the class that is made there, the ban that
 * is broken, or the message of a NullPointerException, or -1. */
typedef struct {
    SiteKind kind;
    Origin origin;
    int method, detail, size, outcome;
} SiteRecord;

typedef struct {
    /* STATUS_PASSED means only that some of it compiled and ran. The findings are then those of the rest. */
    Status status;
    /* Where the status is STATUS_ERROR, whether the host is the cause. */
    Shortage shortage;
    LIST(Finding) findings;
    /* One for each case. */
    BindingList bindings;
    /* For each of the suite's classes, the name of the submission's class that stands for it, or NULL. */
    TextList partners;
    /* Where the course provides Java: the names of all of the submission's own classes. */
    TextList own_classes;
    /* The spares and, where the files do not compile together, those that no test needs. */
    TextList left_out;
    LIST(Rival) rivals;
    /* An array of SiteRecord, which may not be aligned. */
    Bytes sites;
    /* So many of them are in code that the tested methods can reach, rather than only their set-up. */
    int called_site_count;
    TextList texts;
    /* The child's sections, or the text that was to be emitted. */
    Bytes record;
    /* For REQUEST_REFERENCE. The survey is there only if this request made it. */
    SuitePlan suite;
    Bytes survey;
    LIST(MistakeRecord) provided_mistakes;
} Outcome;

void wire_request(Wire *wire, Request *request);
void wire_outcome(Wire *wire, Outcome *outcome);

#endif
