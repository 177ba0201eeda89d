/* A subject is one program in a worker: a submission or a reference. Every request starts one, which parses
 * and checks its files, works on it, and answers with its outcome. */
#ifndef ASSAY_HARNESS_WORKER_SUBJECT_SUBJECT_H
#define ASSAY_HARNESS_WORKER_SUBJECT_SUBJECT_H

#include "harness/worker/subject/outline.h"
#include "harness/worker/subject/worker.h"
#include "translate/check/test_code.h"
#include "translate/emit/emit.h"

/* One program on its way from source to outcome. */
typedef struct Subject {
    Worker *worker;
    Arena *arena;
    const SuitePlan *suite;
    const Assignment *assignment;
    /* The assignment's files, and then its spares. */
    SourceList sources;
    /* How much of the start of their paths is folders that all of them lie in. */
    size_t shared_path;
    /* The suite's JUnit files and, in a reference, the places that they had among its sources. */
    SourceList junit_sources;
    NumberList junit_places;
    /* Set once those have been checked against the program. */
    struct JUnitSuite *junit;
    /* Set if they were compiled before, for a program with this same surface. */
    const struct KeptTests *kept_tests;
    Surface surface;
    /* The names of its copies of provided classes and of tests, which are gone from the sources. */
    TextList copies;
    /* Under `@GradeWhatCompiles`, once it is known not to compile: its broken methods get stubs. */
    bool forgives_methods;
    /* Whether it is the reference against which the provided code was surveyed. */
    bool has_surveyed;
    Program *program;
    Translation translation;
    /* The same before any of its code was written, for the second tier to start from. */
    Translation unwritten;
    /* Where files were selected: for each case, why its files cannot be run, if they cannot. Else NULL. */
    Binding *obstacles;
    /* Where the questions cannot form one program: the next program, which runs the cases for which it has no
     * obstacle. The parts then keep their outcomes, for parts.c to make one answer of. */
    struct Subject *next_part;
    bool keeps_outcome;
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
    /* What its job gets of the same names. */
    const struct Sketch *sketches;
    bool has_suspect_loop;
    /* A reference that waits for generated inputs is not run. */
    bool only_describes;
    Job job;
    Outcome outcome;
} Subject;

static inline bool is_sound(const Subject *subject) { return subject->outcome.status == STATUS_PASSED; }

static inline bool subject_wants_stubs(const Subject *subject) {
    return subject->outcome.status == STATUS_UNSUPPORTED ||
           (subject->forgives_methods && subject->outcome.status == STATUS_COMPILE_ERROR);
}

static inline Binding undecided(Origin origin, const char *problem) {
    return (Binding){.origin = origin, .problem = problem, .is_unsupported = true};
}

static inline bool prefers_file(const Assignment *assignment) {
    return assignment->tries_rival && assignment->rival.owner < 0;
}

/* ---- subject.c */
/* Parses and checks. All of the code must be supported. */
void subject_start_strictly(Subject *subject, Worker *worker, const Assignment *assignment);
/* The same for a submission to the worker's suite. */
void subject_start_for_grading(Subject *subject, Worker *worker, const Assignment *assignment);
/* If the program wants stubs, checks it again with them. */
void subject_add_stubs(Subject *subject);
/* Both of those in turn, for a program that may have tests in its comments. */
void subject_start(Subject *subject, Worker *worker, const Assignment *assignment);
/* What the request asks to have counted and followed, once the subject has its entries. */
void subject_apply_options(Subject *subject, const Request *request);
Origin subject_origin(const Subject *subject, const Source *source, Span span);
void subject_fail(Subject *subject, Status status, Origin origin, const char *message);
Finding subject_finding(const Subject *subject, const Diagnostic *diagnostic);
/* Leaves the status as it is, and adds nothing where there is a finding already. */
void subject_add_finding(Subject *subject, const Diagnostic *diagnostic);
void subject_fail_for(Subject *subject, const Diagnostic *diagnostic);
/* Makes the program's diagnostics, if it has any, the outcome. */
void subject_take_diagnostics(Subject *subject);
void subject_describe_sites(Subject *subject, bool with_null_messages);
const SiteInfo *subject_site_infos(Subject *subject);
bool is_among_sources(SourceList sources, const Source *source);
/* For each site, whether it is in the program's own files: not in JUnit tests or provided code. */
const bool *subject_own_sites(Subject *subject);
void subject_answer(Subject *subject);

/* ---- documents.c */
/* As `a PDF`, or NULL for plain text. */
const char *document_format(const Source *source);
/* If the error comes from how its file was saved, makes it say so, and makes it no fault of the code. */
void excuse_document(Subject *subject, Diagnostic *error);

/* ---- choice.c */
/* The run of comments that stands directly before the member, which may be empty. */
Span comments_before(const File *file, const Member *member);
/* The method that `filter` picks. Among several it prefers one with tests, one named `puzzle`, and then one
 * that is neither `main` nor private. If that leaves no single one, the subject gets STATUS_FAILED. */
Method *choose_method(Subject *subject, const char *filter);
/* Whether `filter` picks the method. It is NULL, `name` or `Class.name`, and may end in the parameter types.
 */
bool filter_picks(const char *filter, const Method *method);
/* The filter that picks just this method. */
const char *filter_of(Arena *arena, Method *method);
bool is_main_method(Method *method);

/* ---- open_ended.c */
/* Whether the method can be called in ways that no search tries. */
bool is_open_ended(const Program *program, const Method *method);

#endif
