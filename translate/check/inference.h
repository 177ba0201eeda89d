/* What the files that infer types and choose overloads share. The rest of the checker uses types.h. */
#ifndef ASSAY_TRANSLATE_CHECK_INFERENCE_H
#define ASSAY_TRANSLATE_CHECK_INFERENCE_H

#include "translate/check/checker.h"

typedef struct Bound {
    Type *type;
    struct Bound *next;
} Bound;

typedef struct {
    Unknown *unknown;
    Unknown before;
} Change;

typedef enum {
    /* A lambda or method reference that needs its parameter types, and may then add bounds. */
    TASK_FUNCTION,
    /* A checked lambda whose exceptions bound the unknowns of a `throws` clause. */
    TASK_THROWS,
    /* An exact method reference or an anonymous class, which adds no more bounds but needs the answer. */
    TASK_COMPLETION
} TaskKind;

typedef struct {
    TaskKind kind;
    Expression *expression;
    Type *target;
} Task;

/* Nested calls share these stacks. */
typedef struct Inference {
    TypeList unknowns;
    LIST(Task) tasks;
    LIST(Type **) slots;
    LIST(Change) trail;
    int failures;
    /* Counts the searches through the unknowns, so that each can tell which ones it has been to. */
    int searches;
} Inference;

/* The type of an expression with code inside that is checked later, in the scope where it stood. */
typedef struct {
    Type type;
    Checker checker;
    /* For a lambda whose body has been checked: its scope, and the values that it returns. */
    Scope *scope;
    ExpressionList results;
    /* For an exact method reference: whether its types have been found to fit its target. */
    bool is_accepted;
} Postponed;

/* ---- infer.c */
Inference *inference_of(Checker *checker);
/* Call this before changing an unknown. */
void inference_remember(Checker *checker, Unknown *unknown);
/* Adds the unsolved unknowns that the type mentions. */
void collect_unknowns(Checker *checker, Type *type, TypeList *found);
/* The bounds that mention no unknown, oldest first. */
TypeList proper_bounds(Checker *checker, const Bound *bounds);
/* Whether the result of a generic call, whose type is a bare unknown, fits its target (JLS 18.5.2.1). */
bool inference_result_fits(Checker *checker, Type *unknown, Type *target);

/* ---- resolution.c */
/* Solves the unknowns in the type and all that they depend on. Returns false if there is no solution. */
bool resolve_unknowns(Checker *checker, Type *type);
/* Marks all that the unknowns depend on, and returns the `search` that they then have. */
int mark_dependencies(Checker *checker, TypeList unknowns);

/* ---- postponed.c */
Type *postpone(Checker *checker, Type shown);
static inline Postponed *postponed_of(const Expression *expression) { return (Postponed *)expression->type; }
void add_task(Checker *checker, TaskKind kind, Expression *expression, Type *target);
/* Checks the lambdas in the expression whose parameter types are already known. */
void check_ready_functions(Checker *checker, const Expression *expression);

/* ---- thrown.c */
/* JLS 18.2.5: bounds the unknowns in a function type's `throws` clause by what the function throws. */
void constrain_thrown(Checker *checker, TypeList thrown, TypeList allowed);
void constrain_lambda_thrown(Checker *checker, const Lambda *lambda);

/* ---- lambda.c */
static inline bool is_lambda_or_reference(const Expression *expression) {
    return expression->kind == EXPRESSION_LAMBDA || expression->kind == EXPRESSION_METHOD_REFERENCE;
}
Type *open_lambda(Checker *checker, Expression *expression);
/* Whether it is a lambda whose parameter types are written, and whose body has therefore been checked. */
bool is_explicit_lambda(const Expression *expression);
/* JLS 15.12.2.2: whether an argument's types are known without a target, and so count in choosing a method.
 */
bool is_pertinent(Checker *checker, Expression *expression);

/* ---- method_reference.c */
/* The type that an exact reference gives, or NULL for any other expression. */
Type *exact_result(Checker *checker, const Expression *expression);
/* JLS 18.2.1. Any reference that is not exact passes. */
bool exact_reference_fits(Checker *checker, const Expression *expression, const FunctionType *function);
/* Commits an exact reference to its target, unless it does not fit. */
bool accept_exact_reference(Checker *checker, Expression *expression, Type *target);

/* ---- call.c */
/* What `getClass()` gives for a receiver of this type, if that is the method; else `result`. */
Type *adjusted_result(Checker *checker, const Method *method, Type *receiver, Type *result);

/* ---- overload.c and specific.c */
/* How a candidate's declared types read at one call. */
typedef struct {
    const Candidate *candidate;
    /* The first `own_count` variables are those that the call infers or is given. */
    Substitution substitution;
    int own_count;
    bool is_raw;
} View;
/* With the method's own type parameters left as they are, or else replaced by unknowns. */
View fixed_view(Checker *checker, const Candidate *candidate);
View inferred_view(Checker *checker, const CallSite *site, const Candidate *candidate);
Type *seen_in(Checker *checker, const View *view, Type *declared);
Type *parameter_at(Checker *checker, const View *view, int index, bool spreads);
/* For a class that the code needs without naming it. */
void require_accessible_class(Checker *checker, Type *type, Span span);
/* NULL if the call is ambiguous. */
const Candidate *most_specific(Checker *checker, const CallSite *site, CandidateList applicable,
                               bool spreads);

#endif
