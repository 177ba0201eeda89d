/* What the parts that read a reference's annotations share. */
#ifndef ASSAY_HARNESS_WORKER_READER_H
#define ASSAY_HARNESS_WORKER_READER_H

#include "grammar/specification.h"
#include "harness/worker/worker.h"

#define LARGEST_REFERENCE_VALUE (256UL << 20)

typedef struct {
    Subject *subject;
    Arena *arena;
    SuitePlan *suite;
    const Request *request;
    /* If the request explores: the method or class that it is about. */
    Member *target;
    /* The names of all annotations, and NULL. */
    TextList known;
    /* These run parallel to the suite's classes, methods and cases. */
    ClassList classes;
    LIST(EntryRequest) entries;
    MethodList builders;
    /* The cases for @Expect. They go last, where they can be cut off before the suite is sent on. */
    LIST(TestCase) expected_cases;
    MethodList expected_builders;
    /* The file being read: the imports that tests have, and its fixtures. */
    const File *file;
    const char *imports;
    MemberList fixtures;
} Reader;

/* The comment being read. */
typedef struct {
    Reader *reader;
    const Specification *specification;
    ClassSymbol *host;
    /* NULL for a class's comment. */
    Method *method;
    /* Its checks and settings, and the index that its first test has in the suite. */
    TestedMethod tested;
    int first_test;
    /* One bit for each kind of annotation that has described the last test. */
    unsigned described;
    /* All of its `@Assume`s as one condition, or NULL; and where the last is. */
    const char *assumption;
    Span assumption_span;
} Comment;

/* ---- reference.c */
Diagnostic *complain(Reader *reader, Span span, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
bool has_complaints(const Reader *reader);
void report_unknown_annotation(Reader *reader, const Annotation *annotation);
int class_index(const Reader *reader, const ClassSymbol *symbol);

/* ---- read_comment.c */
void read_specification(Reader *reader, const Specification *specification);

/* ---- read_roles.c */
/* Whether the comment has this annotation. It complains if there are others too. */
bool has_role(Reader *reader, const Specification *specification, const char *role);
void read_fixture(Reader *reader, const Specification *specification);
void read_alternative(Reader *reader, const Specification *specification);

/* ---- read_code.c */
/* The scope for an annotation's code, with the fixtures that it needs. Returns its index in the suite's
 * contexts. */
int open_scope(Comment *comment, const Annotation *annotation, TestScope *scope);
int context_index(Reader *reader, const char *text);
const char *imports_for_tests(Reader *reader);
/* These report an argument that is not a constant of the right kind, and then return false or no bytes. */
bool read_number(Comment *comment, Expression *expression, double *number);
Bytes read_string(Comment *comment, Expression *expression);

/* ---- read_checks.c */
/* Returns false if the annotation is not one of a method's checks or settings. */
bool read_setting(Comment *comment, const Annotation *annotation);
void read_measure(Comment *comment, const Annotation *scenario, const Annotation *check,
                  TestSpecification *test);
bool takes_threshold(const Annotation *annotation);
void add_setting_names(Reader *reader);

/* ---- read_tests.c */
/* Returns false if the annotation neither starts a test nor describes the last one. */
bool read_test_part(Comment *comment, const Annotation *annotation);
void add_test_names(Reader *reader);
TestSpecification *add_test(Comment *comment, Span origin);
/* Adds it to the last test. */
void add_case(Comment *comment, TestCase test, Method *builder);

/* ---- read_exploration.c */
void read_assumptions(Comment *comment);
void read_exploration(Comment *comment, const Annotation *annotation);
/* For the target of a request that explores. */
void read_rows(Comment *comment);

#endif
