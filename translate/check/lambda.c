/* Lambdas and the functional interfaces that give them their types (JLS 9.8, 9.9, 15.27). */
#include "translate/check/checker.h"

static bool is_redeclared(Checker *checker, ClassSymbol *symbol, Method *abstract) {
    FOR_EACH (ancestor, class_ancestry(symbol)) {
        bool is_object = ancestor->known == KNOWN_OBJECT;
        const MemberEntry *entry = ancestor == abstract->owner ? NULL : class_entry(ancestor, abstract->name);
        for (Method *method = entry ? entry->methods : NULL; method; method = method->next_overload)
            if ((is_object ? method->modifiers & MODIFIER_PUBLIC : is_subclass(ancestor, abstract->owner)) &&
                method_overrides(checker, symbol, method, abstract))
                return true;
    }
    return false;
}

/* The answer is kept, so the work is on the account of the class's own file. */
Method *functional_method(ClassSymbol *symbol) {
    if (symbol->functional_method || !is_interface(symbol) || symbol->modifiers & MODIFIER_SEALED)
        return symbol->functional_method;
    Checker own = checker_for_file(symbol->file), *checker = &own;
    Method *found = NULL;
    FOR_EACH (ancestor, class_ancestry(symbol))
        FOR_EACH (method, ancestor->methods) {
            if (!(method->modifiers & MODIFIER_ABSTRACT) || is_redeclared(checker, symbol, method)) continue;
            if (found && !method_overrides(checker, symbol, found, method)) return NULL;
            if (!found || promises_more(checker, symbol, method, found)) found = method;
        }
    return symbol->functional_method = found ? method_resolve(found) : NULL;
}

static Type *functional_part(Checker *checker, Type *type) {
    type = type_pruned(type);
    if (type->kind == TYPE_VARIABLE && type->lower) return functional_part(checker, type->lower);
    if (type->kind == TYPE_CLASS) return functional_method(type->symbol) ? type : NULL;
    Type *found = NULL;
    if (type->kind == TYPE_INTERSECTION)
        FOR_EACH (part, type->arguments) {
            if (!functional_part(checker, part)) continue;
            if (found && found->symbol->functional_method->name !=
                             functional_part(checker, part)->symbol->functional_method->name)
                return NULL;
            if (!found) found = functional_part(checker, part);
        }
    return found;
}

/* JLS 9.9: each wildcard gives way to its bound. */
static Type *without_wildcards(Checker *checker, Type *type) {
    TypeList arguments = {0};
    for (int index = 0; index < type->arguments.count; index++) {
        Type *argument = type_pruned(type->arguments.items[index]);
        if (argument->kind == TYPE_WILDCARD)
            argument = argument->lower   ? argument->lower
                       : argument->upper ? argument->upper
                                         : type_erasure(checker, type->symbol->type_parameters.items[index]);
        PUSH(checker->arena, arguments, argument);
    }
    return arguments.count ? type_applied(checker, type->symbol, arguments) : type;
}

bool function_type_of(Checker *checker, Type *interface, FunctionType *function) {
    Type *type = functional_part(checker, interface);
    if (!type) return false;
    type = without_wildcards(checker, type);
    Method *method = type->symbol->functional_method;
    *function = (FunctionType){.method = method,
                               .result = type_as_member(checker, method->result, method->owner, type)};
    FOR_EACH (parameter, method->parameters)
        PUSH(checker->arena, function->parameters, type_as_member(checker, parameter, method->owner, type));
    FOR_EACH (thrown, method->thrown)
        PUSH(checker->arena, function->thrown, type_as_member(checker, thrown, method->owner, type));
    return true;
}

static bool has_written_types(const Expression *expression) {
    if (expression->kind != EXPRESSION_LAMBDA) return false;
    DeclaratorList parameters = expression->lambda->parameters;
    return !parameters.count || (parameters.items[0]->type && !is_var(parameters.items[0]->type));
}

/* JLS 18.5.3: written parameter types choose what the wildcards of the target stand for. */
static bool match_written_types(Checker *checker, const Lambda *lambda, Type *target,
                                FunctionType *function) {
    Type *interface = functional_part(checker, target);
    TypeList arguments = {0}, fresh = interface->arguments.count
                                          ? inference_start(checker, interface->symbol->type_parameters,
                                                            interface->symbol, NULL)
                                          : arguments;
    function_type_of(checker, type_applied(checker, interface->symbol, fresh), function);
    for (int index = 0; index < lambda->parameters.count; index++)
        if (!is_same_type(checker, function->parameters.items[index],
                          resolve_value_type(checker, lambda->parameters.items[index]->type)))
            return false;
    Type *plain = without_wildcards(checker, interface);
    for (int index = 0; index < fresh.count; index++)
        PUSH(checker->arena, arguments,
             fresh.items[index]->unknown->solution ? type_pruned(fresh.items[index])
                                                   : plain->arguments.items[index]);
    Type *chosen = type_applied(checker, interface->symbol, arguments);
    return function_type_of(checker, chosen, function) && is_subtype(checker, chosen, interface);
}

static bool returns_value(Statement *statement, void *wanted) {
    return statement->kind == STATEMENT_RETURN && (statement->expression != NULL) == *(bool *)wanted;
}

/* JLS 15.27.2. */
static bool body_fits(Statement *body, bool wants_value) {
    if (body->kind == STATEMENT_RETURN) return wants_value || expression_is_statement(body->expression);
    bool wrong = !wants_value;
    if (any_statement(body, returns_value, &wrong)) return false;
    return !wants_value || any_statement(body, returns_value, &wants_value) || !may_complete(body);
}

bool lambda_fits(Checker *checker, Expression *expression, Type *target) {
    FunctionType function;
    if (target->kind == TYPE_UNKNOWN || missing_function(checker, target)) return true;
    if (!function_type_of(checker, target, &function)) return false;
    if (expression->kind == EXPRESSION_METHOD_REFERENCE)
        return method_reference_fits(checker, expression, function.parameters.count);
    const Lambda *lambda = expression->lambda;
    if (lambda->parameters.count != function.parameters.count ||
        !body_fits(lambda->body, function.result != TYPE_OF(VOID)))
        return false;
    return !has_written_types(expression) || match_written_types(checker, lambda, target, &function);
}

TypeList lambda_inputs(Checker *checker, Expression *expression, Type *target) {
    FunctionType function = {0};
    if (expression->kind == EXPRESSION_NEW || !function_type_of(checker, target, &function))
        PUSH(checker->arena, function.parameters, target);
    else if (has_written_types(expression))
        function.parameters.count = 0;
    return function.parameters;
}

static void check_body(Checker *outer, Lambda *lambda, const FunctionType *function) {
    Checker checker = *outer;
    checker.closure = lambda->closure;
    checker.jumps = NULL;
    scope_push(&checker, (Scope){.kind = SCOPE_LAMBDA, .symbol = lambda->closure->symbol});
    for (int index = 0; index < lambda->parameters.count; index++)
        scope_add_variable(&checker, declare_local(&checker, lambda->parameters.items[index],
                                                   function->parameters.items[index], VARIABLE_PARAMETER));
    Statement *body = lambda->body;
    if (body->kind == STATEMENT_RETURN && function->result == TYPE_OF(VOID)) {
        if (!expression_is_statement(body->expression))
            error_at(&checker, body->span,
                     "this lambda must return nothing, so its body must be a statement");
        body->kind = STATEMENT_EXPRESSION;
    }
    check_statement(&checker, body);
}

static bool mixes_var(const Lambda *lambda) {
    FOR_EACH (parameter, lambda->parameters)
        if (parameter->type && is_var(parameter->type) != is_var(lambda->parameters.items[0]->type))
            return true;
    return false;
}

static bool find_function(Checker *checker, Expression *expression, Type *target, FunctionType *function) {
    if (report_fault(checker, expression->focus, missing_function(checker, target))) return false;
    if (!function_type_of(checker, target, function)) {
        if (!is_error(target))
            error_at(checker, expression->span,
                     "a lambda or method reference needs an interface with one abstract method, but `%s` is "
                     "wanted here",
                     describe(checker, target));
        return false;
    }
    if (expression->kind == EXPRESSION_METHOD_REFERENCE) {
        method_reference_constrain(checker, expression, function);
        return true;
    }
    int count = function->parameters.count;
    if (expression->lambda->parameters.count != count)
        error_at(checker, expression->focus, "a lambda for `%s` must take %d parameter%s",
                 describe(checker, target), count, count == 1 ? "" : "s");
    else if (function->method->type_parameters.count)
        error_at(checker, expression->focus, "a lambda cannot implement `%s`, which is a generic method",
                 function->method->name->text);
    else if (mixes_var(expression->lambda))
        error_at(checker, expression->focus, "either all of a lambda's parameters are `var`, or none");
    else if (has_written_types(expression) &&
             !match_written_types(checker, expression->lambda, target, function))
        error_at(checker, expression->focus, "the types of this lambda's parameters do not fit `%s`",
                 describe(checker, target));
    else
        return true;
    return false;
}

void report_lambda_misfit(Checker *checker, Expression *expression, Type *target) {
    FunctionType function;
    if (!find_function(checker, expression, target, &function)) return;
    if (expression->kind == EXPRESSION_METHOD_REFERENCE)
        error_at(checker, expression->span, "`%s` cannot take the arguments `(%s)` that `%s` passes",
                 excerpt(checker, expression->span), describe_types(checker, function.parameters),
                 describe(checker, target));
    else
        error_at(checker, expression->focus, "a lambda for `%s` must return %s", describe(checker, target),
                 function.result == TYPE_OF(VOID) ? "nothing" : "a value");
}

static Closure *new_closure(Checker *checker, Span span, Type *target, const FunctionType *function) {
    Closure *closure = NEW(checker->arena, Closure);
    *closure = (Closure){.symbol = declare_lambda_class(checker, span, target),
                         .result = function->result,
                         .thrown = function->thrown};
    inference_watch(checker, &closure->result);
    for (int index = 0; index < closure->thrown.count; index++) {
        closure->infers_thrown |= type_has_unknowns(closure->thrown.items[index]);
        inference_watch(checker, &closure->thrown.items[index]);
    }
    return closure;
}

void check_lambda(Checker *checker, Expression *expression, Type *target) {
    target = type_pruned(target);
    if (target->kind == TYPE_UNKNOWN || expression->kind == EXPRESSION_NEW)
        target = inference_force(checker, target);
    if (expression->kind == EXPRESSION_NEW) {
        check_anonymous_body(checker, expression, target);
        return;
    }
    FunctionType function;
    expression->type = &type_error;
    if (!find_function(checker, expression, target, &function)) return;
    for (int index = 0; index < function.parameters.count; index++)
        function.parameters.items[index] = inference_force(checker, function.parameters.items[index]);
    Declarator *receiver = expression->kind == EXPRESSION_METHOD_REFERENCE
                               ? method_reference_expand(checker, expression, &function)
                               : NULL;
    Lambda *lambda = expression->lambda;
    expression->type = target->kind == TYPE_VARIABLE ? target->lower : target;
    inference_watch(checker, &expression->type);
    lambda->closure = new_closure(checker, expression->span, expression->type, &function);
    lambda->closure->receiver = receiver;
    lambda->closure->symbol->methods.items[0]->lambda = lambda;
    int reported = checker->file->program->diagnostics.reported;
    check_body(checker, lambda, &function);
    if (lambda->is_guessed && checker->file->program->diagnostics.reported > reported)
        unsupported_at(checker, expression->focus,
                       "choosing among overloads by what a lambda returns is not supported");
}
