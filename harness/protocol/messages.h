/* What the judge asks of a worker, and what the worker answers. A worker that grades is told which methods to call
 * and with what, but never what they should give. */
#ifndef ASSAY_HARNESS_PROTOCOL_MESSAGES_H
#define ASSAY_HARNESS_PROTOCOL_MESSAGES_H

#include "grammar/source.h"
#include "harness/protocol/metric.h"
#include "harness/protocol/wire.h"

/* Where a worker finds its end of the socket. */
enum { WORKER_SOCKET = 3 };

#define REFERENCE_STEPS 2000000000L
/* What a test that was stopped gets when it is run again. */
#define SECOND_CHANCE_STEPS 100000000L

typedef LIST(const char *) TextList;
typedef LIST(int) NumberList;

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

/* ---- The suite */

/* A type as methods are matched by it. `own_class` indexes the suite's classes, or is -1 and `name` says it all. */
typedef struct {
    const char *name;
    int own_class, dimensions;
} TypeKey;

typedef struct {
    const char *name;
    TextList fields;
} ReferenceClass;

typedef struct {
    const char *name, *signature;
    /* The imports of its file, for compiling its tests' arguments. */
    const char *imports;
    int owner;
    LIST(TypeKey) parameters;
    TypeKey result;
    TextList parameter_names;
    bool is_void, is_main;
    MetricSet metrics;
    long thresholds[METRIC_COUNT];
    /* The parameter whose states are followed, or -1. */
    int tracked;
} TestedMethod;

typedef struct {
    int method;
    Origin origin;
    /* The arguments as data; or, where they cannot be, the annotation to compile along with each submission. */
    Bytes arguments;
    const char *annotation;
    bool uses_own_statics;
    long step_limit;
    size_t value_limit;
} TestCase;

typedef struct {
    LIST(ReferenceClass) classes;
    LIST(TestedMethod) methods;
    LIST(TestCase) tests;
} SuitePlan;

/* ---- Requests */

typedef enum { REQUEST_SUITE, REQUEST_GRADE, REQUEST_REFERENCE, REQUEST_RUN, REQUEST_COMPILE } RequestKind;
typedef enum { EMIT_NOTHING, EMIT_C, EMIT_IR } Emit;

typedef struct {
    SourceFileList files;
    /* If there are any, only these tests run, in this order, as a second chance, until one is stopped. */
    NumberList retried;
} Assignment;

typedef struct {
    RequestKind kind;
    LIST(Assignment) assignments;
    /* For REQUEST_SUITE, which has no answer. */
    SuitePlan suite;
    const char *method_filter;
    Emit emit;
    bool counts;
} Request;

/* ---- Answers. A message holds one outcome or more, in the order of the assignments. */

typedef enum { STATUS_PASSED, STATUS_FAILED, STATUS_COMPILE_ERROR, STATUS_UNSUPPORTED, STATUS_ERROR, STATUS_COUNT } Status;

typedef struct {
    Origin origin;
    const char *message, *hint;
} Finding;

/* Why a test could not be called, or else NULL; and where its method, or the nearest thing to it, is. */
typedef struct {
    Origin origin;
    const char *problem;
} Binding;

/* `method` and `detail` index the outcome's texts. The detail is the class that is made there, or the message of a
 * NullPointerException, or -1. */
typedef struct {
    SiteKind kind;
    Origin origin;
    int method, detail, size;
} SiteRecord;

typedef struct {
    /* STATUS_PASSED means only that it compiled and ran. */
    Status status;
    LIST(Finding) findings;
    /* One for each test. */
    LIST(Binding) bindings;
    /* For each of the suite's classes, the name of the submission's class that stands for it, or NULL. */
    TextList partners;
    /* An array of SiteRecord, which may not be aligned. */
    Bytes sites;
    TextList texts;
    /* The child's sections, or the text that was to be emitted. */
    Bytes record;
    /* For REQUEST_REFERENCE. */
    SuitePlan suite;
} Outcome;

void wire_request(Wire *wire, Request *request);
void wire_outcome(Wire *wire, Outcome *outcome);

#endif
