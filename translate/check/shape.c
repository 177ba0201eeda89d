/* Questions about statements that must be answered before they are checked. Flow analysis has the last word. */
#include "translate/check/checker.h"

static bool any_of(StatementList statements, StatementTest *test, void *state) {
    FOR_EACH(statement, statements)
        if (any_statement(statement, test, state)) return true;
    return false;
}

bool any_statement(Statement *statement, StatementTest *test, void *state) {
    if (!statement) return false;
    if (test(statement, state) || any_statement(statement->body, test, state)) return true;
    switch (statement->kind) {
    case STATEMENT_BLOCK: return any_of(statement->statements, test, state);
    case STATEMENT_IF: return any_statement(statement->otherwise, test, state);
    case STATEMENT_SWITCH:
        FOR_EACH(each, statement->selection->cases)
            if (any_of(each->body, test, state)) return true;
        return false;
    case STATEMENT_TRY:
        FOR_EACH(handler, statement->attempt.catches)
            if (any_statement(handler->body, test, state)) return true;
        return any_statement(statement->attempt.finally, test, state);
    default: return false;
    }
}

static bool breaks_from(Statement *statement, void *target) {
    return statement->kind == STATEMENT_BREAK && (!statement->jump.target || statement->jump.target == target);
}

bool has_break(Statement *statement) { return any_statement(statement, breaks_from, statement); }

static bool try_may_complete(Statement *statement) {
    bool completes = may_complete(statement->body);
    FOR_EACH(handler, statement->attempt.catches) completes = completes || may_complete(handler->body);
    return completes && (!statement->attempt.finally || may_complete(statement->attempt.finally));
}

bool may_complete(Statement *statement) {
    switch (statement->kind) {
    case STATEMENT_BREAK: case STATEMENT_CONTINUE: case STATEMENT_RETURN: case STATEMENT_YIELD: case STATEMENT_THROW: return false;
    case STATEMENT_BLOCK: return !statement->statements.count || may_complete(LAST(statement->statements));
    case STATEMENT_IF: return !statement->otherwise || may_complete(statement->body) || may_complete(statement->otherwise);
    case STATEMENT_TRY: return try_may_complete(statement);
    case STATEMENT_WHILE: case STATEMENT_DO: case STATEMENT_FOR: {
        const Expression *condition = statement->expression;
        return (condition && !(condition->constant && condition->constant->integer)) || has_break(statement);
    }
    default: return true;
    }
}

Statement *constructor_call_in(const Statement *body) {
    FOR_EACH(statement, body->statements)
        if (statement->kind == STATEMENT_EXPRESSION && statement->expression->kind == EXPRESSION_CONSTRUCTOR_CALL) return statement;
    return NULL;
}
