/* The worker: the only program that parses Java, links libtcc and forks. It serves one request at a time. */
#ifndef ASSAY_HARNESS_WORKER_SUBJECT_WORKER_H
#define ASSAY_HARNESS_WORKER_SUBJECT_WORKER_H

#include "harness/protocol/messages.h"
#include "harness/worker/sandbox/sandbox.h"
#include "harness/worker/subject/outline.h"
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
    /* The assignment's files, and then its spares. */
    SourceList sources;
    Program *program;
    Translation translation;
    /* Where files were selected: for each case, why its files cannot be run, if they cannot. Else NULL. */
    Binding *obstacles;
    /* Whether matching found two answers to a question, and the names of their files may tell which is meant.
     */
    bool has_tie;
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

static inline Binding undecided(Origin origin, const char *problem) {
    return (Binding){.origin = origin, .problem = problem, .is_unsupported = true};
}

static inline bool prefers_file(const Assignment *assignment) {
    return assignment->tries_rival && assignment->rival.owner < 0;
}

/* ---- subject.c */
/* Parses and checks. All of the code must be supported. */
void subject_start_strictly(Subject *subject, Worker *worker, const Assignment *assignment);
/* If the program is unsupported, checks it again with stubs for the code that is. */
void subject_add_stubs(Subject *subject);
/* Both of those in turn, for a program that may have tests in its comments. */
void subject_start(Subject *subject, Worker *worker, const Assignment *assignment);
/* What the request asks to have counted and followed, once the subject has its entries. */
void subject_apply_options(Subject *subject, const Request *request);
Origin subject_origin(const Subject *subject, const Source *source, Span span);
void subject_fail(Subject *subject, Status status, Origin origin, const char *message);
void subject_fail_for(Subject *subject, const Diagnostic *diagnostic);
/* Makes the program's diagnostics, if it has any, the outcome. */
void subject_take_diagnostics(Subject *subject);
void subject_describe_sites(Subject *subject, bool with_null_messages);
const SiteInfo *subject_site_infos(Subject *subject);
void subject_answer(Subject *subject);

/* ---- selection.c */
/* Gives the subject a new program and outcome, and its obstacles. Returns false, having changed nothing, if
 * no file looks like an answer. */
bool select_files(Subject *subject);
/* For when no files are selected. */
void set_aside_spares(Subject *subject);

/* ---- pairing.c */
bool is_named_class(const ClassSymbol *symbol);
bool is_exception_class(ClassSymbol *symbol);
bool is_paired(const Subject *subject, const ClassSymbol *symbol);
bool is_suite_class(const Subject *subject, const Name *name);
/* Whether the name of the class or of its file suggests the suite's class, as `MyQ2` does `Q2`. */
bool hints_at(const Subject *subject, const ClassSymbol *symbol, int index);
Origin origin_of_class(const Subject *subject, const ClassSymbol *symbol);
/* NULL unless the subject is a reference that is run as one of its own alternatives. */
const Alternative *alternative_of(const Subject *subject);
void pair_classes(Subject *subject);
/* Whether the judge has asked for this class to be tried in place of the first choice. */
bool is_tried_rival(const Subject *subject, const ClassSymbol *symbol);
void add_rival(Subject *subject, const ClassSymbol *symbol, int index);
/* Finds the class that a scenario tests. */
Binding match_class(Subject *subject, int index, EntryRequest *entry);
/* Why assay cannot bind a test that names this class of the suite, or makes an object of it; or else no
 * problem. */
Binding match_obstacle(Subject *subject, int index, bool is_created);

/* ---- match.c */
TypeKey type_key(Checker *checker, Type *type, ClassList own_classes);
/* Finds the submission's classes and methods that stand for the suite's. */
void match_suite(Subject *subject);
/* Whether two classes of the reference are tested for the same method. */
bool ask_the_same(const TestedMethod *tested, const TestedMethod *other);
/* Returns why the method cannot be called, or NULL. */
const char *match_entry(Subject *subject, Method *method, ClassSymbol *owner, EntryRequest *entry);
/* Whether `filter` picks the method. It is NULL, `name` or `Class.name`, and may end in the parameter types.
 */
bool filter_picks(const char *filter, const Method *method);
bool is_main_method(Method *method);

/* ---- choice.c */
/* The run of comments that stands directly before the member, which may be empty. */
Span comments_before(const File *file, const Member *member);
/* The method that `filter` picks. Among several it prefers one with tests, one named `puzzle`, and then one
 * that is neither `main` nor private. If that leaves no single one, the subject gets STATUS_FAILED. */
Method *choose_method(Subject *subject, const char *filter);

/* ---- grade.c */
/* Starts a submission, and finds or compiles in it what the worker's suite needs. */
void subject_bind(Subject *subject, Worker *worker, const Assignment *assignment);
/* Of a case's annotation, imports and fixtures together. */
Outline outline_of_test(Subject *subject, const TestCase *test);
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
