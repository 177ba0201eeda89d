/* Flow analysis of a class that has passed the type check: reachability (JLS 14.22), definite assignment (16)
 * and checked exceptions (11.2), in one walk. */
#ifndef ASSAY_TRANSLATE_CHECK_FLOW_H
#define ASSAY_TRANSLATE_CHECK_FLOW_H

#include "translate/check/checker.h"

/* Only variables that are declared without a value need a bit, and only while they are in scope. */
enum { FLOW_WORDS = 4, MOST_TRACKED = FLOW_WORDS * 64 };

typedef struct {
    uint64_t words[FLOW_WORDS];
} Bits;

/* Both sets grow where paths join, so all zero is the state of code that cannot be reached. */
typedef struct {
    Bits maybe_unassigned, maybe_assigned;
    bool is_alive;
} State;

/* A jump that has not reached its target yet. */
typedef struct {
    const Statement *jump;
    State state;
    /* For a `yield`, which leaves once for each value that a condition can have. */
    bool is_false;
} Exit;

typedef struct {
    Type *type;
    Span span;
} Throw;

typedef LIST(Throw) ThrowList;

typedef struct {
    Checker checker;
    State state;
    /* All that was assigned anywhere in the innermost try block. */
    Bits assigned_in_try;
    VariableList tracked;
    /* The variables below this index belong to the code around the current lambda. */
    int first_own;
    /* Inside a loop's second pass, inner loops need none of their own, which would double the work at each
     * level. */
    bool is_repeating;
    LIST(Exit) exits;
    ThrowList throws;
    /* The field initialiser or initialiser block being walked, to find uses of fields declared after it. */
    const Member *initializer;
    int initializer_start;
    /* Whether the instance initialisers have been walked. */
    bool has_initialized;
} Flow;

/* ---- flow_state.c */
State state_joined(State first, State second);
bool bits_have(const Bits *bits, int index);
void flow_track(Flow *flow, Variable *variable);
/* Forgets the variables that were tracked after the first `count`. */
void flow_untrack(Flow *flow, int count);
void flow_initialize(Flow *flow, const Variable *variable);
/* Whether it is written `name` or `this.name`, the two forms that JLS 16 follows. */
bool is_plain_variable(const Expression *use);
void flow_assign(Flow *flow, const Expression *target);
void flow_read(Flow *flow, Variable *variable, Span span);
void flow_exit(Flow *flow, const Statement *jump);
/* Takes the exits after the first `first` that yield false, and returns their states joined. */
State flow_take_false(Flow *flow, int first);
/* Joins into the state the exits after the first `first` that are of this kind and go to `target`. */
void flow_arrive(Flow *flow, int first, StatementKind kind, const Statement *target);

/* ---- flow_expression.c */
void flow_expression(Flow *flow, const Expression *expression);
/* Leaves the state for a true result in the flow, and returns the one for false. */
State flow_condition(Flow *flow, const Expression *condition);
void flow_captures(Flow *flow, const ClassSymbol *symbol);

/* ---- flow.c */
void flow_statement(Flow *flow, const Statement *statement);
void flow_initializers(Flow *flow, bool statics);
/* Like flow_condition, returns the state in which a switch expression is false. */
State flow_switch(Flow *flow, const Switch *selection, const Statement *statement);

/* ---- exceptions.c */
void flow_throw(Flow *flow, Type *type, Span span);
/* For a call of `method` on a `receiver`, which declares `thrown` there. */
void flow_throw_from(Flow *flow, Method *method, Type *receiver, TypeList thrown, Span span);
void flow_try(Flow *flow, const Statement *statement);
/* Reports and drops the exceptions after the first `first` that `allowed` does not cover. */
void flow_require_declared(Flow *flow, int first, TypeList allowed, const char *hint);

#endif
