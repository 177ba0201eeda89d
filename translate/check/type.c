/* Building and taking apart types. Types are never changed once they are complete. */
#include "translate/check/checker.h"

#define AS_TYPE(name, ...) [PRIMITIVE_##name] = {.kind = TYPE_PRIMITIVE, .primitive = PRIMITIVE_##name},
Type primitive_types[] = {PRIMITIVES(AS_TYPE)};
Type type_error = {.kind = TYPE_ERROR, .primitive = PRIMITIVE_NONE};
Type type_null = {.kind = TYPE_NULL, .primitive = PRIMITIVE_NONE};
Type type_pending = {.kind = TYPE_PENDING, .primitive = PRIMITIVE_NONE};

Type *type_new(Checker *checker, TypeKind kind) {
    Type *type = NEW(checker->arena, Type);
    type->kind = kind;
    type->primitive = PRIMITIVE_NONE;
    return type;
}

Type *type_array(Checker *checker, Type *element) {
    if (is_error(element)) return element;
    Type *type = type_new(checker, TYPE_ARRAY);
    type->element = element;
    return type;
}

Type *type_applied(Checker *checker, ClassSymbol *symbol, TypeList arguments) {
    Type *type = type_new(checker, TYPE_CLASS);
    type->symbol = symbol;
    type->arguments = arguments;
    return type;
}

Type *type_wildcard(Checker *checker, Type *upper, Type *lower) {
    Type *type = type_new(checker, TYPE_WILDCARD);
    type->upper = upper && !type_is_known(upper, KNOWN_OBJECT) ? upper : NULL;
    type->lower = lower;
    return type;
}

Type *type_intersection(Checker *checker, TypeList parts) {
    if (parts.count <= 1) return parts.count ? parts.items[0] : known_type(checker, KNOWN_OBJECT);
    Type *type = type_new(checker, TYPE_INTERSECTION);
    type->arguments = parts;
    return type;
}

Type *type_pruned(Type *type) {
    while (type->kind == TYPE_UNKNOWN && type->unknown->solution) type = type->unknown->solution;
    return type;
}

Type *type_bound(Checker *checker, Type *type) {
    type = type_pruned(type);
    while (type->kind == TYPE_VARIABLE || type->kind == TYPE_WILDCARD)
        type = type->upper ? type_pruned(type->upper) : known_type(checker, KNOWN_OBJECT);
    return type;
}

Type *type_erasure(Checker *checker, Type *type) {
    effort_spend(checker, EFFORT_OF_VISIT);
    type = type_bound(checker, type);
    switch (type->kind) {
    case TYPE_CLASS: return type->symbol->raw_type;
    case TYPE_INTERSECTION: return type_erasure(checker, type->arguments.items[0]);
    case TYPE_UNKNOWN:
    case TYPE_PENDING: return known_type(checker, KNOWN_OBJECT);
    case TYPE_ARRAY: {
        Type *element = type_erasure(checker, type->element);
        return element == type->element ? type : type_array(checker, element);
    }
    default: return type;
    }
}

static TypeList types_substitute(Checker *checker, TypeList types, TypeList parameters, TypeList arguments) {
    TypeList result = types;
    for (int index = 0; index < types.count; index++) {
        Type *type = type_substitute(checker, types.items[index], parameters, arguments);
        if (type == types.items[index]) continue;
        if (result.items == types.items) {
            result = (TypeList){0};
            FOR_EACH (original, types) PUSH(checker->arena, result, original);
        }
        result.items[index] = type;
    }
    return result;
}

static Type *substitute_wildcard(Checker *checker, Type *type, TypeList parameters, TypeList arguments) {
    Type *upper = type->upper ? type_substitute(checker, type->upper, parameters, arguments) : NULL;
    Type *lower = type->lower ? type_substitute(checker, type->lower, parameters, arguments) : NULL;
    if (upper == type->upper && lower == type->lower) return type;
    if (upper && upper->kind == TYPE_WILDCARD) upper = upper->upper;
    if (lower && lower->kind == TYPE_WILDCARD) lower = lower->lower;
    return type_wildcard(checker, upper, lower);
}

Type *type_substitute(Checker *checker, Type *type, TypeList parameters, TypeList arguments) {
    effort_spend(checker, EFFORT_OF_VISIT + parameters.count);
    type = type_pruned(type);
    switch (type->kind) {
    case TYPE_VARIABLE:
        for (int index = 0; index < parameters.count && index < arguments.count; index++)
            if (parameters.items[index] == type) return arguments.items[index];
        return type;
    case TYPE_ARRAY: {
        Type *element = type_substitute(checker, type->element, parameters, arguments);
        return element == type->element ? type : type_array(checker, element);
    }
    case TYPE_WILDCARD: return substitute_wildcard(checker, type, parameters, arguments);
    case TYPE_CLASS:
    case TYPE_INTERSECTION: {
        TypeList replaced = types_substitute(checker, type->arguments, parameters, arguments);
        if (replaced.items == type->arguments.items) return type;
        return type->symbol ? type_applied(checker, type->symbol, replaced)
                            : type_intersection(checker, replaced);
    }
    default: return type;
    }
}

Type *type_as_member(Checker *checker, Type *declared, ClassSymbol *owner, Type *site) {
    if (!site || !owner->type_parameters.count || is_primitive(declared)) return declared;
    Type *instance = as_supertype(checker, site, owner);
    if (!instance) return declared;
    if (type_is_raw(instance)) return type_erasure(checker, declared);
    return type_substitute(checker, declared, owner->type_parameters, instance->arguments);
}

static bool has_wildcards(const Type *type) {
    FOR_EACH (argument, type->arguments)
        if (argument->kind == TYPE_WILDCARD) return true;
    return false;
}

/* JLS 5.1.10. */
Type *type_capture(Checker *checker, Type *type) {
    type = type_pruned(type);
    if (type->kind != TYPE_CLASS || !has_wildcards(type)) return type;
    class_resolve(type->symbol);
    TypeList captured = {0}, parameters = type->symbol->type_parameters;
    FOR_EACH (argument, type->arguments)
        PUSH(checker->arena, captured,
             argument->kind == TYPE_WILDCARD ? type_new(checker, TYPE_VARIABLE) : argument);
    for (int index = 0; index < captured.count; index++) {
        Type *wildcard = type->arguments.items[index], *variable = captured.items[index],
             *declared = parameters.items[index]->upper;
        if (wildcard->kind != TYPE_WILDCARD) continue;
        variable->lower = wildcard->lower;
        variable->upper = wildcard->upper;
        if (!declared) continue;
        TypeList bounds = {0};
        if (wildcard->upper) PUSH(checker->arena, bounds, wildcard->upper);
        PUSH(checker->arena, bounds, type_substitute(checker, declared, parameters, captured));
        variable->upper = greatest_lower_bound(checker, bounds);
    }
    return type_applied(checker, type->symbol, captured);
}

static bool is_capture(const Type *type) { return type->kind == TYPE_VARIABLE && !type->name; }

/* A captured bound may mention the capture itself, so the search stops a few levels down. */
static Type *denotable(Checker *checker, Type *type, int depth) {
    enum { DEEPEST = 4 };
    if (is_capture(type))
        return denotable(checker, type->upper ? type->upper : known_type(checker, KNOWN_OBJECT), depth);
    if (type->kind == TYPE_ARRAY) return type_array(checker, denotable(checker, type->element, depth));
    if (type->kind != TYPE_CLASS || !type->arguments.count) return type;
    TypeList arguments = {0};
    FOR_EACH (argument, type->arguments) {
        if (is_capture(argument) && argument->lower && !is_capture(argument->lower))
            argument = type_wildcard(checker, NULL, argument->lower);
        else if (is_capture(argument))
            argument = type_wildcard(checker,
                                     depth < DEEPEST ? denotable(checker, argument, depth + 1) : NULL, NULL);
        PUSH(checker->arena, arguments, argument);
    }
    return type_applied(checker, type->symbol, arguments);
}

Type *type_denotable(Checker *checker, Type *type) { return denotable(checker, type, 0); }

Type *type_boxed(Checker *checker, Type *type) {
    return is_primitive(type) ? known_type(checker, KNOWN_WRAPPER + type->primitive) : type;
}

Primitive type_unboxed(Type *type) {
    type = type_pruned(type);
    if (type->kind == TYPE_VARIABLE && type->upper) return type_unboxed(type->upper);
    if (type->kind == TYPE_INTERSECTION) return type_unboxed(type->arguments.items[0]);
    if (type->kind != TYPE_CLASS) return type->primitive;
    int primitive = (int)type->symbol->known - KNOWN_WRAPPER;
    return primitive >= 0 && primitive != PRIMITIVE_VOID ? (Primitive)primitive : PRIMITIVE_NONE;
}

bool type_is_known(Type *type, Known known) {
    type = type_pruned(type);
    return type->kind == TYPE_CLASS && type->symbol->known == known;
}

bool type_is_raw(const Type *type) {
    return type->kind == TYPE_CLASS && !type->arguments.count && type->symbol->type_parameters.count;
}

/* JLS 4.7. */
bool type_is_reifiable(const Type *type) {
    if (type->kind == TYPE_ARRAY) return type_is_reifiable(type->element);
    FOR_EACH (argument, type->arguments)
        if (argument->kind != TYPE_WILDCARD || argument->upper || argument->lower) return false;
    return type->kind != TYPE_VARIABLE;
}

bool type_has_unknowns(Type *type) {
    type = type_pruned(type);
    if (type->kind == TYPE_ARRAY) return type_has_unknowns(type->element);
    if (type->kind == TYPE_WILDCARD)
        return (type->upper && type_has_unknowns(type->upper)) ||
               (type->lower && type_has_unknowns(type->lower));
    FOR_EACH (argument, type->arguments)
        if (type_has_unknowns(argument)) return true;
    return type->kind == TYPE_UNKNOWN;
}
