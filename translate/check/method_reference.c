/* Method references (JLS 15.13). Once its parameter types are known, each is rewritten as the lambda that it
 * stands for, so overloading, inference and lowering need no second version. */
#include "translate/check/checker.h"

Type *open_method_reference(Checker *checker, Expression *expression) {
    const Call *reference = expression->call;
    Type *type = check_receiver(checker, reference->target);
    if (is_error(type)) return type;
    if (has_stubs(checker))
        FOR_EACH (source, member_sources(checker, type))
            if (report_missing_method(checker, expression->focus, source->symbol, reference->name, ANY_ARITY))
                return &type_error;
    if (!reference->name && reference->target->kind != EXPRESSION_TYPE)
        error_at(checker, expression->focus, "`::new` must follow a class or array type");
    else if (reference->name && !method_candidates(checker, type, reference->name).count)
        report_unknown_member(checker, type, reference->name, expression->focus, ANY_ARITY);
    else
        return &type_pending;
    return &type_error;
}

static CandidateList candidates_of(Checker *checker, const Call *reference) {
    Type *type = reference->target->type;
    if (reference->name) return method_candidates(checker, type, reference->name);
    CandidateList candidates = {0};
    if (type->kind == TYPE_CLASS)
        FOR_EACH (constructor, type->symbol->constructors)
            PUSH(checker->arena, candidates, ((Candidate){constructor, type}));
    return candidates;
}

static bool takes_receiver(const Call *reference, const Method *method) {
    return reference->name && reference->target->kind == EXPRESSION_TYPE && !is_static(method->modifiers);
}

bool method_reference_fits(Checker *checker, Expression *expression, int arity) {
    const Call *reference = expression->call;
    if (!reference->name && reference->target->type->kind == TYPE_ARRAY) return arity == 1;
    FOR_EACH (candidate, candidates_of(checker, reference)) {
        int count = candidate.method->member->variables.count + takes_receiver(reference, candidate.method);
        if (count == arity || (candidate.method->is_variadic && arity >= count - 1)) return true;
    }
    return false;
}

Method *exact_method(Checker *checker, const Expression *expression) {
    if (expression->kind != EXPRESSION_METHOD_REFERENCE) return NULL;
    CandidateList candidates = candidates_of(checker, expression->call);
    return candidates.count == 1 && !candidates.items[0].method->is_variadic
               ? method_resolve(candidates.items[0].method)
               : NULL;
}

static bool may_pass(Checker *checker, Type *type, Type *target, Span span) {
    return type_has_unknowns(type) || type_has_unknowns(target) ||
           expression_fits(checker, new_typed_value(checker, type, span), type_erasure(checker, target),
                           CONTEXT_LOOSE);
}

bool method_reference_may_match(Checker *checker, const Expression *expression,
                                const FunctionType *function) {
    const Method *method = exact_method(checker, expression);
    if (!method) return true;
    Type *owner = expression->call->target->type, *result = expression->call->name ? method->result : owner;
    int first = takes_receiver(expression->call, method);
    for (int index = 0; index < function->parameters.count; index++)
        if (!may_pass(checker, function->parameters.items[index],
                      index < first ? owner : method->parameters.items[index - first], expression->span))
            return false;
    if (function->result == TYPE_OF(VOID) || result == TYPE_OF(VOID))
        return function->result == TYPE_OF(VOID);
    return !type_is_reifiable(result) || may_pass(checker, result, function->result, expression->span);
}

static void constrain_parameter(Checker *checker, Type *parameter, Type *declared) {
    InferenceMark mark = inference_mark(checker);
    if (!type_has_unknowns(parameter) ||
        (is_primitive(declared) && parameter->kind == TYPE_UNKNOWN && inference_guess(parameter)))
        return;
    if (!is_subtype(checker, parameter, type_boxed(checker, declared))) inference_undo(checker, mark);
}

/* JLS 18.2.1: a reference to a name that is not overloaded tells inference about its parameters. */
void method_reference_constrain(Checker *checker, Expression *expression, const FunctionType *function) {
    const Call *reference = expression->call;
    Method *method = exact_method(checker, expression);
    if (!method) return;
    Type *type = reference->target->type;
    int first = takes_receiver(reference, method);
    if (function->parameters.count != method->parameters.count + first) return;
    if (first) constrain_parameter(checker, function->parameters.items[0], type);
    if (method->type_parameters.count || (type_is_raw(type) && !is_static(method->modifiers))) return;
    for (int index = 0; index < method->parameters.count; index++)
        constrain_parameter(checker, function->parameters.items[first + index],
                            type_as_member(checker, method->parameters.items[index], method->owner,
                                           is_static(method->modifiers) ? NULL : type));
}

static Method *choose(Checker *checker, CandidateList candidates, TypeList parameters, int first, Span span) {
    CallSite site = {.candidates = candidates};
    for (int index = first; index < parameters.count; index++)
        PUSH(checker->arena, site.arguments,
             new_typed_value(checker, type_capture(checker, parameters.items[index]), span));
    bool spreads = false, is_ambiguous = false;
    const Candidate *chosen = overload_choose(checker, &site, &spreads, &is_ambiguous);
    return chosen ? chosen->method : NULL;
}

/* `Type::name` is either a static call with every parameter, or a call on the first parameter with the rest.
 */
static bool first_parameter_receives(Checker *checker, const Expression *expression, TypeList parameters) {
    const Call *reference = expression->call;
    Type *type = reference->target->type;
    if (!parameters.count || !is_unchecked_subtype(checker, parameters.items[0], type)) return false;
    const Method *direct =
        choose(checker, candidates_of(checker, reference), parameters, 0, expression->span);
    const Method *on_first = choose(checker, method_candidates(checker, parameters.items[0], reference->name),
                                    parameters, 1, expression->span);
    if (!direct || !is_static(direct->modifiers)) return true;
    if (on_first && !is_static(on_first->modifiers))
        error_at(checker, expression->span, "`%s` could mean a static or an instance method",
                 excerpt(checker, expression->span))
            ->hint = "write a lambda instead";
    return false;
}

static Declarator *new_declarator(Checker *checker, const char *name, Span span) {
    Declarator *declarator = NEW(checker->arena, Declarator);
    *declarator = (Declarator){.name = intern(checker, name), .span = span};
    return declarator;
}

static Expression *use_of(Checker *checker, const Declarator *declarator) {
    Expression *use = new_expression(checker, EXPRESSION_NAME, declarator->span);
    use->access.name = declarator->name;
    return use;
}

static Expression *creation_body(Checker *checker, Type *type, ExpressionList arguments, Span span) {
    TypeName *name = new_type_name(checker, type, span);
    name->is_diamond = type_is_raw(type) && type->symbol->own_parameter_count;
    if (type->kind != TYPE_ARRAY || arguments.count != 1)
        return new_call(checker, EXPRESSION_NEW, span, (Call){.created = name, .arguments = arguments});
    Expression *array = new_expression(checker, EXPRESSION_NEW_ARRAY, span);
    array->new_array.type = name;
    array->new_array.lengths = arguments;
    return array;
}

static Declarator *bind_receiver(Checker *checker, Expression *target) {
    Declarator *receiver = new_declarator(checker, "the receiver", target->span);
    receiver->initializer = target;
    scope_push(checker, (Scope){.kind = SCOPE_VARIABLE,
                                .name = receiver->name,
                                .variable = declare_local(checker, receiver, target->type, VARIABLE_LOCAL)});
    return receiver;
}

Declarator *method_reference_expand(Checker *checker, Expression *expression, const FunctionType *function) {
    Call call = *expression->call;
    Span span = expression->span;
    Lambda *lambda = NEW(checker->arena, Lambda);
    Declarator *receiver = NULL;
    bool is_type = call.target->kind == EXPRESSION_TYPE,
         on_first =
             call.name && is_type && first_parameter_receives(checker, expression, function->parameters);
    if (!is_type && call.target->kind != EXPRESSION_SUPER) receiver = bind_receiver(checker, call.target);
    if (receiver) call.target = use_of(checker, receiver);
    for (int index = 0; index < function->parameters.count; index++) {
        PUSH(checker->arena, lambda->parameters,
             new_declarator(checker, arena_format(checker->arena, "argument %d", index + 1), span));
        if (index == 0 && on_first)
            call.target = use_of(checker, LAST(lambda->parameters));
        else
            PUSH(checker->arena, call.arguments, use_of(checker, LAST(lambda->parameters)));
    }
    call.is_implicit = receiver || on_first;
    Expression *body = call.name ? new_call(checker, EXPRESSION_CALL, span, call)
                                 : creation_body(checker, call.target->type, call.arguments, span);
    lambda->body = new_statement(checker, STATEMENT_RETURN, span, body);
    expression->kind = EXPRESSION_LAMBDA;
    expression->lambda = lambda;
    return receiver;
}
