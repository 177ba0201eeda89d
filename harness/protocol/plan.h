/* A suite as both the judge and its workers know it: the tested methods, and the cases to run on them. */
#ifndef ASSAY_HARNESS_PROTOCOL_PLAN_H
#define ASSAY_HARNESS_PROTOCOL_PLAN_H

#include "grammar/support/source.h"
#include "harness/protocol/inputs.h"
#include "harness/protocol/leniency.h"
#include "harness/protocol/metric.h"
#include "runtime/limits.h"

#define REFERENCE_STEPS 2000000000L
/* What one of a student's own tests gets on the solution, at first and once another has been stopped. */
enum { STUDENT_TEST_STEPS = 200000000, LATER_STUDENT_TEST_STEPS = 20000000 };

typedef struct {
    const char *name;
    Bytes text;
} SourceFile;

typedef LIST(SourceFile) SourceFileList;

/* `file` is an index into the files that were sent, or -1. Below that it stands for one of the suite's JUnit
 * files: see junit_file_of. */
typedef struct {
    int file;
    Span span;
} Origin;

/* From such a `file` to an index into the suite's JUnit files, which is negative if it is none; and back. */
static inline int junit_file_of(int file) { return -2 - file; }

static inline bool origin_lies_within(Origin inner, Origin outer) {
    return inner.file == outer.file && span_lies_within(inner.span, outer.span);
}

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
    /* For an exception class, the simple name of the class that it extends. Otherwise NULL. */
    const char *extended_exception;
    bool grades_what_compiles;
    /* It is a class of JUnit tests, and no submission has one for it. */
    bool is_test;
} ReferenceClass;

/* What a declared type promises of the order of its collections, or NULL if that is nothing. It is a letter,
 * and then the same for each part: the elements, or a map's keys and its values. */
typedef const char *Ordering;

enum {
    /* No collection, and so no parts. */
    ORDERING_NONE = '.',
    /* An array, a collection or a map that is compared as its own class suggests. */
    ORDERING_AS_IS = 'c',
    ORDERING_MAP = 'm',
    /* One whose order counts. */
    ORDERING_KEPT = 'C',
    ORDERING_KEPT_MAP = 'M',
    /* A plain Collection, whose order does not. */
    ORDERING_FREE = 'f'
};

/* Something through which a caller can look at an object of the reference's class `owner`: a field, or an
 * observer. An observer `reads` some of the object's fields, and may see all that they hold or only a part,
 * such as a size. */
typedef struct {
    const char *owner, *name;
    Ordering ordering;
    TextList reads;
    bool is_field, sees_all;
} View;

/* For the statement of a scenario that starts at this offset. */
typedef struct {
    int start;
    Ordering ordering;
} StepOrdering;

/* A class of the JDK, by its top-level class and perhaps one nested in that, and perhaps one of its
 * members. */
typedef struct {
    const char *text, *top_level, *nested, *member;
} BanRecord;

/* What `@Forbid` or `@Require` names: the kinds of site, and for SITE_BANNED the parts of the library. */
typedef struct {
    unsigned sites;
    LIST(BanRecord) library;
} Constructs;

/* One thing that `@CheckDesign` looks at: the kind of class, a supertype or a member. Two are the same if
 * their keys are. One with no key is a member that assay could not read. */
typedef struct {
    const char *key, *text, *name;
    Origin origin;
    bool is_field, is_enum_constant;
} Declaration;

typedef LIST(Declaration) DeclarationList;

/* What `@Limit` can set. */
typedef enum { LIMIT_STEPS, LIMIT_DEPTH, LIMIT_OUTPUT, LIMIT_COUNT } Limit;

typedef struct {
    /* Its name as an argument, and in a `verify` record. */
    const char *name, *description;
    long least, most;
} LimitInfo;

extern const LimitInfo limit_info[LIMIT_COUNT];

/* An `@Accept`. Only the judge and the worker that tries it have its code. */
typedef struct {
    bool is_present;
    /* The annotation, and its imports and fixtures. */
    const char *annotation, *context;
    Origin origin;
    /* For that worker: the cases call the condition in place of the method. */
    bool is_tried;
} Acceptance;

/* The file in which such a case finds the answers to try. Answers.java reads it, and gives its format. */
#define ANSWERS_FILE "the answers"

/* A method that is tested or, if `name` is NULL, a class that has scenarios. */
typedef struct {
    const char *name, *signature;
    int owner;
    LIST(TypeKey) parameters;
    TypeKey result;
    TextList parameter_names;
    Ordering result_ordering;
    LIST(Ordering) parameter_orderings;
    bool is_void, is_main;
    Checks checks;
    /* One bit for each SiteKind that its checks need, those inside scenarios included. */
    unsigned sites;
    /* The parameter whose states are followed, or -1. */
    int tracked;
    Constructs forbidden, required;
    /* The first test of its comment. A comment's calls and its scenarios have the same. */
    int first_test;
    bool wants_exact_output, compares_messages;
    Leniencies ignored_in_output;
    Acceptance acceptance;
    /* The share of a test's points that right values earn on their own. */
    double credit;
    /* Each is 0 for the default, but the tolerance, which is then negative. */
    double tolerance;
    long limits[LIMIT_COUNT];
} TestedMethod;

static inline bool is_design_test(const TestedMethod *method) {
    return has_metric(method->checks.metrics, METRIC_DESIGN);
}

static inline bool grades_tests(const TestedMethod *method) {
    return has_metric(method->checks.metrics, METRIC_CAUGHT_BUGS);
}

typedef enum { CASE_CALL, CASE_SCENARIO, CASE_SIZED, CASE_EXPECTED_VALUE, CASE_JUNIT } CaseKind;

/* One JUnit method or, if it has parameters or is repeated, one run of it. */
typedef struct {
    /* Tells the method from all others, and is the same for every submission. */
    const char *key;
    /* The JUnit file of its class. */
    int file;
    /* Which run: a number from 0, JUNIT_ALL_SETS or JUNIT_LIST_SETS. */
    int set;
    /* The step limit where earlier tests have run away. */
    long later_step_limit;
} JUnitCase;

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
    bool starts_series, is_generated, is_small, is_degenerate;
    /* Its code has a `where` or a `setUp:`, and so may join objects by hand. */
    bool has_set_up;
    /* As its test is. */
    bool is_hidden;
    long step_limit;
    /* Whether that limit is a second chance already, which headway prolongs. */
    bool may_go_on;
    /* The steps that the reference took, or 0. It only tells whether to optimise early. */
    long expected_steps;
    size_t value_limit;
    int held_megabytes;
    bool expects_collector;
    /* These are for running the reference again: see Test in runtime/runtime.h. */
    int chance_seed, table_order, rounding;
    bool spares_round_numbers, stops_at_overflow;
    LIST(StepOrdering) step_orderings;
    Bytes input;
    SourceFileList files;
    JUnitCase junit;
} TestCase;

/* The checks written before one statement of a scenario, which is given by its offsets within the annotation.
 */
typedef struct {
    Span statement;
    Checks checks;
} Measure;

/* A stretch of the reference, and a text that goes with it. */
typedef struct {
    Origin place;
    const char *text;
} Passage;

typedef LIST(Passage) PassageList;

/* An `@Incorrect`, with the replacements that put it in the place of what it stands for. */
typedef struct {
    Passage name;
    PassageList edits;
} IncorrectWay;

/* A class that has `@GradeTests`. */
typedef struct {
    Origin place;
    /* The filters by which a duel can get at it: the class's own with no place, and each static method's. */
    PassageList probes;
    /* The reference's alternatives and incorrect ways, which students' tests must not see. */
    PassageList versions;
    LIST(IncorrectWay) ways;
    /* The names of private fields that no method gives a caller any sight of. */
    TextList unseen_fields;
} GradedClass;

typedef struct {
    Origin origin;
    int first_case, case_count;
    const char *name, *hint;
    double points;
    bool is_hidden, uses_reference_code;
    /* The solution fails it unless hidden tests have run before it. Only the judge knows this. */
    bool builds_on_hidden;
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
    /* From @CheckDesign: what a submission's class must declare. */
    DeclarationList design;
    GradedClass graded;
} TestSpecification;

/* Another approach to the method `method`, or if that is -1 the class `target`. It is, or is in, class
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
    LIST(View) views;
    /* Whether the reference computes with `double` or `float`. */
    bool has_fractions;
    SourceFileList junit_files;
    /* The reference is nothing but JUnit tests, so none of them has been run. */
    bool lacks_solution;
    /* Those that `--method` leaves out count too, since their data files are still there. */
    bool has_hidden_junit;
    /* Only the judge and the reference's own worker see these. */
    LIST(TestSpecification) tests;
    LIST(Alternative) alternatives;
} SuitePlan;

/* The plan of `assay run` has no classes. */
static inline bool is_junit_method(const SuitePlan *plan, const TestedMethod *method) {
    return plan->classes.count && plan->classes.items[method->owner].is_test;
}

static inline int count_graded_classes(const SuitePlan *plan) {
    int count = 0;
    FOR_EACH (method, plan->methods) count += grades_tests(&method);
    return count;
}

static inline const TestCase *first_case_of(const SuitePlan *plan, int test) {
    return &plan->cases.items[plan->tests.items[test].first_case];
}

/* An `@Expect` of one of these also says that a file is meant to be missing, even where the reference copes.
 */
static inline bool is_missing_file(const char *exception) {
    return strcmp(exception, "java.io.FileNotFoundException") == 0 ||
           strcmp(exception, "java.nio.file.NoSuchFileException") == 0;
}

void wire_file(Wire *wire, SourceFile *file);
void wire_case(Wire *wire, TestCase *each);
void wire_declaration(Wire *wire, Declaration *declaration);
void wire_suite(Wire *wire, SuitePlan *suite);

#endif
