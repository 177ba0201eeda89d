/* Inferring the `E` of a function type that `throws E` from what the function throws (JLS 18.2.5). */
#include "translate/check/flow.h"
#include "translate/check/inference.h"

void constrain_thrown(Checker *checker, TypeList thrown, TypeList allowed) {
    TypeList proper = {0}, unknowns = {0};
    FOR_EACH (type, allowed) {
        TypeList *list = type_pruned(type)->kind == TYPE_UNKNOWN ? &unknowns : &proper;
        PUSH(checker->arena, *list, type_pruned(type));
    }
    FOR_EACH (unknown, unknowns) {
        inference_remember(checker, unknown->unknown);
        unknown->unknown->is_thrown = true;
    }
    FOR_EACH (type, thrown) {
        if (!is_checked_exception(checker, type) || is_covered(checker, type, proper)) continue;
        /* One that does not fit is reported by flow analysis, at the place that throws it. */
        InferenceMark mark = inference_mark(checker);
        bool fits = true;
        FOR_EACH (unknown, unknowns) fits = fits && is_subtype(checker, type, unknown);
        if (!fits) inference_undo(checker, mark);
    }
}

/* Flow analysis finds the exceptions. It runs again with the rest of the class, and reports mistakes then. */
static TypeList thrown_by(Checker *checker, const Statement *body) {
    Diagnostics *diagnostics = &checker->file->program->diagnostics, kept = *diagnostics;
    TypeList thrown = {0};
    if (kept.reported) return thrown;
    Flow flow = {.checker = *checker, .state = {.is_alive = true}};
    flow_statement(&flow, body);
    flow_untrack(&flow, 0);
    *diagnostics = kept;
    FOR_EACH (each, flow.throws) PUSH(checker->arena, thrown, each.type);
    return thrown;
}

/* Flow analysis cannot judge an exception that is still unknown, as that of a call in the lambda's result. */
static void resolve_inner_thrown(Checker *checker, const Expression *expression) {
    if (expression->kind != EXPRESSION_CALL && expression->kind != EXPRESSION_NEW) return;
    FOR_EACH (argument, expression->call->arguments) resolve_inner_thrown(checker, argument);
    FOR_EACH (type, expression->call->invocation->thrown) inference_force(checker, type);
}

static bool resolve_in_statement(Statement *statement, void *checker) {
    if (statement->expression) resolve_inner_thrown(checker, statement->expression);
    return false;
}

void constrain_lambda_thrown(Checker *checker, const Lambda *lambda) {
    if (!checker->file->program->diagnostics.reported)
        any_statement(lambda->body, resolve_in_statement, checker);
    InferenceMark mark = inference_mark(checker);
    TypeList thrown = thrown_by(checker, lambda->body);
    inference_undo(checker, mark);
    constrain_thrown(checker, thrown, lambda->closure->thrown);
}
