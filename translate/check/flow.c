/* Flow analysis of statements and of whole classes. */
#include "translate/check/flow.h"

#include "translate/check/stubs.h"

#include <assert.h>

/* A stub may have taken away the way to this code. It is then dead, which does no harm. */
static bool may_be_cut_off(const Flow *flow, Span span) {
    return stubs_cast_doubt(flow->checker.file->program, flow->checker.file->source, span);
}

static void require_alive(Flow *flow, const Statement *statement, const char *hint) {
    if (!flow->state.is_alive && may_be_cut_off(flow, statement->span)) return;
    if (!flow->state.is_alive)
        error_at(&flow->checker, statement->span, "this statement can never be reached")->hint = hint;
    flow->state.is_alive = true;
}

static void flow_statements(Flow *flow, StatementList statements) {
    FOR_EACH (statement, statements) {
        require_alive(flow, statement, "the code before it always returns, breaks, throws or loops for ever");
        flow_statement(flow, statement);
    }
}

static void flow_variable(Flow *flow, const Declarator *declarator) {
    int tracked = flow->tracked.count;
    flow_track(flow, declarator->variable);
    if (!declarator->initializer) return;
    flow_expression(flow, declarator->initializer);
    flow_initialize(flow, declarator->variable);
    flow_untrack(flow, tracked);
}

static void flow_if(Flow *flow, const Statement *statement) {
    State otherwise = flow_condition(flow, statement->expression);
    flow_statement(flow, statement->body);
    State end = flow->state;
    flow->state = otherwise;
    if (statement->otherwise) flow_statement(flow, statement->otherwise);
    flow->state = state_joined(end, flow->state);
}

/* Unlike an `if`, a loop takes a constant condition at its word. Returns the state on leaving. */
static State flow_loop_test(Flow *flow, const Statement *loop) {
    if (loop->kind == STATEMENT_FOR_EACH) return flow->state;
    if (!loop->expression) return (State){0};
    State leaving = flow_condition(flow, loop->expression);
    const Constant *constant = loop->expression->constant;
    if (constant) (constant->integer ? &leaving : &flow->state)->is_alive = false;
    return leaving;
}

static State flow_iteration(Flow *flow, const Statement *loop, int first_exit) {
    State leaving = {0};
    if (loop->kind != STATEMENT_DO) leaving = flow_loop_test(flow, loop);
    require_alive(flow, loop->body, "the loop's condition is always false");
    flow_statement(flow, loop->body);
    flow_arrive(flow, first_exit, STATEMENT_CONTINUE, loop);
    if (loop->kind == STATEMENT_FOR)
        FOR_EACH (update, loop->loop.updates) flow_statement(flow, update);
    return loop->kind == STATEMENT_DO ? flow_loop_test(flow, loop) : leaving;
}

static void flow_loop(Flow *flow, const Statement *loop) {
    int first_exit = flow->exits.count;
    if (loop->kind == STATEMENT_FOR) flow_statements(flow, loop->loop.start);
    if (loop->kind == STATEMENT_FOR_EACH) flow_expression(flow, loop->expression);
    State start = flow->state, leaving = flow_iteration(flow, loop, first_exit);
    /* A second pass, only if the first assigned a variable that came in without a value, finds a `final` set
     * twice. */
    State again = state_joined(start, (State){.maybe_assigned = flow->state.maybe_assigned});
    bool is_new = false;
    for (int index = 0; index < flow->tracked.count; index++)
        is_new |= bits_have(&again.maybe_assigned, index) && !bits_have(&start.maybe_assigned, index);
    if (is_new && !flow->is_repeating) {
        flow->state = again;
        flow->is_repeating = true;
        leaving = flow_iteration(flow, loop, first_exit);
        flow->is_repeating = false;
    }
    flow->state = leaving;
    flow_arrive(flow, first_exit, STATEMENT_BREAK, loop);
}

/* JLS 16.2.9: a variable declared in one case is in scope, without a value, in those that follow. */
static void track_case_variables(Flow *flow, const Switch *selection) {
    FOR_EACH (each, selection->cases)
        FOR_EACH (statement, each->body)
            if (statement->kind == STATEMENT_VARIABLES)
                FOR_EACH (declarator, statement->variables)
                    if (declarator->variable->is_used_in_later_case) flow_track(flow, declarator->variable);
}

/* JLS 6.3.4, 14.11.1: code where a case's variables are in scope must be reached through that case alone. */
static void check_pattern_entry(Flow *flow, const SwitchCase *each, const SwitchCase *last_with_code) {
    bool is_shared = each->body.count ? flow->state.is_alive
                                      : last_with_code && each->span.start < last_with_code->span.start;
    if (each->binds && is_shared)
        error_at(&flow->checker, each->span,
                 "a case that declares variables cannot share its code with another")
            ->hint = "end each case with `break`, or use `->`";
}

State flow_switch(Flow *flow, const Switch *selection, const Statement *statement) {
    int first_exit = flow->exits.count, tracked = flow->tracked.count;
    flow_expression(flow, selection->selector);
    track_case_variables(flow, selection);
    State start = flow->state, end = {0};
    bool always_matches = selection->must_match;
    const SwitchCase *last_with_code = NULL;
    FOR_EACH (each, selection->cases)
        if (each->body.count) last_with_code = each;
    flow->state = end;
    FOR_EACH (each, selection->cases) {
        check_pattern_entry(flow, each, last_with_code);
        always_matches |= each->is_default;
        flow->state = state_joined(flow->state, start);
        flow->state.is_alive = true;
        FOR_EACH (label, each->constants) flow_expression(flow, label);
        if (each->guard) flow_condition(flow, each->guard);
        flow_statements(flow, each->body);
        if (!each->is_arrow && each != LAST(selection->cases)) continue;
        if (!statement && flow->state.is_alive)
            error_at(&flow->checker, each->span, "this case can end without giving a value")->hint =
                "end it with `yield`";
        end = state_joined(end, flow->state);
        flow->state = (State){0};
    }
    flow->state = always_matches ? end : state_joined(end, start);
    State if_false = statement ? (State){0} : flow_take_false(flow, first_exit);
    flow_arrive(flow, first_exit, statement ? STATEMENT_BREAK : STATEMENT_YIELD, statement);
    flow->state.is_alive |= !statement;
    if_false.is_alive = true;
    flow_untrack(flow, tracked);
    return if_false;
}

static void flow_throw_statement(Flow *flow, const Statement *statement) {
    const Expression *thrown = statement->expression;
    const Variable *variable = thrown->kind == EXPRESSION_VARIABLE ? thrown->access.variable : NULL;
    flow_expression(flow, thrown);
    if (variable && variable->is_catch_parameter && !variable->is_reassigned)
        FOR_EACH (type, variable->caught) flow_throw(flow, type, statement->span);
    else
        flow_throw(flow, thrown->type, statement->span);
    /* The code after the stub of a simple statement is judged as reachable, as javac would judge it. Since it
     * never runs, every variable counts as assigned there. */
    const Statement *replaced = statement->replaced;
    flow->state = (State){
        .is_alive = replaced && flow->state.is_alive &&
                    (replaced->kind == STATEMENT_EXPRESSION || replaced->kind == STATEMENT_VARIABLES)};
}

static void flow_yield(Flow *flow, const Statement *statement) {
    State if_false = flow_condition(flow, statement->expression);
    flow_exit(flow, statement);
    PUSH(flow->checker.arena, flow->exits, ((Exit){statement, if_false, .is_false = true}));
}

static void flow_assert(Flow *flow, const Statement *statement) {
    State before = flow->state, failing = flow_condition(flow, statement->expression),
          after = state_joined(before, flow->state);
    flow->state = failing;
    if (statement->detail) flow_expression(flow, statement->detail);
    flow->state = after;
}

void flow_statement(Flow *flow, const Statement *statement) {
    int tracked = flow->tracked.count, first_exit = flow->exits.count;
    switch (statement->kind) {
    case STATEMENT_EMPTY: break;
    case STATEMENT_BLOCK: flow_statements(flow, statement->statements); break;
    case STATEMENT_VARIABLES:
        FOR_EACH (declarator, statement->variables) flow_variable(flow, declarator);
        return;
    case STATEMENT_CLASS: flow_captures(flow, statement->class_node->symbol); break;
    case STATEMENT_IF: flow_if(flow, statement); break;
    case STATEMENT_WHILE:
    case STATEMENT_DO:
    case STATEMENT_FOR:
    case STATEMENT_FOR_EACH: flow_loop(flow, statement); break;
    case STATEMENT_THROW: flow_throw_statement(flow, statement); break;
    case STATEMENT_SWITCH: flow_switch(flow, statement->selection, statement); break;
    case STATEMENT_TRY: flow_try(flow, statement); break;
    case STATEMENT_ASSERT: flow_assert(flow, statement); break;
    case STATEMENT_YIELD: flow_yield(flow, statement); break;
    case STATEMENT_BREAK:
    case STATEMENT_CONTINUE:
    case STATEMENT_RETURN:
        if (statement->expression) flow_expression(flow, statement->expression);
        flow_exit(flow, statement);
        break;
    case STATEMENT_EXPRESSION:
    case STATEMENT_LABELED:
    case STATEMENT_SYNCHRONIZED:
        if (statement->expression) flow_expression(flow, statement->expression);
        if (statement->body) flow_statement(flow, statement->body);
        flow_arrive(flow, first_exit, STATEMENT_BREAK, statement);
        break;
    }
    flow_untrack(flow, tracked);
}

static Span closing_brace(const Statement *block) { return (Span){block->span.end - 1, block->span.end}; }

static void flow_method(Flow *flow, const Method *method) {
    const Statement *body = method->member->body;
    flow_statement(flow, body);
    if (flow->state.is_alive && method->result != TYPE_OF(VOID))
        error_at(&flow->checker, closing_brace(body), "`%s` can reach its end without returning a value",
                 method->name->text)
            ->hint = "every path needs a `return`, also where no `if` holds or a loop never runs";
    flow_arrive(flow, 0, STATEMENT_RETURN, NULL);
    assert(!flow->exits.count);
    flow_require_declared(flow, 0, method->thrown, NULL);
}

static void flow_initializer(Flow *flow, const Member *member) {
    effort_spend(&flow->checker, EFFORT_OF_VISIT + member->span.end - member->span.start);
    flow->initializer = member;
    flow->initializer_start = member->span.start;
    if (member->kind == MEMBER_INITIALIZER) flow_statement(flow, member->body);
    if (!flow->state.is_alive && !may_be_cut_off(flow, member->span))
        error_at(&flow->checker, member->name_span, "an initialiser must be able to reach its end");
    flow->state.is_alive = true;
    FOR_EACH (declarator, member->variables) {
        flow->initializer_start = declarator->span.start;
        if (declarator->initializer) flow_expression(flow, declarator->initializer);
    }
    flow->initializer = NULL;
}

void flow_initializers(Flow *flow, bool statics) {
    const ClassSymbol *symbol = flow->checker.owner;
    flow->has_initialized = !statics;
    FOR_EACH (member, symbol->node->members)
        if (member_initializes(symbol, member, statics)) flow_initializer(flow, member);
}

/* Starts anew, with none of the final fields that have no initialiser assigned. */
static void track_final_fields(Flow *flow, bool statics) {
    flow_untrack(flow, 0);
    flow->state = (State){.is_alive = true};
    FOR_EACH (field, flow->checker.owner->fields)
        if (is_static(field->modifiers) == statics && field->modifiers & MODIFIER_FINAL &&
            !field->declarator->initializer)
            flow_track(flow, field);
}

static void require_fields_assigned(Flow *flow, const Member *constructor) {
    FOR_EACH (field, flow->tracked) {
        assert(field->kind == VARIABLE_FIELD);
        if (!bits_have(&flow->state.maybe_unassigned, field->flow_index - 1)) continue;
        Span span =
            constructor && !constructor->is_generated ? closing_brace(constructor->body) : field->span;
        error_at(&flow->checker, span, "the final field `%s` may never be given a value", field->name->text);
    }
}

/* JLS 16.9: the instance initialisers run where a constructor calls `super(...)`, after its prologue. */
static void flow_constructors(Flow *flow, ClassSymbol *symbol) {
    FOR_EACH (constructor, symbol->constructors) {
        track_final_fields(flow, false);
        flow_method(flow, constructor);
        if (!constructor->member->is_compact) require_fields_assigned(flow, constructor->member);
    }
    if (flow->has_initialized) return;
    track_final_fields(flow, false);
    flow_initializers(flow, false);
    if (!symbol->constructors.count) require_fields_assigned(flow, NULL);
    if (!symbol->name)
        FOR_EACH (each, flow->throws) PUSH(flow->checker.arena, symbol->initializer_thrown, each.type);
    flow->throws.count = 0;
}

void check_flow(ClassSymbol *symbol) {
    Flow flow = {.checker = checker_for_class(symbol)};
    track_final_fields(&flow, true);
    flow_initializers(&flow, true);
    require_fields_assigned(&flow, NULL);
    flow_require_declared(&flow, 0, (TypeList){0}, "catch it in a `static { }` block");

    flow_constructors(&flow, symbol);
    flow_untrack(&flow, 0);
    FOR_EACH (method, symbol->methods) {
        flow.state = (State){.is_alive = true};
        if (method->member->body) flow_method(&flow, method);
    }
}

void check_test_flow(const Checker *checker, const Statement *body) {
    Flow flow = {.checker = *checker, .state = {.is_alive = true}};
    flow_statement(&flow, body);
}
