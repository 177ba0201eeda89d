/* The worker: the only program that parses Java, links libtcc and forks. It serves one request at a time. */
#ifndef ASSAY_HARNESS_WORKER_WORKER_H
#define ASSAY_HARNESS_WORKER_WORKER_H

#include "harness/protocol/messages.h"
#include "harness/sandbox/sandbox.h"
#include "translate/check/test_code.h"
#include "translate/emit/emit.h"

typedef struct {
    Universe universe;
    Sandbox sandbox;
    /* Cleared after each request. Children inherit only `shared`, which holds their jobs. */
    Arena arena, shared;
    /* The suite, whose tests' arguments the children read. */
    Arena suite_arena;
    SuitePlan suite;
    unsigned unit_count;
    /* The outcomes that have not been sent yet. */
    Buffer answer;
} Worker;

/* One program on its way from source to outcome. */
typedef struct {
    Worker *worker;
    Arena *arena;
    const SuitePlan *suite;
    const Assignment *assignment;
    LIST(const Source *) sources;
    Program *program;
    Translation translation;
    /* For each of the suite's classes, the one that stands for it here, or NULL. */
    ClassSymbol **partners;
    /* One for each of the suite's methods; `owner` is NULL where it is missing. */
    EntryRequest *entries;
    /* One for each case: the method that builds its arguments or is its scenario, or NULL. */
    Method **builders;
    /* The name of its table of exports in the C unit. */
    const char *table;
    /* A reference that waits for generated inputs is not run. */
    bool only_describes;
    Job job;
    Outcome outcome;
} Subject;

static inline bool is_sound(const Subject *subject) { return subject->outcome.status == STATUS_PASSED; }

/* ---- subject.c */
/* Parses and checks. */
void subject_start(Subject *subject, Worker *worker, const Assignment *assignment);
/* Starts afresh with the files that are marked, or all if `is_needed` is NULL. Returns whether they compile.
 */
bool subject_check(Subject *subject, const bool *is_needed);
/* What the request asks to have counted and followed, once the subject has its entries. */
void subject_apply_options(Subject *subject, const Request *request);
Origin subject_origin(const Subject *subject, const Source *source, Span span);
void subject_fail(Subject *subject, Status status, Origin origin, const char *message);
/* Makes the program's diagnostics, if it has any, the outcome. */
void subject_take_diagnostics(Subject *subject);
void subject_describe_sites(Subject *subject, bool with_null_messages);
const SiteInfo *subject_site_infos(Subject *subject);
void subject_answer(Subject *subject);

/* ---- selection.c */
/* For files that do not compile together. It gives the subject a new program and outcome, if it can. */
void leave_out_unused(Subject *subject);

/* ---- match.c */
TypeKey type_key(Checker *checker, Type *type, ClassList own_classes);
/* Finds the submission's classes and methods that stand for the suite's. */
void match_suite(Subject *subject);
/* Why assay cannot bind a test that names this class of the suite, or makes an object of it; or else no
 * problem. */
Binding match_obstacle(Subject *subject, int index, bool is_created);
/* Returns why the method cannot be called, or NULL. */
const char *match_entry(Subject *subject, Method *method, ClassSymbol *owner, EntryRequest *entry);
/* Whether `filter` picks the method. It is NULL, `name` or `Class.name`, and may end in the parameter types.
 */
bool filter_picks(const char *filter, const Method *method);
bool is_main_method(Method *method);

/* ---- choice.c */
/* The method that `filter` picks. Among several it prefers one with tests, one named `puzzle`, and then one
 * that is neither `main` nor private. If that leaves no single one, the subject gets STATUS_FAILED. */
Method *choose_method(Subject *subject, const char *filter);

/* ---- grade.c */
/* Starts a submission, and finds or compiles in it what the worker's suite needs. */
void subject_bind(Subject *subject, Worker *worker, const Assignment *assignment);
/* For a test's code that is not in the program's files: its imports and fixtures, and its annotation. A
 * `@Test` is for the method `tested`. What fails leaves diagnostics. */
bool compile_context(Subject *subject, const char *text, ClassSymbol *host, TestScope *scope);
Method *compile_annotation(Subject *subject, const TestScope *scope, const char *text, Method *tested);

/* ---- execute.c */
typedef struct Loaded Loaded;
/* Compiles the subjects into one unit, if any has code, and plans their jobs. */
Loaded *load_subjects(Worker *worker, Subject *subjects, int count, Job options);
/* Loads the subjects, runs each in a child, and answers for each in turn. */
void execute(Worker *worker, Subject *subjects, int count, Job options);
void start_unit(Worker *worker, Unit *unit);

/* ---- loader.c */
bool library_has_symbol(const char *name);
/* NULL, with the compiler's message on standard error, if libtcc rejects the C. */
Loaded *loader_load(Unit *unit);
void *const *loader_table(Loaded *loaded, const char *name);
void loader_unload(Loaded *loaded);

/* ---- One for each kind of request, in a file of its name; `run` and `compile` are in standalone.c. */
void serve_grade(Worker *worker, const Request *request);
void serve_reference(Worker *worker, const Request *request);
void serve_run(Worker *worker, const Request *request);
void serve_compile(Worker *worker, const Request *request);
void serve_explore(Worker *worker, const Request *request);
void serve_inspect(Worker *worker, const Request *request);
void serve_graph(Worker *worker, const Request *request);
void serve_complete(Worker *worker, const Request *request);

/* ---- main.c */
void worker_flush(Worker *worker);
/* Allows the worker its full time again. */
void worker_restart_clock(void);

#endif
