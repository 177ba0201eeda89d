/* This walks the checked tree of one member, and offers each statement and expression to the mutation
 * operators. On the way it keeps the variables that are in scope and the code round the current node, which
 * some operators need. It passes over what no test compares: assertions, and the making of an exception's
 * message. */
#include "harness/worker/mutate/mutator.h"

static void walk_statement(Mutator *mutator, const Statement *statement);
static void walk_expression(Mutator *mutator, const Expression *expression);

static void walk_expressions(Mutator *mutator, ExpressionList expressions) {
    FOR_EACH (expression, expressions) walk_expression(mutator, expression);
}

static void walk_statements(Mutator *mutator, StatementList statements) {
    FOR_EACH (statement, statements) walk_statement(mutator, statement);
}

static void declare(Mutator *mutator, const Declarator *declarator) {
    if (declarator->initializer)
        mutator->around = (Span){declarator->span.start, declarator->initializer->span.end};
    walk_expression(mutator, declarator->initializer);
    if (declarator->variable) PUSH(mutator->arena, mutator->locals, declarator->variable);
}

static void walk_switch(Mutator *mutator, const Switch *selection, Span span) {
    bool is_full = selection->must_match && selection->selector->type->symbol &&
                   selection->selector->type->symbol->kind == CLASS_KIND_ENUM;
    walk_expression(mutator, selection->selector);
    FOR_EACH (each, selection->cases) {
        is_full &= !each->is_default && !each->patterns.count;
        walk_expression(mutator, each->guard);
        walk_statements(mutator, each->body);
    }
    if (is_full) PUSH(mutator->arena, mutator->inspection->full_switches, ((Origin){mutator->file, span}));
}

/* The checker makes a lambda of each method reference, but that one's code is not in the source. */
static void walk_lambda(Mutator *mutator, const Expression *expression) {
    if (expression->lambda->body->span.start <= expression->span.start) return;
    FOR_EACH (parameter, expression->lambda->parameters) declare(mutator, parameter);
    walk_statement(mutator, expression->lambda->body);
}

static void walk_operands(Mutator *mutator, const Expression *expression) {
    switch (expression->kind) {
    case EXPRESSION_VARIABLE:
    case EXPRESSION_LENGTH: walk_expression(mutator, expression->access.target); break;
    case EXPRESSION_CALL:
    case EXPRESSION_CONSTRUCTOR_CALL:
    case EXPRESSION_NEW:
        walk_expression(mutator, expression->call->target);
        walk_expressions(mutator, expression->call->arguments);
        break;
    case EXPRESSION_NEW_ARRAY:
        walk_expressions(mutator, expression->new_array.lengths);
        walk_expression(mutator, expression->new_array.initializer);
        break;
    case EXPRESSION_ARRAY_INITIALIZER: walk_expressions(mutator, expression->elements); break;
    case EXPRESSION_INDEX:
    case EXPRESSION_UNARY:
    case EXPRESSION_INCREMENT:
    case EXPRESSION_BINARY:
    case EXPRESSION_ASSIGN:
        walk_expression(mutator, expression->operation.left);
        walk_expression(mutator, expression->operation.right);
        break;
    case EXPRESSION_CONDITIONAL:
        walk_expression(mutator, expression->conditional.condition);
        walk_expression(mutator, expression->conditional.if_true);
        walk_expression(mutator, expression->conditional.if_false);
        break;
    case EXPRESSION_CAST: walk_expression(mutator, expression->cast.operand); break;
    case EXPRESSION_INSTANCEOF: walk_expression(mutator, expression->test.operand); break;
    case EXPRESSION_LAMBDA: walk_lambda(mutator, expression); break;
    case EXPRESSION_SWITCH: walk_switch(mutator, expression->selection, expression->span); break;
    default: break;
    }
}

static void walk_expression(Mutator *mutator, const Expression *expression) {
    if (!expression) return;
    int outer = mutator->locals.count;
    Span around = mutator->around;
    mutate_expression(mutator, expression);
    if (expression->kind != EXPRESSION_UNARY) mutator->around = expression->span;
    walk_operands(mutator, expression);
    mutator->around = around;
    mutator->locals.count = outer;
}

/* Leaving out a part of a `for` is no slip that anyone makes, so only their expressions are mutated. */
static void walk_header(Mutator *mutator, StatementList parts) {
    FOR_EACH (part, parts)
        if (part->kind == STATEMENT_EXPRESSION)
            walk_expression(mutator, part->expression);
        else
            walk_statement(mutator, part);
}

static void walk_parts(Mutator *mutator, const Statement *statement) {
    StatementKind kind = statement->kind;
    if (kind == STATEMENT_VARIABLES)
        FOR_EACH (declarator, statement->variables) declare(mutator, declarator);
    if (kind == STATEMENT_TRY)
        FOR_EACH (resource, statement->attempt.resources) declare(mutator, resource);
    if (kind == STATEMENT_FOR) walk_header(mutator, statement->loop.start);
    mutator->around = statement->span;
    walk_expression(mutator, statement->expression);
    if (kind == STATEMENT_FOR) walk_header(mutator, statement->loop.updates);
    if (kind == STATEMENT_FOR_EACH) declare(mutator, statement->each.variable);
    walk_statement(mutator, statement->body);
    if (kind == STATEMENT_BLOCK) walk_statements(mutator, statement->statements);
    if (kind == STATEMENT_IF) walk_statement(mutator, statement->otherwise);
    if (kind == STATEMENT_SWITCH) walk_switch(mutator, statement->selection, statement->span);
    if (kind != STATEMENT_TRY) return;
    FOR_EACH (handler, statement->attempt.catches) walk_statement(mutator, handler->body);
    walk_statement(mutator, statement->attempt.finally);
}

static void walk_statement(Mutator *mutator, const Statement *statement) {
    if (!statement || statement->kind == STATEMENT_THROW) return;
    if (statement->kind == STATEMENT_ASSERT) {
        PUSH(mutator->arena, mutator->inspection->assertions, ((Origin){mutator->file, statement->span}));
        return;
    }
    int outer = mutator->locals.count;
    mutate_statement(mutator, statement);
    walk_parts(mutator, statement);
    if (statement->kind != STATEMENT_VARIABLES) mutator->locals.count = outer;
}

void mutate_member(Mutator *mutator, const Member *member) {
    mutator->locals.count = 0;
    FOR_EACH (declarator, member->variables) declare(mutator, declarator);
    walk_statement(mutator, member->body);
}
