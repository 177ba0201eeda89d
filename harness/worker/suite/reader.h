/* What the parts that read a reference's annotations share. */
#ifndef ASSAY_HARNESS_WORKER_SUITE_READER_H
#define ASSAY_HARNESS_WORKER_SUITE_READER_H

#include "grammar/specification.h"
#include "harness/worker/run/run.h"

#define LARGEST_REFERENCE_VALUE (256UL << 20)

/* A member that has `@Alternative` or `@Incorrect`. */
typedef struct {
    const File *file;
    Member *member;
    const Annotation *annotation;
} Version;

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
    SpecificationList specifications;
    MemberList fixtures;
    /* Those of all the files. */
    LIST(Version) versions;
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
    unsigned long described;
    /* All of its `@Assume`s as one condition, or NULL; and where the last is. */
    const char *assumption;
    Span assumption_span;
    /* The case of its `@CheckDesign`, or -1; and of its `@GradeTests`. The comment's checks are for neither.
     */
    int design_case, graded_case;
} Comment;

/* ---- annotations.c */
typedef enum {
    ANNOTATION_STARTS_TEST,
    /* These are about the test before them. One that feeds it gives it data, which generated inputs cannot
       have. */
    ANNOTATION_DESCRIBES_TEST,
    ANNOTATION_FEEDS_TEST,
    /* These hold for all the tests of their comment. A premise is read before the rest. */
    ANNOTATION_SETTING,
    ANNOTATION_PREMISE,
    /* This holds for a class, whichever of its tests are picked. */
    ANNOTATION_CLASS_RULE,
    /* These stand alone in their comment. Helpers are read before all tests, and versions after them. */
    ANNOTATION_HELPER,
    ANNOTATION_VERSION
} AnnotationKind;

bool is_of_kind(const Annotation *annotation, AnnotationKind kind);
/* The list ends with NULL. */
TextList annotation_names(Arena *arena);
/* The comment's first of that name, or NULL. */
const Annotation *annotation_named(const Comment *comment, const char *name);
void read_annotation(Comment *comment, const Annotation *annotation);

/* ---- test_lines.c */
/* Reorders one member's annotations so that each follows the test that it is about. Reports a `@Hidden` that
 * could be about either of two tests. */
void arrange_test_lines(Diagnostics *diagnostics, const Source *source, AnnotationList annotations);

/* ---- reference.c */
Diagnostic *complain(Reader *reader, Span span, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
bool has_complaints(const Reader *reader);
void report_unknown_annotation(Reader *reader, const Annotation *annotation);
int class_index(const Reader *reader, const ClassSymbol *symbol);

/* ---- read_junit.c and junit_sets.c */
void read_junit_files(Reader *reader);
struct JUnitSuite *check_junit_files(Subject *subject);
/* For each of the reference's JUnit methods, the names of its parameter sets, or none. */
const TextList *list_junit_sets(const Subject *reference);

/* ---- junit_reach.c */
struct JUnitTest;
/* Whether it is there only to start the tests by hand, or for an old tool. */
bool is_launcher(const File *file, const ClassNode *owner, const Member *member);
/* Whether `--method` takes it. */
bool is_test_picked(const Reader *reader, const struct JUnitTest *test);
SourceList reached_junit_sources(const Reader *reader, const struct JUnitSuite *junit);

/* ---- read_comment.c */
TestedMethod describe_tested(Reader *reader, ClassSymbol *host, Method *method);
void read_specification(Reader *reader, const Specification *specification);

/* ---- read_roles.c */
/* Whether the comment has an annotation of this kind. It complains if there are others too. */
bool has_role(Reader *reader, const Specification *specification, AnnotationKind kind);
void read_role(Reader *reader, const Specification *specification);
void read_fixture(Comment *comment, const Annotation *annotation);
void read_alternative(Comment *comment, const Annotation *annotation);

/* ---- read_code.c */
/* The scope for an annotation's code, with the fixtures that it needs. Returns its index in the suite's
 * contexts. */
int open_scope(Comment *comment, const Annotation *annotation, TestScope *scope);
/* The same for code that no submission is compiled with. Returns the context itself. */
const char *open_private_scope(Comment *comment, const Annotation *annotation, TestScope *scope);
const char *annotation_text(const Comment *comment, const Annotation *annotation);
int context_index(Reader *reader, const char *text);
const char *imports_for_tests(Reader *reader);
/* A name with no dot, or NULL. */
const Name *bare_name(const Expression *expression);
/* NULL unless there is just one. */
Expression *only_argument(const Annotation *annotation);
/* The name in `name = value`, or NULL. */
const Name *assigned_name(const Expression *argument);
/* These report an argument that is not a constant of the right kind, and then return false or no bytes. */
bool read_number(Comment *comment, Expression *expression, double *number);
Bytes read_string(Comment *comment, Expression *expression);

/* ---- read_checks.c */
/* METRIC_COUNT if the annotation is no check. */
Metric metric_named(const Annotation *annotation);
void read_metric(Comment *comment, const Annotation *annotation);
void read_limits(Comment *comment, const Annotation *annotation);
void read_requirements(Comment *comment, const Annotation *annotation);
void read_measure(Comment *comment, const Annotation *scenario, const Annotation *check,
                  TestSpecification *test);

/* ---- read_marking.c */
void read_tolerance(Comment *comment, const Annotation *annotation);
void read_leniencies(Comment *comment, const Annotation *annotation);
void read_messages(Comment *comment, const Annotation *annotation);
void read_acceptance(Comment *comment, const Annotation *annotation);
void read_credit(Comment *comment, const Annotation *annotation);
void read_class_rule(Comment *comment, const Annotation *annotation);

/* ---- read_design.c */
void read_design(Comment *comment, const Annotation *annotation);
/* For a test of a class that calls nothing. Returns the case's index. */
int add_empty_scenario(Comment *comment, const Annotation *annotation);

/* ---- read_graded_class.c */
void read_graded_class(Comment *comment, const Annotation *annotation);
/* Returns whether it is an incorrect way of a class that has `@GradeTests`, or of one of its methods. */
bool add_incorrect_way(Reader *reader, Version version);
/* Once all the files have been read. */
void finish_graded_classes(Reader *reader);

/* ---- student_tests.c */
/* Answers REQUEST_STUDENT_TESTS. */
void serve_student_tests(Worker *worker, const Request *request);

/* ---- read_tests.c */
void read_call(Comment *comment, const Annotation *annotation);
void read_scenario(Comment *comment, const Annotation *annotation);
void read_series(Comment *comment, const Annotation *annotation);
void read_points(Comment *comment, const Annotation *annotation);
void read_hidden(Comment *comment, const Annotation *annotation);
void read_hint(Comment *comment, const Annotation *annotation);
void read_expected(Comment *comment, const Annotation *annotation);
void read_input(Comment *comment, const Annotation *annotation);
void read_given_file(Comment *comment, const Annotation *annotation);
TestSpecification *add_test(Comment *comment, Span origin);
/* Adds it to the last test. */
void add_case(Comment *comment, TestCase test, Method *builder);

/* ---- read_exploration.c */
void read_assumption(Comment *comment, const Annotation *annotation);
void read_exploration(Comment *comment, const Annotation *annotation);
/* Checks code that assay has written for the annotation at `origin`. */
Method *compile_text(Comment *comment, TapeReader code, Span origin);
/* For the target of a request that explores. */
void read_rows(Comment *comment);

/* Answers REQUEST_REFERENCE. */
void serve_reference(Worker *worker, const Request *request);

#endif
