/* Building and taking apart types. Types are never changed once they are complete. */
#include "translate/check/checker.h"

#define AS_TYPE(name, ...) [PRIMITIVE_##name] = {.kind = TYPE_PRIMITIVE, .primitive = PRIMITIVE_##name},
Type primitive_types[] = {PRIMITIVES(AS_TYPE)};
Type type_error = {.kind = TYPE_ERROR, .primitive = PRIMITIVE_NONE};
Type type_null = {.kind = TYPE_NULL, .primitive = PRIMITIVE_NONE};
Type type_pending = {.kind = TYPE_PENDING, .primitive = PRIMITIVE_NONE};
Type type_undecided = {.kind = TYPE_ERROR, .primitive = PRIMITIVE_NONE};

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
            if (parameters.items[index] == type) return type_pruned(arguments.items[index]);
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

Type *type_without_solved(Checker *checker, Type *type) {
    return type_substitute(checker, type, (TypeList){0}, (TypeList){0});
}

Substitution member_substitution(Checker *checker, ClassSymbol *owner, Type *site) {
    Type *instance = site && owner->type_parameters.count ? as_supertype(checker, site, owner) : NULL;
    return instance ? (Substitution){owner->type_parameters, instance->arguments} : (Substitution){0};
}

Substitution substitution_joined(Checker *checker, Substitution first, Substitution second) {
    if (!second.values.count) return first;
    Substitution joined = {0}, parts[] = {first, second};
    for (int index = 0; index < COUNT_OF(parts); index++) {
        FOR_EACH (variable, parts[index].variables) PUSH(checker->arena, joined.variables, variable);
        FOR_EACH (value, parts[index].values) PUSH(checker->arena, joined.values, value);
    }
    return joined;
}

Type *type_as_member(Checker *checker, Type *declared, ClassSymbol *owner, Type *site) {
    if (is_primitive(declared)) return declared;
    Substitution seen = member_substitution(checker, owner, site);
    if (!seen.variables.count) return declared;
    return seen.values.count ? type_substitute(checker, declared, seen.variables, seen.values)
                             : type_erasure(checker, declared);
}

bool type_has_wildcards(const Type *type) {
    FOR_EACH (argument, type->arguments)
        if (argument->kind == TYPE_WILDCARD) return true;
    return false;
}

static Type *new_capture(Checker *checker, Type *wildcard) {
    Type *variable = type_new(checker, TYPE_VARIABLE);
    variable->upper = wildcard->upper;
    variable->lower = wildcard->lower;
    variable->element = wildcard;
    return variable;
}

/* JLS 5.1.10. */
Type *type_capture(Checker *checker, Type *type) {
    type = type_pruned(type);
    if (type->kind != TYPE_CLASS || !type_has_wildcards(type)) return type;
    class_resolve(type->symbol);
    TypeList captured = {0}, parameters = type->symbol->type_parameters;
    FOR_EACH (argument, type->arguments)
        PUSH(checker->arena, captured,
             argument->kind == TYPE_WILDCARD ? new_capture(checker, argument) : argument);
    for (int index = 0; index < captured.count; index++) {
        Type *wildcard = type->arguments.items[index], *variable = captured.items[index],
             *declared = parameters.items[index]->upper;
        if (wildcard->kind != TYPE_WILDCARD) continue;
        TypeList bounds = {0};
        if (wildcard->upper) PUSH(checker->arena, bounds, wildcard->upper);
        if (declared) PUSH(checker->arena, bounds, type_substitute(checker, declared, parameters, captured));
        if (declared) variable->upper = intersection_of_bounds(checker, bounds);
        /* Only one type lies between bounds that are the same. */
        if (variable->lower &&
            is_identical(checker, variable->lower,
                         variable->upper ? variable->upper : known_type(checker, KNOWN_OBJECT)))
            captured.items[index] = variable->lower;
    }
    return type_applied(checker, type->symbol, captured);
}

bool type_has_variables(Type *type) {
    type = type_pruned(type);
    if (type->kind == TYPE_VARIABLE) return true;
    FOR_EACH (argument, type->arguments)
        if (type_has_variables(argument)) return true;
    return type_inside(type) && type_has_variables(type_inside(type));
}

bool type_has_captures(Type *type) {
    type = type_pruned(type);
    FOR_EACH (argument, type->arguments)
        if (type_has_captures(argument)) return true;
    return is_capture(type) || (type_inside(type) && type_has_captures(type_inside(type)));
}

/* The captures that are being projected. The bound of one may mention the capture itself. */
typedef struct Projected {
    const Type *capture;
    const struct Projected *outer;
} Projected;

static Type *projected_up(Checker *checker, Type *type, const Projected *outer);

/* NULL if there is no such type. */
static Type *projected_down(Checker *checker, Type *type, const Projected *outer) {
    type = type_pruned(type);
    if (!type_has_captures(type)) return type;
    if (is_capture(type)) return type->lower ? projected_down(checker, type->lower, outer) : NULL;
    if (type->kind == TYPE_WILDCARD && type->lower)
        return type_wildcard(checker, NULL, projected_up(checker, type->lower, outer));
    if (type_inside(type)) {
        Type *inside = projected_down(checker, type_inside(type), outer);
        return !inside         ? NULL
               : type->element ? type_array(checker, inside)
                               : type_wildcard(checker, inside, NULL);
    }
    TypeList arguments = {0};
    FOR_EACH (argument, type->arguments) {
        if (argument->kind != TYPE_WILDCARD && type_has_captures(argument)) return NULL;
        PUSH(checker->arena, arguments, projected_down(checker, argument, outer));
        if (!LAST(arguments)) return NULL;
    }
    return type_applied(checker, type->symbol, arguments);
}

static Type *projected_argument(Checker *checker, Type *argument, const Type *parameter,
                                const Projected *outer) {
    if (!type_has_captures(argument)) return argument;
    if (argument->kind == TYPE_WILDCARD)
        return argument->lower ? type_wildcard(checker, NULL, projected_down(checker, argument->lower, outer))
                               : type_wildcard(checker, projected_up(checker, argument->upper, outer), NULL);
    Type *upper = projected_up(checker, argument, outer);
    bool says_nothing = type_is_known(upper, KNOWN_OBJECT) ||
                        (parameter->upper && is_identical(checker, parameter->upper, upper));
    return says_nothing ? type_wildcard(checker, NULL, projected_down(checker, argument, outer))
                        : type_wildcard(checker, upper, NULL);
}

static Type *projected_up(Checker *checker, Type *type, const Projected *outer) {
    effort_spend(checker, EFFORT_OF_VISIT);
    type = type_pruned(type);
    if (!type_has_captures(type)) return type;
    if (is_capture(type)) {
        bool is_bounded = type->upper != NULL;
        for (const Projected *each = outer; each; each = each->outer) is_bounded &= each->capture != type;
        return is_bounded ? projected_up(checker, type->upper, &(Projected){type, outer})
                          : known_type(checker, KNOWN_OBJECT);
    }
    if (type->kind == TYPE_ARRAY) return type_array(checker, projected_up(checker, type->element, outer));
    TypeList parts = {0};
    for (int index = 0; index < type->arguments.count; index++) {
        Type *part = type->arguments.items[index];
        PUSH(checker->arena, parts,
             type->symbol
                 ? projected_argument(checker, part, type->symbol->type_parameters.items[index], outer)
                 : projected_up(checker, part, outer));
    }
    return type->symbol ? type_applied(checker, type->symbol, parts) : type_intersection(checker, parts);
}

Type *type_denotable(Checker *checker, Type *type) { return projected_up(checker, type, NULL); }

Type *type_boxed(Checker *checker, Type *type) {
    return is_primitive(type) ? known_type(checker, KNOWN_WRAPPER + type->primitive) : type;
}

Primitive type_unboxed(Type *type) {
    type = type_pruned(type);
    if (type->kind == TYPE_VARIABLE && type->upper) return type_unboxed(type->upper);
    if (type->kind == TYPE_INTERSECTION)
        FOR_EACH (part, type->arguments)
            if (type_unboxed(part) != PRIMITIVE_NONE) return type_unboxed(part);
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
    FOR_EACH (argument, type->arguments)
        if (type_has_unknowns(argument)) return true;
    if (type_inside(type)) return type_has_unknowns(type_inside(type));
    return type->kind == TYPE_UNKNOWN || type == &type_undecided;
}
