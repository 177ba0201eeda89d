/* Subtyping and the sameness of types (JLS 4.10, 4.5.1). With unknowns in the types, the same code is the
 * reduction of JLS 18.2.3 and 18.2.4: it takes the types apart until it reaches a bound for infer.c. */
#include "translate/check/inference.h"

/* Java's subtyping is undecidable. Real code is far shallower than this. */
enum { DEEPEST_SUBTYPING = 100 };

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

bool same_structure(Checker *checker, Type *first, Type *second, TypeComparison *same) {
    if (first->kind != second->kind) return false;
    if (first->kind == TYPE_ARRAY) return same(checker, first->element, second->element);
    if (first->kind == TYPE_WILDCARD && (first->lower || second->lower))
        return first->lower && second->lower && same(checker, first->lower, second->lower);
    if (first->kind == TYPE_WILDCARD)
        return same(checker, first->upper ? first->upper : known_type(checker, KNOWN_OBJECT),
                    second->upper ? second->upper : known_type(checker, KNOWN_OBJECT));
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

static bool is_mutual_subtype(Checker *checker, Type *first, Type *second) {
    return !type_has_unknowns(first) && !type_has_unknowns(second) && is_subtype(checker, first, second) &&
           is_subtype(checker, second, first);
}

bool is_same_type(Checker *checker, Type *first, Type *second) {
    effort_spend(checker, EFFORT_OF_VISIT);
    first = type_pruned(first);
    second = type_pruned(second);
    if (first == second || is_error(first) || is_error(second)) return true;
    if (first->kind == TYPE_UNKNOWN) return inference_equate(checker, first, second);
    if (second->kind == TYPE_UNKNOWN) return inference_equate(checker, second, first);
    /* The order of an intersection's parts does not matter. */
    return same_structure(checker, first, second, is_same_type) ||
           (first->kind == TYPE_INTERSECTION && second->kind == TYPE_INTERSECTION &&
            is_mutual_subtype(checker, first, second));
}

bool contains(Checker *checker, Type *wanted, Type *argument) {
    if (wanted->kind != TYPE_WILDCARD) return is_same_type(checker, argument, wanted);
    Type *lowest = argument, *highest = argument;
    if (argument->kind == TYPE_WILDCARD) {
        lowest = argument->lower;
        highest = argument->upper ? argument->upper : known_type(checker, KNOWN_OBJECT);
    }
    if (wanted->upper && !is_subtype(checker, highest, wanted->upper)) return false;
    return !wanted->lower || (lowest && is_subtype(checker, wanted->lower, lowest));
}

bool is_erased_subtype(Checker *checker, Type *type, Type *supertype) {
    type = type_pruned(type);
    supertype = type_pruned(supertype);
    if (type == supertype || type_is_known(supertype, KNOWN_OBJECT)) return true;
    if (type->kind == TYPE_VARIABLE) return type->upper && is_erased_subtype(checker, type->upper, supertype);
    if (type->kind == TYPE_INTERSECTION) {
        FOR_EACH (part, type->arguments)
            if (is_erased_subtype(checker, part, supertype)) return true;
        return false;
    }
    if (type->kind == TYPE_ARRAY && supertype->kind == TYPE_ARRAY)
        return is_primitive(type->element) ? type->element == supertype->element
                                           : is_erased_subtype(checker, type->element, supertype->element);
    if (supertype->kind != TYPE_CLASS) return false;
    return type->kind == TYPE_CLASS ? is_subclass(type->symbol, supertype->symbol)
                                    : as_supertype(checker, type, supertype->symbol) != NULL;
}

/* A capture made here is new each time, so it must not end up in a bound that is checked again: there the
 * wildcard itself is used (JLS 18.2.3). */
static Type *argument_for(const Checker *checker, Type *wanted, Type *captured, Type *written) {
    if (written->kind != TYPE_WILDCARD || !type_has_unknowns(wanted)) return captured;
    if (wanted->kind != TYPE_WILDCARD) return checker->subtype_depth > 1 ? written : captured;
    return wanted->upper && !written->upper && captured->upper ? captured->upper : written;
}

static bool is_class_subtype(Checker *checker, Type *type, Type *supertype) {
    if (!supertype->arguments.count) return is_erased_subtype(checker, type, supertype);
    if (is_identical(checker, type, supertype)) return true;
    Type *captured = type_capture(checker, type),
         *instance = as_supertype(checker, captured, supertype->symbol);
    if (!instance || instance->arguments.count != supertype->arguments.count) return false;
    Type *written = captured == type ? instance : as_supertype(checker, type, supertype->symbol);
    for (int index = 0; index < instance->arguments.count; index++) {
        Type *wanted = supertype->arguments.items[index];
        if (!contains(checker, wanted,
                      argument_for(checker, wanted, instance->arguments.items[index],
                                   written->arguments.items[index])))
            return false;
    }
    return true;
}

static bool is_reference_subtype(Checker *checker, Type *type, Type *supertype);

/* For a capture's bound or an intersection's part, which stands in its place and so is no deeper. A failed
 * attempt takes back the bounds that it has recorded. */
static bool is_part_subtype(Checker *checker, Type *part, Type *supertype) {
    effort_spend(checker, EFFORT_OF_VISIT);
    part = type_pruned(part);
    if (part->kind == TYPE_UNKNOWN || is_error(part)) return is_subtype(checker, part, supertype);
    if (!type_has_unknowns(supertype)) return is_reference_subtype(checker, part, supertype);
    InferenceMark mark = inference_mark(checker);
    if (is_reference_subtype(checker, part, supertype)) return true;
    inference_undo(checker, mark);
    return false;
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
    if (supertype->kind == TYPE_VARIABLE) {
        if (is_erased_subtype(checker, type, supertype)) return true;
        if (supertype->lower) return is_subtype(checker, type, supertype->lower);
    }
    if (type->kind == TYPE_VARIABLE)
        return type->upper && (type->name ? is_subtype : is_part_subtype)(checker, type->upper, supertype);
    if (type->kind == TYPE_INTERSECTION) {
        FOR_EACH (part, type->arguments)
            if (is_part_subtype(checker, part, supertype)) return true;
        return false;
    }
    if (supertype->kind == TYPE_CLASS) return is_class_subtype(checker, type, supertype);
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
    if (checker->subtype_depth > DEEPEST_SUBTYPING) {
        effort_refuse(checker, "the types here are nested too deeply to be compared");
        return true;
    }
    checker->subtype_depth++;
    bool result = type->kind == TYPE_UNKNOWN || supertype->kind == TYPE_UNKNOWN
                      ? inference_bound(checker, type, supertype)
                      : is_reference_subtype(checker, type, supertype);
    checker->subtype_depth--;
    return result;
}

bool converts_unchecked(Checker *checker, Type *type, Type *target) {
    target = type_pruned(target);
    if (target->kind == TYPE_ARRAY && type_bound(checker, type)->kind == TYPE_ARRAY)
        return converts_unchecked(checker, type_bound(checker, type)->element, target->element);
    if (target->kind != TYPE_CLASS || !target->arguments.count) return false;
    Type *instance = as_supertype(checker, type, target->symbol);
    return instance && type_is_raw(instance);
}

bool is_unchecked_subtype(Checker *checker, Type *type, Type *supertype) {
    type = type_pruned(type);
    supertype = type_pruned(supertype);
    if (type == supertype) return true;
    if (type->kind == TYPE_UNKNOWN) return inference_result_fits(checker, type, supertype);
    if (!converts_unchecked(checker, type, supertype)) return is_subtype(checker, type, supertype);
    checker->saw_unchecked |= !type_is_reifiable(supertype);
    return true;
}
