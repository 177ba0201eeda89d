/* Which casts are allowed (JLS 5.5): those where some value could have both types. */
#include "translate/check/checker.h"

static bool is_reference_castable(Checker *checker, Type *type, Type *target);

/* Whether it could be a subtype, for some choice of the type variables in the two. */
static bool may_be_subtype(Checker *checker, Type *type, Type *supertype) {
    if (!type_has_variables(type) && !type_has_variables(supertype))
        return converts_unchecked(checker, type, supertype) || is_subtype(checker, type, supertype);
    Type *erased = type_erasure(checker, type), *wanted = type_erasure(checker, supertype);
    while (type->kind == TYPE_ARRAY) type = type_pruned(type->element);
    return type->kind == TYPE_CLASS ? is_subtype(checker, erased, wanted)
                                    : is_reference_castable(checker, erased, wanted);
}

static bool is_range(const Type *argument) {
    return argument->kind == TYPE_WILDCARD || argument->kind == TYPE_VARIABLE;
}

/* JLS 4.5: the opposite of "provably distinct". A wildcard or a variable stands for a range of types. */
static bool may_be_same(Checker *checker, Type *first, Type *second) {
    effort_spend(checker, EFFORT_OF_VISIT);
    first = type_pruned(first);
    second = type_pruned(second);
    if (first == second || is_error(first) || is_error(second)) return true;
    if (!is_range(first) && !is_range(second))
        return type_has_variables(first) || type_has_variables(second)
                   ? same_structure(checker, first, second, may_be_same) ||
                         first->kind == TYPE_INTERSECTION || second->kind == TYPE_INTERSECTION
                   : is_same_type(checker, first, second);
    if (!is_range(first)) return may_be_same(checker, second, first);
    Type *upper = type_bound(checker, first), *other_upper = type_bound(checker, second);
    if (first->lower && !may_be_subtype(checker, first->lower, other_upper)) return false;
    if (!is_range(second)) return !is_primitive(second) && may_be_subtype(checker, second, upper);
    return (!second->lower || may_be_subtype(checker, second->lower, upper)) &&
           (type_has_variables(upper) || type_has_variables(other_upper)
                ? is_reference_castable(checker, type_erasure(checker, upper),
                                        type_erasure(checker, other_upper))
                : is_reference_castable(checker, upper, other_upper));
}

/* JLS 5.1.6.1: no class can inherit two different instances of one generic class. */
static bool arguments_conflict(Checker *checker, Type *type, Type *target) {
    FOR_EACH (ancestor, class_ancestry(target->symbol)) {
        if (!ancestor->type_parameters.count || !is_subclass(type->symbol, ancestor)) continue;
        TypeList first = as_supertype(checker, type_capture(checker, type), ancestor)->arguments,
                 second = as_supertype(checker, type_capture(checker, target), ancestor)->arguments;
        for (int index = 0; index < first.count && index < second.count; index++)
            if (!may_be_same(checker, first.items[index], second.items[index])) return true;
    }
    return false;
}

static bool permits_cast(Checker *checker, ClassSymbol *sealed, const ClassSymbol *other) {
    FOR_EACH (symbol, permitted_subclasses(checker, sealed))
        if (is_reference_castable(checker, symbol->raw_type, other->raw_type)) return true;
    return false;
}

static bool may_share_subclass(Checker *checker, ClassSymbol *from, ClassSymbol *to) {
    if (is_subclass(from, to) || is_subclass(to, from)) return true;
    if ((from->modifiers | to->modifiers) & MODIFIER_FINAL || !(is_interface(from) || is_interface(to)))
        return false;
    if (from->modifiers & MODIFIER_SEALED && !is_precompiled(from->file))
        return permits_cast(checker, from, to);
    if (to->modifiers & MODIFIER_SEALED && !is_precompiled(to->file)) return permits_cast(checker, to, from);
    return from->kind != CLASS_KIND_ENUM && to->kind != CLASS_KIND_ENUM;
}

/* The bounds of type arguments can lead back to the same question, whose answer is then yes. */
static bool is_class_castable(Checker *checker, Type *type, Type *target) {
    enum { DEEPEST_ARGUMENT = 4 };
    if (!may_share_subclass(checker, type->symbol, target->symbol)) return false;
    if (type == target || checker->cast_depth > DEEPEST_ARGUMENT) return true;
    checker->cast_depth++;
    bool conflicts = arguments_conflict(checker, type, target);
    checker->cast_depth--;
    return !conflicts;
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
