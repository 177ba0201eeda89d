/* Least upper bounds (JLS 4.10.4) and greatest lower bounds (5.1.10) of reference types. */
#include "translate/check/checker.h"

/* A lub can be infinite, as that of Integer and String is. It ends in `?` where it repeats twice, or this
 * deep. */
enum { DEEPEST_UPPER_BOUND = 5 };

/* The lubs that are being worked out, innermost first. */
typedef struct Enclosing {
    TypeList types;
    const struct Enclosing *outer;
} Enclosing;

static Type *upper_bound(Checker *checker, TypeList types, const Enclosing *outer);

static bool has_identical(Checker *checker, TypeList types, Type *wanted) {
    FOR_EACH (type, types)
        if (is_identical(checker, type, wanted)) return true;
    return false;
}

static bool must_stop(Checker *checker, TypeList types, const Enclosing *enclosing) {
    for (int depth = 1, repeats = 0; enclosing; enclosing = enclosing->outer, depth++) {
        bool is_same = true;
        FOR_EACH (type, types) is_same = is_same && has_identical(checker, enclosing->types, type);
        repeats += is_same;
        if (repeats > 1 || depth > DEEPEST_UPPER_BOUND) return true;
    }
    return false;
}

static bool contains_all(Checker *checker, Type *wanted, TypeList arguments) {
    FOR_EACH (argument, arguments)
        if (type_has_unknowns(wanted) || type_has_unknowns(argument)
                ? !is_identical(checker, wanted, argument)
                : !contains(checker, wanted, argument))
            return false;
    return true;
}

/* The "least containing type argument". */
static Type *common_argument(Checker *checker, TypeList arguments, const Enclosing *enclosing) {
    TypeList bounds = {0};
    FOR_EACH (argument, arguments) {
        if (contains_all(checker, argument, arguments)) return argument;
        Type *bound = argument->kind == TYPE_WILDCARD && argument->upper ? argument->upper : argument;
        PUSH(checker->arena, bounds,
             bound->kind == TYPE_WILDCARD ? known_type(checker, KNOWN_OBJECT) : type_pruned(bound));
    }
    return type_wildcard(
        checker, must_stop(checker, bounds, enclosing) ? NULL : upper_bound(checker, bounds, enclosing),
        NULL);
}

static Type *common_instance(Checker *checker, ClassSymbol *symbol, const Enclosing *enclosing) {
    TypeList arguments = {0};
    for (int index = 0; index < symbol->type_parameters.count; index++) {
        TypeList column = {0};
        FOR_EACH (type, enclosing->types) {
            Type *instance = as_supertype(checker, type, symbol);
            if (type_is_raw(instance)) return symbol->raw_type;
            if (!has_identical(checker, column, instance->arguments.items[index]))
                PUSH(checker->arena, column, instance->arguments.items[index]);
        }
        PUSH(checker->arena, arguments, common_argument(checker, column, enclosing));
    }
    return arguments.count ? type_applied(checker, symbol, arguments) : symbol->raw_type;
}

static ClassList common_classes(Checker *checker, TypeList types) {
    ClassList common = {0};
    TypeList sources = member_sources(checker, types.items[0]);
    if (type_bound(checker, types.items[0])->kind == TYPE_ARRAY) {
        PUSH(checker->arena, sources, known_type(checker, KNOWN_SERIALIZABLE));
        PUSH(checker->arena, sources, known_type(checker, KNOWN_CLONEABLE));
    }
    FOR_EACH (source, sources)
        FOR_EACH (ancestor, class_ancestry(source->symbol)) {
            bool is_shared = !classes_contain(common, ancestor);
            FOR_EACH (type, types) is_shared = is_shared && as_supertype(checker, type, ancestor);
            if (is_shared) PUSH(checker->arena, common, ancestor);
        }
    return common;
}

static bool is_proper_subtype(Checker *checker, Type *type, Type *supertype) {
    return type_has_unknowns(type) || type_has_unknowns(supertype) ? is_identical(checker, type, supertype)
                                                                   : is_subtype(checker, type, supertype);
}

static bool is_above_all(Checker *checker, Type *candidate, TypeList types) {
    FOR_EACH (type, types)
        if (!is_proper_subtype(checker, type, candidate)) return false;
    return true;
}

static Type *upper_bound(Checker *checker, TypeList types, const Enclosing *outer) {
    TypeList elements = {0}, parts = {0};
    FOR_EACH (candidate, types) {
        if (is_above_all(checker, candidate, types)) return candidate;
        Type *bound = type_bound(checker, candidate);
        if (bound->kind == TYPE_ARRAY && !is_primitive(bound->element))
            PUSH(checker->arena, elements, type_pruned(bound->element));
    }
    for (Type *type = types.items[0]; type->kind == TYPE_VARIABLE && type->upper;) {
        type = type_pruned(type->upper);
        if (is_above_all(checker, type, types)) return type;
    }
    if (elements.count == types.count) return type_array(checker, upper_bound(checker, elements, outer));
    ClassList common = common_classes(checker, types);
    FOR_EACH (symbol, common) {
        bool is_minimal = true;
        FOR_EACH (other, common) is_minimal = is_minimal && (other == symbol || !is_subclass(other, symbol));
        if (is_minimal)
            PUSH(checker->arena, parts, common_instance(checker, symbol, &(Enclosing){types, outer}));
    }
    return type_intersection(checker, parts);
}

Type *least_upper_bound(Checker *checker, TypeList types) {
    TypeList distinct = {0};
    FOR_EACH (type, types)
        if (type->kind != TYPE_NULL && !has_identical(checker, distinct, type))
            PUSH(checker->arena, distinct, type_pruned(type));
    return distinct.count ? upper_bound(checker, distinct, NULL) : &type_null;
}

/* ---- Greatest lower bounds */

static bool is_class_like(const Type *type) {
    return type->kind == TYPE_CLASS ? !is_interface(type->symbol)
                                    : type->kind == TYPE_ARRAY || type->kind == TYPE_VARIABLE;
}

static bool is_open_variable(Type *type) { return type->kind == TYPE_VARIABLE && type_has_unknowns(type); }

bool are_rival_classes(Checker *checker, Type *first, Type *second) {
    if (first->lower || second->lower || first->kind == TYPE_UNKNOWN || second->kind == TYPE_UNKNOWN)
        return false;
    bool are_classes = first->kind == TYPE_ARRAY || second->kind == TYPE_ARRAY
                           ? first->kind != second->kind
                           : is_class_like(first) && is_class_like(second);
    return are_classes && !is_open_variable(first) && !is_open_variable(second) &&
           !is_erased_subtype(checker, first, second) && !is_erased_subtype(checker, second, first);
}

static TypeList flattened(Checker *checker, TypeList types) {
    TypeList parts = {0};
    FOR_EACH (type, types) {
        type = type_pruned(type);
        if (type->kind != TYPE_INTERSECTION) PUSH(checker->arena, parts, type);
        if (type->kind == TYPE_INTERSECTION)
            FOR_EACH (part, flattened(checker, type->arguments)) PUSH(checker->arena, parts, part);
    }
    return parts;
}

/* Leaves out each type that another one makes redundant. The class, if there is one, comes first, since an
 * intersection erases to its first part. */
static TypeList minimal_parts(Checker *checker, TypeList types, TypeComparison *is_below) {
    TypeList parts = {0};
    for (int index = 0; index < types.count; index++) {
        Type *type = types.items[index];
        bool is_needed = true;
        for (int other = 0; other < types.count && is_needed; other++)
            is_needed = other == index || !is_below(checker, types.items[other], type) ||
                        (index < other && is_below(checker, type, types.items[other]));
        if (!is_needed) continue;
        PUSH(checker->arena, parts, type);
        if (!is_class_like(type) || is_class_like(parts.items[0])) continue;
        LAST(parts) = parts.items[0];
        parts.items[0] = type;
    }
    return parts;
}

static bool says_as_much(Checker *checker, Type *type, Type *other) {
    return is_erased_subtype(checker, type, other) &&
           (type_is_reifiable(other) || !type_is_reifiable(type) ||
            (type->symbol != other->symbol && !type_is_raw(type) && !type->arguments.count));
}

Type *intersection_of_bounds(Checker *checker, TypeList bounds) {
    return type_intersection(checker, minimal_parts(checker, flattened(checker, bounds), says_as_much));
}

/* Of two unrelated classes, a captured `? super L` gives way to `L`, which is below it. */
Type *greatest_lower_bound(Checker *checker, TypeList types) {
    TypeList parts = minimal_parts(checker, flattened(checker, types), is_proper_subtype), lowered = {0};
    int classes = 0, captures = 0;
    FOR_EACH (part, parts) {
        classes += is_class_like(part);
        captures += part->lower != NULL;
        PUSH(checker->arena, lowered, part->lower ? part->lower : part);
    }
    return classes > 1 && captures ? greatest_lower_bound(checker, lowered)
                                   : type_intersection(checker, parts);
}
