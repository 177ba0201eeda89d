/* Walks down from the top of a file, always into the one child whose span holds the offset, and keeps the
 * members and statements that it passes. It loops rather than recurses, since an unchecked tree may be of any
 * depth. */
#include "translate/check/locate.h"

typedef struct {
    Arena *arena;
    int offset;
    Enclosure *innermost;
    bool is_in_lambda, is_in_switch_expression;
    /* The node to look into next. At most one is set. */
    Member *member;
    Statement *statement;
    Expression *expression;
} Descent;

static bool has_next(const Descent *descent) {
    return descent->member || descent->statement || descent->expression;
}

static void enter(Descent *descent, Enclosure enclosure) {
    enclosure.outer = descent->innermost;
    enclosure.is_in_lambda = descent->is_in_lambda;
    enclosure.is_in_switch_expression = descent->is_in_switch_expression;
    *(descent->innermost = NEW(descent->arena, Enclosure)) = enclosure;
    descent->member = enclosure.member;
    descent->statement = enclosure.statement;
}

static void try_members(Descent *descent, MemberList *members, ClassNode *owner) {
    FOR_EACH (member, *members) {
        if (has_next(descent) || !span_holds(member->span, descent->offset)) continue;
        descent->is_in_lambda = descent->is_in_switch_expression = false;
        enter(descent, (Enclosure){.member = member, .members = members, .owner = owner});
    }
}

static void try_statement(Descent *descent, Statement *statement, StatementList *list) {
    if (!has_next(descent) && statement && span_holds(statement->span, descent->offset))
        enter(descent, (Enclosure){.statement = statement, .statements = list});
}

static void try_statements(Descent *descent, StatementList *statements) {
    FOR_EACH (statement, *statements) try_statement(descent, statement, statements);
}

static void try_expression(Descent *descent, Expression *expression) {
    if (!has_next(descent) && expression && span_holds(expression->span, descent->offset))
        descent->expression = expression;
}

static void try_expressions(Descent *descent, ExpressionList expressions) {
    FOR_EACH (expression, expressions) try_expression(descent, expression);
}

static void try_initializers(Descent *descent, DeclaratorList declarators) {
    FOR_EACH (declarator, declarators) try_expression(descent, declarator->initializer);
}

static void try_switch(Descent *descent, const Switch *selection, bool is_expression) {
    try_expression(descent, selection->selector);
    if (has_next(descent)) return;
    descent->is_in_switch_expression |= is_expression;
    FOR_EACH (each, selection->cases) try_statements(descent, &each->body);
}

static void descend_member(Descent *descent, Member *member) {
    if (member->kind == MEMBER_CLASS) try_members(descent, &member->class_node->members, member->class_node);
    try_initializers(descent, member->variables);
    try_statement(descent, member->body, NULL);
}

static void descend_statement(Descent *descent, Statement *statement) {
    try_expression(descent, statement->expression);
    try_statement(descent, statement->body, NULL);
    switch (statement->kind) {
    case STATEMENT_BLOCK: try_statements(descent, &statement->statements); break;
    case STATEMENT_VARIABLES: try_initializers(descent, statement->variables); break;
    case STATEMENT_CLASS: try_members(descent, &statement->class_node->members, statement->class_node); break;
    case STATEMENT_IF: try_statement(descent, statement->otherwise, NULL); break;
    case STATEMENT_SWITCH: try_switch(descent, statement->selection, false); break;
    case STATEMENT_TRY:
        FOR_EACH (handler, statement->attempt.catches) try_statement(descent, handler->body, NULL);
        try_statement(descent, statement->attempt.finally, NULL);
        break;
    default: break;
    }
}

static void descend_expression(Descent *descent, const Expression *expression) {
    switch (expression->kind) {
    case EXPRESSION_NAME: try_expression(descent, expression->access.target); break;
    case EXPRESSION_CALL:
    case EXPRESSION_CONSTRUCTOR_CALL:
    case EXPRESSION_NEW:
        try_expression(descent, expression->call->target);
        try_expressions(descent, expression->call->arguments);
        if (expression->call->body)
            try_members(descent, &expression->call->body->members, expression->call->body);
        break;
    case EXPRESSION_NEW_ARRAY: try_expression(descent, expression->new_array.initializer); break;
    case EXPRESSION_ARRAY_INITIALIZER: try_expressions(descent, expression->elements); break;
    case EXPRESSION_UNARY:
    case EXPRESSION_BINARY:
    case EXPRESSION_ASSIGN:
        try_expression(descent, expression->operation.left);
        try_expression(descent, expression->operation.right);
        break;
    case EXPRESSION_CONDITIONAL:
        try_expression(descent, expression->conditional.if_true);
        try_expression(descent, expression->conditional.if_false);
        break;
    case EXPRESSION_CAST: try_expression(descent, expression->cast.operand); break;
    case EXPRESSION_LAMBDA:
        descent->is_in_lambda = true;
        descent->is_in_switch_expression = false;
        try_statement(descent, expression->lambda->body, NULL);
        break;
    case EXPRESSION_SWITCH: try_switch(descent, expression->selection, true); break;
    default: break;
    }
}

Enclosure *locate(Arena *arena, FileNode *file, int offset) {
    Descent descent = {.arena = arena, .offset = offset};
    try_members(&descent, &file->members, NULL);
    while (has_next(&descent)) {
        Descent at = descent;
        descent.member = NULL;
        descent.statement = NULL;
        descent.expression = NULL;
        if (at.member) descend_member(&descent, at.member);
        if (at.statement) descend_statement(&descent, at.statement);
        if (at.expression) descend_expression(&descent, at.expression);
    }
    return descent.innermost;
}
