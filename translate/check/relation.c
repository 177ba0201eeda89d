/* How types relate: subtyping (JLS 4.10), casts (5.5), and least upper and greatest lower bounds. */
#include "translate/check/checker.h"

/* Java's subtyping is undecidable, and lub(Integer, String) is an infinite type. Real code is far shallower.
 */
enum { DEEPEST_SUBTYPING = 60, DEEPEST_UPPER_BOUND = 2 };

bool classes_contain(ClassList classes, const ClassSymbol *symbol) {
    FOR_EACH (each, classes)
        if (each == symbol) return true;
    return false;
}

bool is_subclass(ClassSymbol *symbol, const ClassSymbol *ancestor) {
    if (symbol == ancestor || ancestor->known == KNOWN_OBJECT) return true;
    class_resolve(symbol);
    /* A program's interfaces may be reached by exponentially many paths. */
    if (is_interface(ancestor) && !is_precompiled(symbol->file))
        return classes_contain(class_ancestry(symbol), ancestor);
    if (symbol->superclass && is_subclass(symbol->superclass->symbol, ancestor)) return true;
    if (!is_interface(ancestor)) return false;
    FOR_EACH (interface, symbol->interfaces)
        if (is_subclass(interface->symbol, ancestor)) return true;
    return false;
}

static Type *class_as_supertype(Checker *checker, Type *type, ClassSymbol *ancestor) {
    ClassSymbol *symbol = type->symbol;
    if (symbol == ancestor) return type;
    if (!is_subclass(symbol, ancestor)) return NULL;
    if (!ancestor->type_parameters.count || type_is_raw(type)) return ancestor->raw_type;
    Type *parent = symbol->superclass;
    for (int index = 0; !parent || !is_subclass(parent->symbol, ancestor); index++)
        parent = symbol->interfaces.items[index];
    return class_as_supertype(
        checker, type_substitute(checker, parent, symbol->type_parameters, type->arguments), ancestor);
}

Type *as_supertype(Checker *checker, Type *type, ClassSymbol *ancestor) {
    Type *bound = type_bound(checker, type);
    if (bound->kind == TYPE_CLASS)
        return class_as_supertype(checker, bound == type ? type : type_capture(checker, bound), ancestor);
    if (bound->kind == TYPE_ARRAY) {
        Known known = ancestor->known;
        return known == KNOWN_OBJECT || known == KNOWN_CLONEABLE || known == KNOWN_SERIALIZABLE
                   ? ancestor->raw_type
                   : NULL;
    }
    FOR_EACH (part, bound->arguments) {
        Type *found = as_supertype(checker, type_capture(checker, part), ancestor);
        if (found) return found;
    }
    return NULL;
}

typedef bool TypeComparison(Checker *checker, Type *first, Type *second);

static bool same_structure(Checker *checker, Type *first, Type *second, TypeComparison *same) {
    if (first->kind != second->kind) return false;
    if (first->kind == TYPE_ARRAY) return same(checker, first->element, second->element);
    if (first->kind == TYPE_WILDCARD)
        return !first->upper == !second->upper && !first->lower == !second->lower &&
               (!first->upper || same(checker, first->upper, second->upper)) &&
               (!first->lower || same(checker, first->lower, second->lower));
    if (first->kind != TYPE_CLASS && first->kind != TYPE_INTERSECTION) return false;
    if (first->symbol != second->symbol || first->arguments.count != second->arguments.count) return false;
    for (int index = 0; index < first->arguments.count; index++)
        if (!same(checker, first->arguments.items[index], second->arguments.items[index])) return false;
    return true;
}

bool is_identical(Checker *checker, Type *first, Type *second) {
    effort_spend(checker, EFFORT_OF_VISIT);
    first = type_pruned(first);
    second = type_pruned(second);
    return first == second || same_structure(checker, first, second, is_identical);
}

bool is_same_type(Checker *checker, Type *first, Type *second) {
    effort_spend(checker, EFFORT_OF_VISIT);
    first = type_pruned(first);
    second = type_pruned(second);
    if (first == second || is_error(first) || is_error(second)) return true;
    if (first->kind == TYPE_UNKNOWN) return inference_equate(checker, first, second);
    if (second->kind == TYPE_UNKNOWN) return inference_equate(checker, second, first);
    return same_structure(checker, first, second, is_same_type);
}

/* JLS 4.5.1. */
static bool contains(Checker *checker, Type *wanted, Type *argument) {
    wanted = type_pruned(wanted);
    if (wanted->kind != TYPE_WILDCARD) return is_same_type(checker, argument, wanted);
    if (wanted->upper && !is_subtype(checker, argument, wanted->upper)) return false;
    return !wanted->lower || is_subtype(checker, wanted->lower, argument);
}

static bool is_class_subtype(Checker *checker, Type *type, Type *supertype) {
    if (!supertype->arguments.count)
        return type->kind == TYPE_CLASS ? is_subclass(type->symbol, supertype->symbol)
                                        : as_supertype(checker, type, supertype->symbol) != NULL;
    if (is_identical(checker, type, supertype)) return true;
    Type *instance = as_supertype(checker, type_capture(checker, type), supertype->symbol);
    if (!instance || instance->arguments.count != supertype->arguments.count) return false;
    for (int index = 0; index < instance->arguments.count; index++)
        if (!contains(checker, supertype->arguments.items[index], instance->arguments.items[index]))
            return false;
    return true;
}

static bool widens(Primitive from, Primitive to) {
    return is_numeric(from) && is_numeric(to) && from < to && to != PRIMITIVE_CHAR;
}

static bool is_reference_subtype(Checker *checker, Type *type, Type *supertype) {
    if (supertype->kind == TYPE_INTERSECTION) {
        FOR_EACH (part, supertype->arguments)
            if (!is_subtype(checker, type, part)) return false;
        return true;
    }
    if (supertype->kind == TYPE_CLASS && supertype->symbol->known == KNOWN_OBJECT) return true;
    if (type->kind == TYPE_VARIABLE && type->upper && (supertype->kind != TYPE_VARIABLE || !supertype->lower))
        return is_subtype(checker, type->upper, supertype);
    if (supertype->kind == TYPE_CLASS) return is_class_subtype(checker, type, supertype);
    if (type->kind == TYPE_INTERSECTION)
        FOR_EACH (part, type->arguments)
            if (is_subtype(checker, part, supertype)) return true;
    if (supertype->kind == TYPE_VARIABLE) {
        for (Type *bound = type; bound && bound->kind == TYPE_VARIABLE; bound = bound->upper)
            if (bound == supertype) return true;
        return supertype->lower && is_subtype(checker, type, supertype->lower);
    }
    if (type->kind != TYPE_ARRAY || supertype->kind != TYPE_ARRAY) return false;
    if (is_primitive(type->element) || is_primitive(supertype->element))
        return type->element == supertype->element;
    return is_subtype(checker, type->element, supertype->element);
}

bool is_subtype(Checker *checker, Type *type, Type *supertype) {
    type = type_pruned(type);
    supertype = type_pruned(supertype);
    if (type == supertype || is_error(type) || is_error(supertype)) return true;
    if (is_primitive(type) || is_primitive(supertype)) return widens(type->primitive, supertype->primitive);
    if (type->kind == TYPE_NULL) return true;
    effort_spend(checker, EFFORT_OF_VISIT);
    int outer_depth = checker->subtype_depth++;
    bool result =
        outer_depth > DEEPEST_SUBTYPING || (type->kind == TYPE_UNKNOWN || supertype->kind == TYPE_UNKNOWN
                                                ? inference_bound(checker, type, supertype)
                                                : is_reference_subtype(checker, type, supertype));
    checker->subtype_depth = outer_depth;
    return result;
}

bool is_unchecked_subtype(Checker *checker, Type *type, Type *supertype) {
    Type *from = type_pruned(type), *to = type_pruned(supertype);
    while (from->kind == TYPE_ARRAY && to->kind == TYPE_ARRAY) {
        from = type_pruned(from->element);
        to = type_pruned(to->element);
    }
    if (to->kind == TYPE_CLASS && to->arguments.count && from->kind != TYPE_UNKNOWN) {
        Type *instance = as_supertype(checker, from, to->symbol);
        if (instance && type_is_raw(instance)) {
            /* As in javac, a raw type that only meets the bound of an unknown does not erase the result. */
            checker->saw_unchecked |= !checker->subtype_depth && !type_is_reifiable(to);
            return true;
        }
    }
    return is_subtype(checker, type, supertype);
}

static bool is_reference_castable(Checker *checker, Type *type, Type *target);

static bool is_ground(const Type *type) {
    FOR_EACH (argument, type->arguments)
        if (!is_ground(argument)) return false;
    return type->kind == TYPE_ARRAY ? is_ground(type->element)
                                    : type->kind == TYPE_CLASS || is_primitive(type);
}

/* JLS 4.5. */
static bool are_provably_distinct(Checker *checker, Type *first, Type *second) {
    if (is_ground(first) && is_ground(second)) return !is_identical(checker, first, second);
    if (first->kind == TYPE_CLASS && second->kind == TYPE_CLASS) return first->symbol != second->symbol;
    return !is_reference_castable(checker, type_erasure(checker, first), type_erasure(checker, second));
}

static bool arguments_conflict(Checker *checker, Type *type, Type *ancestor) {
    Type *instance = as_supertype(checker, type, ancestor->symbol);
    if (!instance || instance->arguments.count != ancestor->arguments.count) return false;
    for (int index = 0; index < instance->arguments.count; index++)
        if (are_provably_distinct(checker, instance->arguments.items[index],
                                  ancestor->arguments.items[index]))
            return true;
    return false;
}

static bool permits_cast(Checker *checker, ClassSymbol *sealed, const ClassSymbol *other) {
    FOR_EACH (symbol, permitted_subclasses(checker, sealed))
        if (is_reference_castable(checker, symbol->raw_type, other->raw_type)) return true;
    return false;
}

static bool is_class_castable(Checker *checker, Type *type, Type *target) {
    ClassSymbol *from = type->symbol, *to = target->symbol;
    if (is_subclass(from, to)) return !arguments_conflict(checker, type, target);
    if (is_subclass(to, from)) return !arguments_conflict(checker, target, type);
    if ((from->modifiers | to->modifiers) & MODIFIER_FINAL || !(is_interface(from) || is_interface(to)))
        return false;
    if (from->modifiers & MODIFIER_SEALED && !is_precompiled(from->file))
        return permits_cast(checker, from, to);
    if (to->modifiers & MODIFIER_SEALED && !is_precompiled(to->file)) return permits_cast(checker, to, from);
    return from->kind != CLASS_KIND_ENUM && to->kind != CLASS_KIND_ENUM;
}

static bool is_reference_castable(Checker *checker, Type *type, Type *target) {
    type = type_bound(checker, type);
    target = type_bound(checker, target);
    if (is_error(type) || is_error(target) || type->kind == TYPE_NULL || target->kind == TYPE_NULL)
        return true;
    if (target->kind == TYPE_INTERSECTION || type->kind == TYPE_INTERSECTION) {
        bool splits_target = target->kind == TYPE_INTERSECTION;
        FOR_EACH (part, (splits_target ? target : type)->arguments)
            if (!is_reference_castable(checker, splits_target ? type : part, splits_target ? part : target))
                return false;
        return true;
    }
    if (is_primitive(type) || is_primitive(target)) return type == target;
    if (type->kind == TYPE_ARRAY && target->kind == TYPE_ARRAY)
        return is_reference_castable(checker, type->element, target->element);
    if (type->kind == TYPE_ARRAY) return is_subtype(checker, type, target);
    if (target->kind == TYPE_ARRAY) return is_subtype(checker, target, type);
    return type->kind != TYPE_CLASS || target->kind != TYPE_CLASS || is_class_castable(checker, type, target);
}

bool is_castable(Checker *checker, Type *type, Type *target) {
    if (is_error(type) || is_error(target)) return true;
    if (is_primitive(type) && is_primitive(target))
        return type == target || (is_numeric(type->primitive) && is_numeric(target->primitive));
    if (is_primitive(type))
        return type != TYPE_OF(VOID) &&
               is_subtype(checker, type_boxed(checker, type),
                          target->kind == TYPE_CLASS ? target : type_erasure(checker, target));
    if (!is_primitive(target)) return is_reference_castable(checker, type, target);
    Primitive unboxed = type_unboxed(type);
    if (unboxed != PRIMITIVE_NONE) return is_subtype(checker, &primitive_types[unboxed], target);
    return type->kind != TYPE_NULL && is_reference_castable(checker, type, type_boxed(checker, target));
}

static Type *upper_bound(Checker *checker, TypeList types, int depth);

/* JLS 4.10.4, "least containing type argument". */
static Type *common_argument(Checker *checker, TypeList arguments, int depth) {
    bool all_same = true;
    TypeList bounds = {0};
    FOR_EACH (argument, arguments) {
        all_same &= is_identical(checker, argument, arguments.items[0]);
        PUSH(checker->arena, bounds,
             argument->kind == TYPE_WILDCARD ? type_bound(checker, argument) : argument);
    }
    if (all_same) return arguments.items[0];
    return type_wildcard(checker,
                         depth < DEEPEST_UPPER_BOUND ? upper_bound(checker, bounds, depth + 1) : NULL, NULL);
}

static Type *common_instance(Checker *checker, ClassSymbol *symbol, TypeList types, int depth) {
    TypeList arguments = {0};
    for (int index = 0; index < symbol->type_parameters.count; index++) {
        TypeList column = {0};
        FOR_EACH (type, types) {
            Type *instance = as_supertype(checker, type, symbol);
            if (type_is_raw(instance)) return symbol->raw_type;
            PUSH(checker->arena, column, instance->arguments.items[index]);
        }
        PUSH(checker->arena, arguments, common_argument(checker, column, depth));
    }
    return arguments.count ? type_applied(checker, symbol, arguments) : symbol->raw_type;
}

static ClassList common_classes(Checker *checker, TypeList types) {
    ClassList common = {0};
    FOR_EACH (source, member_sources(checker, types.items[0]))
        FOR_EACH (ancestor, class_ancestry(source->symbol)) {
            bool is_shared = true;
            FOR_EACH (type, types) is_shared = is_shared && as_supertype(checker, type, ancestor);
            FOR_EACH (earlier, common) is_shared = is_shared && earlier != ancestor;
            if (is_shared) PUSH(checker->arena, common, ancestor);
        }
    return common;
}

static Type *upper_bound(Checker *checker, TypeList types, int depth) {
    TypeList elements = {0}, parts = {0};
    FOR_EACH (candidate, types) {
        bool is_above_all = true;
        FOR_EACH (type, types)
            is_above_all = is_above_all && (type_has_unknowns(type) || type_has_unknowns(candidate)
                                                ? is_identical(checker, type, candidate)
                                                : is_subtype(checker, type, candidate));
        if (is_above_all) return candidate;
        if (candidate->kind == TYPE_ARRAY && !is_primitive(candidate->element))
            PUSH(checker->arena, elements, candidate->element);
    }
    if (elements.count == types.count) return type_array(checker, upper_bound(checker, elements, depth));
    ClassList common = common_classes(checker, types);
    FOR_EACH (symbol, common) {
        bool is_minimal = true;
        FOR_EACH (other, common) is_minimal = is_minimal && (other == symbol || !is_subclass(other, symbol));
        if (is_minimal) PUSH(checker->arena, parts, common_instance(checker, symbol, types, depth));
    }
    return type_intersection(checker, parts);
}

Type *least_upper_bound(Checker *checker, TypeList types) {
    TypeList distinct = {0};
    FOR_EACH (type, types) {
        bool is_new = type->kind != TYPE_NULL;
        FOR_EACH (earlier, distinct) is_new = is_new && !is_identical(checker, type, earlier);
        if (is_new) PUSH(checker->arena, distinct, type_pruned(type));
    }
    return distinct.count ? upper_bound(checker, distinct, 0) : &type_null;
}

static bool makes_redundant(Checker *checker, Type *type, Type *other) {
    if (other->kind == TYPE_CLASS && type->kind != TYPE_UNKNOWN)
        return as_supertype(checker, type, other->symbol) != NULL;
    return !type_has_unknowns(type) && !type_has_unknowns(other) && is_subtype(checker, type, other);
}

/* The class, if there is one, comes first, since an intersection erases to its first part. */
Type *greatest_lower_bound(Checker *checker, TypeList types) {
    TypeList parts = {0};
    for (int index = 0; index < types.count; index++) {
        Type *type = type_pruned(types.items[index]);
        bool is_needed = true;
        for (int other = 0; other < types.count && is_needed; other++) {
            Type *rival = type_pruned(types.items[other]);
            if (other == index || !makes_redundant(checker, rival, type)) continue;
            bool is_mutual = makes_redundant(checker, type, rival);
            bool is_sharper = is_mutual && !type_has_unknowns(type) && !type_has_unknowns(rival) &&
                              is_subtype(checker, type, rival) != is_subtype(checker, rival, type);
            is_needed = is_sharper ? is_subtype(checker, type, rival) : is_mutual && index < other;
        }
        if (!is_needed) continue;
        PUSH(checker->arena, parts, type);
        if (type->kind == TYPE_CLASS && is_interface(type->symbol)) continue;
        LAST(parts) = parts.items[0];
        parts.items[0] = type;
    }
    return type_intersection(checker, parts);
}
