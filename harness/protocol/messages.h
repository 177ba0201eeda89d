/* What the judge asks of a worker, and what the worker answers. A worker that grades is told which methods to
 * call and with what, but never what they should give. */
#ifndef ASSAY_HARNESS_PROTOCOL_MESSAGES_H
#define ASSAY_HARNESS_PROTOCOL_MESSAGES_H

#include "grammar/source.h"
#include "harness/protocol/inputs.h"
#include "harness/protocol/metric.h"

/* Where a worker finds its end of the socket. */
enum { WORKER_SOCKET = 3 };

#define REFERENCE_STEPS 2000000000L
/* What a test that was stopped gets when it is run again. */
#define SECOND_CHANCE_STEPS 100000000L

typedef struct {
    const char *name;
    Bytes text;
} SourceFile;

typedef LIST(SourceFile) SourceFileList;

/* `file` is an index into the files that were sent, or -1. */
typedef struct {
    int file;
    Span span;
} Origin;

static inline bool span_lies_within(Span inner, Span outer) {
    return outer.start <= inner.start && inner.end <= outer.end;
}

static inline bool origin_lies_within(Origin inner, Origin outer) {
    return inner.file == outer.file && span_lies_within(inner.span, outer.span);
}

/* ---- The suite */

/* A type as methods are matched by it. `own_class` indexes the suite's classes, or is -1 and `name` says it
 * all. */
typedef struct {
    const char *name;
    int own_class, dimensions;
} TypeKey;

/* A submission's class is paired with this one by name, or else by these members. */
typedef struct {
    const char *name;
    TextList fields, methods;
} ReferenceClass;

/* A class of the library, by its top-level class and perhaps one nested in that, and perhaps one of its
 * members. */
typedef struct {
    const char *text, *top_level, *nested, *member;
} BanRecord;

/* A method that is tested or, if `name` is NULL, a class that has scenarios. */
typedef struct {
    const char *name, *signature;
    int owner;
    LIST(TypeKey) parameters;
    TypeKey result;
    TextList parameter_names;
    bool is_void, is_main;
    Checks checks;
    /* One bit for each SiteKind that its checks need, those inside scenarios included. */
    unsigned sites;
    /* The parameter whose states are followed, or -1. */
    int tracked;
    LIST(BanRecord) bans;
    bool wants_exact_output;
    /* Each is 0 for the default, but the tolerance, which is then negative. */
    double tolerance;
    long step_limit;
    int depth_limit, output_limit;
} TestedMethod;

typedef enum { CASE_CALL, CASE_SCENARIO, CASE_SIZED, CASE_EXPECTED_VALUE } CaseKind;

/* One run of some code. A test is one case, or for @CheckComplexity and @Explore a series of them. */
typedef struct {
    CaseKind kind;
    int method;
    /* The arguments as data; or, where they cannot be, the annotation to compile along with each submission.
     * Its imports and fixtures are the suite's `contexts[context]`. */
    Bytes arguments;
    const char *annotation;
    int context;
    int size;
    bool starts_series, is_generated, is_small;
    long step_limit;
    size_t value_limit;
    int small_megabytes;
    /* 0 in grading: see Test in runtime/runtime.h. */
    int luck;
    Bytes input;
    SourceFileList files;
} TestCase;

/* The checks written before one statement of a scenario, which is given by its offsets within the annotation.
 */
typedef struct {
    Span statement;
    Checks checks;
} Measure;

typedef struct {
    Origin origin;
    int first_case, case_count;
    const char *name, *hint;
    double points;
    bool is_hidden, uses_reference_code;
    /* From @Expect: the case that builds the value, or 0; or else the exception's class. */
    Origin expectation_origin;
    int expected_case;
    const char *expected_exception;
    LIST(Measure) measures;
    /* From @Explore. It has the domain until it has its inputs, and its `@Assume`s as one condition or NULL.
     */
    bool is_generated;
    Domain domain;
    const char *assumption;
} TestSpecification;

/* Another way to write the method `method`, or if that is -1 the class `target`. It is, or is in, class
 * `owner`. One that `is_incorrect` must fail the suite, and plays no part in grading. */
typedef struct {
    const char *name;
    int method, target, owner;
    bool is_incorrect;
    Origin origin;
} Alternative;

typedef struct {
    LIST(ReferenceClass) classes;
    LIST(TestedMethod) methods;
    LIST(TestCase) cases;
    TextList contexts;
    /* Only the judge and the reference's own worker see these. */
    LIST(TestSpecification) tests;
    LIST(Alternative) alternatives;
} SuitePlan;

static inline const TestCase *first_case_of(const SuitePlan *plan, int test) {
    return &plan->cases.items[plan->tests.items[test].first_case];
}

/* Up to this size, the values of a series' calls are compared too. Beyond it, overflow could make right ones
 * differ. */
enum { LARGEST_COMPARED_SIZE = 8 };

/* ---- Requests */

typedef enum {
    REQUEST_SUITE,
    REQUEST_GRADE,
    REQUEST_REFERENCE,
    REQUEST_RUN,
    REQUEST_COMPILE,
    REQUEST_EXPLORE,
    REQUEST_INSPECT,
    REQUEST_GRAPH,
    REQUEST_COMPLETE
} RequestKind;
typedef enum { EMIT_NOTHING, EMIT_C, EMIT_IR } Emit;

typedef struct {
    SourceFileList files;
    /* If there are any, only these cases run, in this order, as a second chance, until one is stopped. */
    NumberList retried;
    /* For the reference itself: which of its alternatives to run, counting from 1. */
    int alternative;
} Assignment;

typedef struct {
    RequestKind kind;
    LIST(Assignment) assignments;
    /* For REQUEST_SUITE, which has no answer. */
    SuitePlan suite;
    const char *method_filter;
    Emit emit;
    bool counts;
    /* For a request that runs tests: the kinds of site to count beyond those that the suite's
     * checks need, whether to list the path through the first method, and whether to give up on overflow. */
    unsigned sites;
    bool follows_path, stops_at_overflow;
    /* For REQUEST_REFERENCE. If it `explores`, the suite is that of one method or class, with a test for each
     * input in place of its own. Until it `has_inputs`, a suite that wants some is described and not run. */
    bool explores, offers_null, has_inputs;
    ChosenInputList inputs;
    /* Metrics to check beyond those of the annotations. */
    MetricSet metrics;
    /* For the last three kinds, which each have a format of their own here and in the outcome's record. */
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
} Finding;

/* Why a test could not be called, or else NULL; and where its method, or the nearest thing to it, is. */
typedef struct {
    Origin origin;
    const char *problem;
    bool is_unsupported;
} Binding;

/* `method` and `detail` index the outcome's texts. The detail is the class that is made there, the ban that
 * is broken, or the message of a NullPointerException, or -1. */
typedef struct {
    SiteKind kind;
    Origin origin;
    int method, detail, size, outcome;
} SiteRecord;

typedef struct {
    /* STATUS_PASSED means only that it compiled and ran. */
    Status status;
    LIST(Finding) findings;
    /* One for each case. */
    LIST(Binding) bindings;
    /* For each of the suite's classes, the name of the submission's class that stands for it, or NULL. */
    TextList partners;
    /* Where the files do not compile together: those that the tested code does not use. */
    TextList left_out;
    /* An array of SiteRecord, which may not be aligned. */
    Bytes sites;
    /* So many of them are in code that the tested methods can reach, rather than only their set-up. */
    int called_site_count;
    TextList texts;
    /* The child's sections, or the text that was to be emitted. */
    Bytes record;
    /* For REQUEST_REFERENCE. */
    SuitePlan suite;
} Outcome;

void wire_request(Wire *wire, Request *request);
void wire_outcome(Wire *wire, Outcome *outcome);

#endif
