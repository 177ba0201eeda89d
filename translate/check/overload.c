/* Choosing among methods or constructors of one name (JLS 15.12.2). */
#include "translate/check/checker.h"

typedef enum { PHASE_STRICT, PHASE_LOOSE, PHASE_VARIADIC, PHASE_COUNT } Phase;

/* How a candidate's declared types read at one call. */
typedef struct {
    const Candidate *candidate;
    TypeList variables, values;
    bool is_raw;
} View;

static Type *seen(Checker *checker, const View *view, Type *declared) {
    if (view->is_raw) return type_erasure(checker, declared);
    if (view->variables.count) declared = type_substitute(checker, declared, view->variables, view->values);
    return type_as_member(checker, declared, view->candidate->method->owner, view->candidate->site);
}

static View fixed_view(Checker *checker, const Candidate *candidate) {
    ClassSymbol *owner = candidate->method->owner;
    Type *instance = candidate->site && owner->type_parameters.count
                         ? as_supertype(checker, candidate->site, owner)
                         : NULL;
    return (View){.candidate = candidate, .is_raw = instance && type_is_raw(instance)};
}

static View inferred_view(Checker *checker, const CallSite *site, const Candidate *candidate) {
    View view = fixed_view(checker, candidate);
    const Method *method = candidate->method;
    if (view.is_raw) return view;
    for (int index = 0; site->is_diamond && index < method->owner->own_parameter_count; index++)
        PUSH(checker->arena, view.variables, method->owner->type_parameters.items[index]);
    FOR_EACH (parameter, method->type_parameters) PUSH(checker->arena, view.variables, parameter);
    bool is_explicit = site->type_arguments.count && site->type_arguments.count == view.variables.count;
    view.values = is_explicit ? site->type_arguments
                              : inference_start(checker, view.variables, method->owner, candidate->site);
    return view;
}

static Type *parameter_at(Checker *checker, const View *view, int index, bool spreads) {
    TypeList parameters = view->candidate->method->parameters;
    if (!spreads || index < parameters.count - 1) return seen(checker, view, parameters.items[index]);
    Type *array = seen(checker, view, LAST(parameters));
    return array->kind == TYPE_ARRAY ? array->element : array;
}

static bool has_arity(const CallSite *site, const Method *method, bool spreads) {
    int count = method->member->variables.count;
    return spreads ? method->is_variadic && site->arguments.count >= count - 1
                   : site->arguments.count == count;
}

static bool may_call(Checker *checker, const CallSite *site, Method *method) {
    bool is_inherited = site->name && site->through && site->through != method->owner;
    if (is_inherited && method->modifiers & MODIFIER_PRIVATE && !is_test_code(checker->file)) return false;
    if (site->allows_protected && method->modifiers & MODIFIER_PROTECTED) return true;
    return is_accessible(checker, method->owner, method->modifiers, site->through);
}

/* The index of the first argument that does not fit, or -1. */
static int first_misfit(Checker *checker, const CallSite *site, const View *view, Phase phase) {
    for (int index = 0; index < site->arguments.count; index++) {
        InferenceMark mark = inference_mark(checker);
        Type *parameter = parameter_at(checker, view, index, phase == PHASE_VARIADIC);
        if (expression_fits(checker, site->arguments.items[index], parameter,
                            phase == PHASE_STRICT ? CONTEXT_STRICT : CONTEXT_LOOSE))
            continue;
        inference_undo(checker, mark);
        return index;
    }
    return -1;
}

static bool type_arguments_fit(Checker *checker, const CallSite *site, const View *view) {
    if (!site->type_arguments.count || !view->variables.count) return true;
    if (site->type_arguments.count != view->variables.count) return false;
    for (int index = 0; index < view->variables.count; index++) {
        Type *bound = view->variables.items[index]->upper;
        if (bound && !is_unchecked_subtype(checker, view->values.items[index], seen(checker, view, bound)))
            return false;
    }
    return true;
}

static bool is_applicable(Checker *checker, const CallSite *site, const Candidate *candidate, Phase phase) {
    if (!has_arity(site, candidate->method, phase == PHASE_VARIADIC) ||
        !may_call(checker, site, candidate->method))
        return false;
    method_resolve(candidate->method);
    InferenceMark mark = inference_mark(checker);
    View view = inferred_view(checker, site, candidate);
    bool fits = type_arguments_fit(checker, site, &view) && first_misfit(checker, site, &view, phase) < 0;
    inference_undo(checker, mark);
    return fits;
}

static bool is_explicit_function(const Expression *argument) {
    if (argument->kind != EXPRESSION_LAMBDA) return argument->kind == EXPRESSION_METHOD_REFERENCE;
    return !argument->lambda->parameters.count || argument->lambda->parameters.items[0]->type;
}

static bool is_better_result(Checker *checker, const Method *method, Type *first, Type *second) {
    if (is_primitive(first) == is_primitive(second)) return is_subtype(checker, first, second);
    return is_primitive(first) == (is_primitive(method->result) && method->kind != METHOD_CONSTRUCTOR);
}

/* JLS 15.12.2.5, as far as it does not need a lambda's body: an interface that uses the result is preferred.
 */
static bool is_better_function(Checker *checker, Expression *argument, Type *first, Type *second) {
    FunctionType one, other;
    if (!function_type_of(checker, first, &one) || !function_type_of(checker, second, &other) ||
        one.result == TYPE_OF(VOID))
        return false;
    if (other.result == TYPE_OF(VOID) && argument->kind == EXPRESSION_LAMBDA)
        argument->lambda->is_guessed = true;
    if (other.result == TYPE_OF(VOID)) return true;
    const Method *method = exact_method(checker, argument);
    return method && same_erasures(checker, one.parameters, other.parameters) &&
           is_better_result(checker, method, one.result, other.result);
}

static bool is_as_specific(Checker *checker, const CallSite *site, const Candidate *first,
                           const Candidate *second, bool spreads) {
    InferenceMark mark = inference_mark(checker);
    View one = fixed_view(checker, first), other = inferred_view(checker, site, second);
    int count = spreads && second->method->parameters.count > site->arguments.count
                    ? second->method->parameters.count
                    : site->arguments.count;
    bool result = true;
    for (int index = 0; index < count && result; index++) {
        Type *mine = parameter_at(checker, &one, index, spreads),
             *theirs = parameter_at(checker, &other, index, spreads);
        result = is_subtype(checker, mine, theirs) ||
                 (index < site->arguments.count && is_explicit_function(site->arguments.items[index]) &&
                  is_better_function(checker, site->arguments.items[index], mine, theirs));
    }
    inference_undo(checker, mark);
    return result;
}

static const Candidate *most_specific(Checker *checker, const CallSite *site, CandidateList applicable,
                                      bool spreads) {
    for (int index = 0; index < applicable.count; index++) {
        bool beats_all = true;
        for (int other = 0; other < applicable.count && beats_all; other++)
            beats_all = other == index || is_as_specific(checker, site, &applicable.items[index],
                                                         &applicable.items[other], spreads);
        if (beats_all) return &applicable.items[index];
    }
    return NULL;
}

static bool suits_references(Checker *checker, const CallSite *site, const Candidate *candidate,
                             bool spreads) {
    InferenceMark mark = inference_mark(checker);
    bool suits = true;
    for (int index = 0; index < site->arguments.count && suits; index++) {
        if (site->arguments.items[index]->kind != EXPRESSION_METHOD_REFERENCE) continue;
        View view = inferred_view(checker, site, candidate);
        FunctionType function;
        suits = !function_type_of(checker, parameter_at(checker, &view, index, spreads), &function) ||
                method_reference_may_match(checker, site->arguments.items[index], &function);
    }
    inference_undo(checker, mark);
    return suits;
}

/* If none is left, all are kept, so that the mistake is reported inside the reference. */
static CandidateList suiting_references(Checker *checker, const CallSite *site, CandidateList applicable,
                                        bool spreads) {
    CandidateList suiting = {0};
    FOR_EACH (candidate, applicable)
        if (suits_references(checker, site, &candidate, spreads)) PUSH(checker->arena, suiting, candidate);
    return suiting.count ? suiting : applicable;
}

const Candidate *overload_choose(Checker *checker, const CallSite *site, bool *spreads, bool *is_ambiguous) {
    for (Phase phase = PHASE_STRICT; phase < PHASE_COUNT; phase++) {
        CandidateList applicable = {0};
        FOR_EACH (candidate, site->candidates)
            if (is_applicable(checker, site, &candidate, phase)) PUSH(checker->arena, applicable, candidate);
        if (!applicable.count) continue;
        *spreads = phase == PHASE_VARIADIC;
        if (applicable.count > 1) applicable = suiting_references(checker, site, applicable, *spreads);
        const Candidate *best = most_specific(checker, site, applicable, *spreads);
        *is_ambiguous = !best;
        return best;
    }
    return NULL;
}

static void report_ambiguity(Checker *checker, const CallSite *site) {
    const char *name =
        site->name ? site->name->text : describe_class(site->candidates.items[0].method->owner);
    FOR_EACH (argument, site->arguments) {
        if (!is_explicit_function(argument)) continue;
        unsupported_at(checker, site->span,
                       "choosing among the overloads of `%s` by what a lambda returns is not supported",
                       name);
        return;
    }
    error_at(checker, site->span, "several versions of `%s` fit these arguments equally well", name)->hint =
        "cast an argument to say which is meant";
}

static void report_failure(Checker *checker, const CallSite *site) {
    const Candidate *only = NULL;
    int count = 0;
    for (int index = 0; index < site->candidates.count; index++) {
        const Candidate *candidate = &site->candidates.items[index];
        ClassSymbol *symbol =
            candidate->site && candidate->site->symbol ? candidate->site->symbol : candidate->method->owner;
        if (jdk_report_missing(checker, site->span, symbol, site->name, site->arguments.count)) return;
        if (!has_arity(site, candidate->method, candidate->method->is_variadic)) continue;
        only = count++ ? only : candidate;
    }
    if (count == 1 && !may_call(checker, site, only->method)) {
        report_inaccessible(checker, site->span, describe_method(checker, only->method), only->method->owner,
                            only->method->modifiers);
        return;
    }
    View view = count == 1 && method_resolve(only->method) ? inferred_view(checker, site, only) : (View){0};
    int misfit = count == 1 ? first_misfit(checker, site, &view,
                                           only->method->is_variadic ? PHASE_VARIADIC : PHASE_LOOSE)
                            : -1;
    if (count == 1 && !type_arguments_fit(checker, site, &view))
        error_at(checker, site->span, "`%s` cannot take the type arguments `<%s>`",
                 describe_method(checker, only->method), describe_types(checker, site->type_arguments));
    else if (misfit < 0)
        report_no_overload(checker, site);
    else
        report_mismatch(checker, site->arguments.items[misfit],
                        parameter_at(checker, &view, misfit, only->method->is_variadic));
}

static void record_types(Checker *checker, const View *view, Invocation *invocation) {
    const Method *method = invocation->method;
    FOR_EACH (parameter, method->parameters)
        PUSH(checker->arena, invocation->parameters, seen(checker, view, parameter));
    FOR_EACH (thrown, method->thrown) {
        Type *type = seen(checker, view, thrown);
        if (type->kind == TYPE_UNKNOWN) type->unknown->is_thrown = true;
        PUSH(checker->arena, invocation->thrown, type);
    }
    if (!view->variables.count) return;
    for (int index = 0; index < invocation->parameters.count; index++)
        inference_watch(checker, &invocation->parameters.items[index]);
    for (int index = 0; index < invocation->thrown.count; index++)
        inference_watch(checker, &invocation->thrown.items[index]);
}

Type *overload_resolve(Checker *checker, const CallSite *site, Invocation *invocation) {
    bool is_ambiguous = false;
    const Candidate *chosen = overload_choose(checker, site, &invocation->spreads_arguments, &is_ambiguous);
    if (!chosen) {
        (is_ambiguous ? report_ambiguity : report_failure)(checker, site);
        return &type_error;
    }
    Method *method = invocation->method = chosen->method;
    View view = inferred_view(checker, site, chosen);
    record_types(checker, &view, invocation);
    checker->saw_unchecked = false;
    for (int index = 0; index < site->arguments.count; index++)
        expression_accept(checker, site->arguments.items[index],
                          parameter_at(checker, &view, index, invocation->spreads_arguments), CONTEXT_LOOSE);
    bool is_constructor = method->kind == METHOD_CONSTRUCTOR;
    if (is_constructor && !site->is_diamond) return chosen->site;
    Type *result = is_constructor ? method->owner->type : method->result;
    /* JLS 15.12.2.6: a raw argument erases the result. */
    if (checker->saw_unchecked)
        return type_erasure(checker, view.variables.count ? result : seen(checker, &view, result));
    return seen(checker, &view, result);
}
