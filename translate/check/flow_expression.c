/* Flow analysis of expressions, in the order that they are evaluated. */
#include "translate/check/flow.h"

#include <assert.h>

static void flow_expressions(Flow *flow, ExpressionList expressions) {
    FOR_EACH (expression, expressions) flow_expression(flow, expression);
}

static State flow_logical(Flow *flow, const Expression *condition) {

    State left_false = flow_condition(flow, condition->operation.left), left_true = flow->state;
    if (condition->operation.operator_kind == OPERATOR_AND_THEN)
        return state_joined(left_false, flow_condition(flow, condition->operation.right));
    flow->state = left_false;
    State right_false = flow_condition(flow, condition->operation.right);
    flow->state = state_joined(left_true, flow->state);
    return right_false;
}

/* JLS 6.3.1.4. */
static void check_branch_bindings(Checker *checker, const Expression *expression) {
    const Expression *condition = expression->conditional.condition,
                     *if_true = expression->conditional.if_true, *if_false = expression->conditional.if_false;
    for (int value = 0; value <= 1; value++) {
        reject_shared_bindings(checker, condition, true, if_false, value);
        reject_shared_bindings(checker, condition, false, if_true, value);
        reject_shared_bindings(checker, if_true, value, if_false, value);
    }
}

static State flow_conditional(Flow *flow, const Expression *expression) {
    check_branch_bindings(&flow->checker, expression);
    State otherwise = flow_condition(flow, expression->conditional.condition);
    State first_false = flow_condition(flow, expression->conditional.if_true), first_true = flow->state;
    flow->state = otherwise;
    State second_false = flow_condition(flow, expression->conditional.if_false);
    flow->state = state_joined(first_true, flow->state);
    return state_joined(first_false, second_false);
}

static bool branches(const Expression *expression) {
    if (expression->kind == EXPRESSION_BINARY)
        return operator_info[expression->operation.operator_kind].rule == RULE_LOGICAL;
    return expression->kind == EXPRESSION_CONDITIONAL || expression->kind == EXPRESSION_SWITCH ||
           (expression->kind == EXPRESSION_UNARY && expression->operation.operator_kind == OPERATOR_NOT);
}

State flow_condition(Flow *flow, const Expression *condition) {
    State never = {.is_alive = flow->state.is_alive}, if_true, if_false;
    if (condition->constant && condition->constant->primitive == PRIMITIVE_BOOLEAN) {
        if_true = condition->constant->integer ? flow->state : never;
        if_false = condition->constant->integer ? never : flow->state;
    } else if (!branches(condition)) {
        flow_expression(flow, condition);
        return flow->state;
    } else if (condition->kind == EXPRESSION_UNARY) {
        if_true = flow_condition(flow, condition->operation.left);
        if_false = flow->state;
    } else if (condition->kind == EXPRESSION_SWITCH) {
        return flow_switch(flow, condition->selection, NULL);
    } else {
        return condition->kind == EXPRESSION_BINARY ? flow_logical(flow, condition)
                                                    : flow_conditional(flow, condition);
    }
    flow->state = if_true;
    return if_false;
}

/* JLS 8.3.3. */
static void check_declared_before(Flow *flow, const Expression *use) {
    const Variable *field = use->access.variable;
    if (flow->initializer && field->owner == flow->checker.owner &&
        field->span.start >= flow->initializer_start &&
        member_initializes(field->owner, flow->initializer, is_static(field->modifiers)))
        error_at(&flow->checker, use->span, "the field `%s` is used before it has been initialised",
                 field->name->text)
            ->hint = "declare it further up";
}

/* Unlike other fields, an enum's are not set yet even where its name stands before them (JLS 8.9.2). */
static bool is_enum_static(const Expression *use) {
    return use->access.target->kind == EXPRESSION_TYPE &&
           use->access.variable->owner->kind == CLASS_KIND_ENUM && !use->constant;
}

static void flow_access(Flow *flow, const Expression *expression) {
    const Expression *target = expression->access.target;
    if (target) flow_expression(flow, target);
    if (expression->kind == EXPRESSION_LENGTH) return;
    if (!target || is_enum_static(expression)) check_declared_before(flow, expression);
    if (is_plain_variable(expression)) flow_read(flow, expression->access.variable, expression->focus);
}

static void flow_assignment(Flow *flow, const Expression *expression) {
    const Expression *target = expression->operation.left;
    if (expression->operation.operator_kind != OPERATOR_NONE || target->kind != EXPRESSION_VARIABLE)
        flow_expression(flow, target);
    else if (target->access.target)
        flow_expression(flow, target->access.target);
    if (expression->operation.right) flow_expression(flow, expression->operation.right);
    flow_assign(flow, target);
}

void flow_captures(Flow *flow, const ClassSymbol *symbol) {
    FOR_EACH (variable, symbol->captures) flow_read(flow, variable, symbol->node->name_span);
}

static void flow_anonymous_class(Flow *flow, const ClassSymbol *symbol, Span span) {
    FOR_EACH (type, symbol->initializer_thrown) flow_throw(flow, type, span);
    FOR_EACH (field, symbol->initializer_reads) flow_read(flow, field, span);
    flow_captures(flow, symbol);
}

/* JLS 16.9: `this(...)` gives every final field its value. */
static void flow_delegate(Flow *flow) {
    FOR_EACH (variable, flow->tracked)
        if (variable->kind == VARIABLE_FIELD) flow_initialize(flow, variable);
}

static void flow_call(Flow *flow, const Expression *expression) {
    const Call *call = expression->call;
    assert(call->invocation && call->invocation->method);
    if (call->target) flow_expression(flow, call->target);
    flow_expressions(flow, call->arguments);
    Type *receiver = call->target               ? call->target->type
                     : call->invocation->holder ? call->invocation->holder->type
                                                : NULL;
    flow_throw_from(flow, call->invocation->method, receiver, call->invocation->thrown, expression->focus);
    if (call->target && call->target->kind == EXPRESSION_SUPER)
        check_super_call(&flow->checker, call->target, call->invocation->method, expression->focus);
    if (call->body) flow_anonymous_class(flow, call->invocation->created, expression->focus);
    if (expression->kind == EXPRESSION_CONSTRUCTOR_CALL && call->calls_super) flow_initializers(flow, false);
    if (expression->kind == EXPRESSION_CONSTRUCTOR_CALL && !call->calls_super) flow_delegate(flow);
}

static void flow_lambda(Flow *flow, const Expression *expression) {
    const Closure *closure = expression->lambda->closure;
    if (closure->receiver) flow_expression(flow, closure->receiver->initializer);
    State before = flow->state;
    int first_own = flow->first_own, exits = flow->exits.count, throws = flow->throws.count;
    flow->first_own = flow->tracked.count;
    flow->state.is_alive = true;
    flow_statement(flow, expression->lambda->body);
    if (flow->state.is_alive && closure->result != TYPE_OF(VOID))
        error_at(&flow->checker, expression->focus, "this lambda can end without returning a value");
    flow_require_declared(flow, throws, closure->thrown, "catch it inside the lambda");
    flow->exits.count = exits;
    flow->first_own = first_own;
    flow->state = before;
}

void flow_expression(Flow *flow, const Expression *expression) {
    if (expression->kind == EXPRESSION_LITERAL) return;
    if (branches(expression)) {
        State otherwise = flow_condition(flow, expression);
        flow->state = state_joined(flow->state, otherwise);
        return;
    }
    switch (expression->kind) {
    case EXPRESSION_VARIABLE:
    case EXPRESSION_LENGTH: flow_access(flow, expression); break;
    case EXPRESSION_CALL:
    case EXPRESSION_CONSTRUCTOR_CALL:
    case EXPRESSION_NEW: flow_call(flow, expression); break;
    case EXPRESSION_ASSIGN:
    case EXPRESSION_INCREMENT: flow_assignment(flow, expression); break;
    case EXPRESSION_ARRAY_INITIALIZER: flow_expressions(flow, expression->elements); break;
    case EXPRESSION_CAST: flow_expression(flow, expression->cast.operand); break;
    case EXPRESSION_INSTANCEOF: flow_expression(flow, expression->test.operand); break;
    case EXPRESSION_LAMBDA: flow_lambda(flow, expression); break;
    case EXPRESSION_NEW_ARRAY:
        flow_expressions(flow, expression->new_array.lengths);
        if (expression->new_array.initializer) flow_expression(flow, expression->new_array.initializer);
        break;
    case EXPRESSION_INDEX:
    case EXPRESSION_UNARY:
    case EXPRESSION_BINARY:
        flow_expression(flow, expression->operation.left);
        if (expression->operation.right) flow_expression(flow, expression->operation.right);
        break;
    default: break;
    }
}
