/* Choosing the most specific of the methods that a call could mean (JLS 15.12.2.5, 18.5.4). */
#include "translate/check/inference.h"

static bool is_function_choice(Checker *checker, Expression *argument) {
    if (argument->type->kind != TYPE_PENDING || is_lambda_or_reference(argument))
        return argument->type->kind == TYPE_PENDING;
    FOR_EACH (result, pending_results(checker, argument))
        if (!is_function_choice(checker, result)) return false;
    return true;
}

static bool are_unrelated_functions(Checker *checker, Type *first, Type *second) {
    FunctionType function;
    return function_type_of(checker, first, &function) && function_type_of(checker, second, &function) &&
           !is_erased_subtype(checker, first, second) && !is_erased_subtype(checker, second, first);
}

static bool suits_better(Checker *checker, Expression *argument, Type *first, Type *second);

/* Of a primitive and a reference type, the better is the one that needs no boxing or unboxing. */
static bool is_better_result(Checker *checker, Expression *value, Type *first, Type *second) {
    if (value->type->kind == TYPE_PENDING && !is_lambda_or_reference(value)) {
        FOR_EACH (result, pending_results(checker, value))
            if (!is_better_result(checker, result, first, second)) return false;
        return true;
    }
    if (is_primitive(first) != is_primitive(second)) return is_primitive(first) == is_primitive(value->type);
    return suits_better(checker, value, first, second);
}

static Type *bound_in(Checker *checker, Type *interface, const Method *method, int index, TypeList names) {
    Type *bound = method->type_parameters.items[index]->upper;
    if (!bound) return known_type(checker, KNOWN_OBJECT);
    return type_substitute(checker, type_as_member(checker, bound, method->owner, interface),
                           method->type_parameters, names);
}

/* For two interfaces whose methods are generic. */
static bool have_same_bounds(Checker *checker, Type *first, Type *second, const Method *one,
                             const Method *other) {
    TypeList names = one->type_parameters;
    for (int index = 0; index < names.count; index++)
        if (!is_same_type(checker, bound_in(checker, first, one, index, names),
                          bound_in(checker, second, other, index, names)))
            return false;
    return true;
}

static bool is_better_function(Checker *checker, Expression *argument, Type *first, Type *second) {
    if (!is_lambda_or_reference(argument)) {
        FOR_EACH (result, pending_results(checker, argument))
            if (!is_better_function(checker, result, first, second)) return false;
        return true;
    }
    FunctionType written, one, other;
    function_type_of(checker, first, &written);
    function_type_of(checker, type_has_unknowns(first) ? first : type_capture(checker, first), &one);
    function_type_of(checker, second, &other);
    TypeList own = one.method->type_parameters, renamed = other.method->type_parameters;
    if (one.parameters.count != other.parameters.count || own.count != renamed.count) return false;
    for (int index = 0; index < one.parameters.count; index++) {
        Type *parameter = type_substitute(checker, other.parameters.items[index], renamed, own);
        if (!is_same_type(checker, written.parameters.items[index], parameter) ||
            !is_subtype(checker, parameter, one.parameters.items[index]))
            return false;
    }
    if (!have_same_bounds(checker, first, second, one.method, other.method)) return false;
    if (other.result == TYPE_OF(VOID) || one.result == TYPE_OF(VOID)) return other.result == TYPE_OF(VOID);
    Type *rival = type_substitute(checker, other.result, renamed, own);
    if (argument->kind == EXPRESSION_METHOD_REFERENCE)
        return is_better_result(checker,
                                new_typed_value(checker, exact_result(checker, argument), argument->span),
                                one.result, rival);
    ExpressionList results = postponed_of(argument)->results;
    FOR_EACH (result, results)
        if (!is_better_result(checker, result, one.result, rival)) return false;
    return results.count || is_subtype(checker, one.result, rival);
}

/* `argument` is NULL for a place in a variable number of arguments that the call leaves empty. */
static bool suits_better(Checker *checker, Expression *argument, Type *first, Type *second) {
    if (argument && is_function_choice(checker, argument) && is_pertinent(checker, argument) &&
        are_unrelated_functions(checker, first, second))
        return is_better_function(checker, argument, first, second);
    return is_subtype(checker, first, second);
}

static int larger(int first, int second) { return first > second ? first : second; }

static bool is_as_specific(Checker *checker, const CallSite *site, const Candidate *first,
                           const Candidate *second, bool spreads) {
    InferenceMark mark = inference_mark(checker);
    View one = fixed_view(checker, first),
         other = inferred_view(checker, &(CallSite){.is_diamond = site->is_diamond}, second);
    int count = site->arguments.count;
    if (spreads)
        count = larger(count, larger(first->method->parameters.count, second->method->parameters.count));
    bool result = true;
    for (int index = 0; index < count && result; index++)
        result = suits_better(checker, index < site->arguments.count ? site->arguments.items[index] : NULL,
                              parameter_at(checker, &one, index, spreads),
                              parameter_at(checker, &other, index, spreads));
    inference_undo(checker, mark);
    return result;
}

static bool is_concrete(const Method *method) {
    return !(method->modifiers & (MODIFIER_ABSTRACT | MODIFIER_DEFAULT));
}

static TypeList seen_parameters(Checker *checker, const View *view) {
    TypeList parameters = {0};
    FOR_EACH (parameter, view->candidate->method->parameters)
        PUSH(checker->arena, parameters, seen_in(checker, view, parameter));
    return parameters;
}

/* Of two that are equally specific, one stands for both only if they have one signature. That is the one with
 * a body, or else the one with the more specific result. */
static const Candidate *preferred(Checker *checker, const Candidate *first, const Candidate *second) {
    if (first->method == second->method) return first;
    View one = fixed_view(checker, first), other = fixed_view(checker, second);
    ClassSymbol *owner = first->method->owner, *rival = second->method->owner;
    if (owner == rival ||
        !same_erasures(checker, seen_parameters(checker, &one), seen_parameters(checker, &other)))
        return NULL;
    if (is_concrete(first->method) && is_concrete(second->method))
        return is_subclass(owner, rival) ? first : is_subclass(rival, owner) ? second : NULL;
    if (is_concrete(first->method) || is_concrete(second->method))
        return is_concrete(first->method) ? first : second;
    Type *result = seen_in(checker, &one, first->method->result),
         *rival_result = seen_in(checker, &other, second->method->result);
    if (is_identical(checker, result, rival_result))
        return promises_more(checker, rival, second->method, first->method) ? second : first;
    return is_unchecked_subtype(checker, rival_result, result) && !is_subtype(checker, result, rival_result)
               ? second
               : first;
}

const Candidate *most_specific(Checker *checker, const CallSite *site, CandidateList applicable,
                               bool spreads) {
    const Candidate *best = NULL;
    for (int index = 0; index < applicable.count; index++) {
        const Candidate *candidate = &applicable.items[index];
        bool beats_all = !best || is_as_specific(checker, site, candidate, best, spreads);
        for (int other = 0; other < applicable.count && beats_all; other++)
            beats_all =
                other == index || is_as_specific(checker, site, candidate, &applicable.items[other], spreads);
        if (!beats_all) continue;
        best = best ? preferred(checker, best, candidate) : candidate;
        if (!best) break;
    }
    return best;
}
