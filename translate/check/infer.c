/* The bounds of type inference (JLS 18.1 to 18.3).
 *
 * A generic call makes an unknown, which the specification calls an inference variable, for each type
 * parameter. Relating types that hold unknowns is reduction: relation.c takes the types apart, and what is
 * left is recorded here. Each new bound is at once incorporated, that is, checked against the unknown's other
 * bounds. An equality is kept as the unknown's `solution`, which every reader of a type looks through, so it
 * need not be substituted into other bounds.
 *
 * A trail of the changes lets overload resolution try a candidate and take it back. resolution.c picks types
 * that meet the bounds, and postponed.c decides when. */
#include "translate/check/inference.h"

Inference *inference_of(Checker *checker) {
    if (!checker->inference) checker->inference = NEW(checker->arena, Inference);
    return checker->inference;
}

InferenceMark inference_mark(Checker *checker) {
    const Inference *inference = inference_of(checker);
    return (InferenceMark){inference->unknowns.count, inference->tasks.count, inference->slots.count,
                           inference->trail.count};
}

void inference_remember(Checker *checker, Unknown *unknown) {
    PUSH(checker->arena, inference_of(checker)->trail, ((Change){unknown, *unknown}));
}

void inference_undo(Checker *checker, InferenceMark mark) {
    Inference *inference = checker->inference;
    while (inference->trail.count > mark.trail) {
        Change *change = &inference->trail.items[--inference->trail.count];
        *change->unknown = change->before;
    }
    inference->unknowns.count = mark.unknowns;
    inference->tasks.count = mark.tasks;
    inference->slots.count = mark.slots;
}

TypeList inference_start(Checker *checker, TypeList parameters, ClassSymbol *owner, Type *site) {
    TypeList unknowns = {0};
    bool has_bounds = false;
    FOR_EACH (parameter, parameters) {
        Type *type = type_new(checker, TYPE_UNKNOWN);
        type->unknown = NEW(checker->arena, Unknown);
        type->unknown->name = parameter->name;
        PUSH(checker->arena, unknowns, type);
        PUSH(checker->arena, inference_of(checker)->unknowns, type);
        has_bounds |= parameter->upper != NULL;
    }
    if (!has_bounds) return unknowns;
    Substitution seen = substitution_joined(checker, (Substitution){parameters, unknowns},
                                            member_substitution(checker, owner, site));
    for (int index = 0; index < parameters.count; index++) {
        Type *bound = parameters.items[index]->upper;
        if (bound)
            is_subtype(checker, unknowns.items[index],
                       type_substitute(checker, bound, seen.variables, seen.values));
    }
    return unknowns;
}

void inference_watch(Checker *checker, Type **slot) {
    if (*slot && !is_primitive(*slot)) PUSH(checker->arena, inference_of(checker)->slots, slot);
}

void collect_unknowns(Checker *checker, Type *type, TypeList *found) {
    effort_spend(checker, EFFORT_OF_VISIT);
    type = type_pruned(type);
    if (type->kind == TYPE_UNKNOWN) PUSH(checker->arena, *found, type);
    if (type_inside(type)) collect_unknowns(checker, type_inside(type), found);
    FOR_EACH (argument, type->arguments) collect_unknowns(checker, argument, found);
}

TypeList proper_bounds(Checker *checker, const Bound *bounds) {
    TypeList proper = {0};
    for (; bounds; bounds = bounds->next)
        if (!type_has_unknowns(bounds->type))
            PUSH(checker->arena, proper, type_without_solved(checker, bounds->type));
    for (int low = 0, high = proper.count - 1; low < high; low++, high--) {
        Type *moved = proper.items[low];
        proper.items[low] = proper.items[high];
        proper.items[high] = moved;
    }
    return proper;
}

/* ---- Incorporation (JLS 18.3.1) */

static bool mentions(Checker *checker, Type *type, const Type *unknown) {
    TypeList found = {0};
    collect_unknowns(checker, type, &found);
    FOR_EACH (each, found)
        if (each == unknown) return true;
    return false;
}

/* As in javac, a raw type may meet a parameterised bound, and that does not make the call unchecked. */
static bool meets(Checker *checker, Type *type, Type *bound) {
    return converts_unchecked(checker, type, bound) || is_subtype(checker, type, bound);
}

bool inference_equate(Checker *checker, Type *unknown, Type *type) {
    if (is_primitive(type) || type->kind == TYPE_WILDCARD || mentions(checker, type, unknown)) return false;
    Unknown *state = unknown->unknown;
    inference_remember(checker, state);
    state->solution = type;
    if (state->is_thrown && type->kind == TYPE_UNKNOWN) {
        inference_remember(checker, type->unknown);
        type->unknown->is_thrown = true;
    }
    for (Bound *bound = state->upper; bound; bound = bound->next)
        if (!meets(checker, type, bound->type)) return false;
    for (Bound *bound = state->lower; bound; bound = bound->next)
        if (!meets(checker, bound->type, type)) return false;
    return true;
}

static bool add_bound(Checker *checker, Unknown *unknown, Bound **list, Type *type) {
    for (Bound *bound = *list; bound; bound = bound->next)
        if (is_identical(checker, bound->type, type)) return false;
    inference_remember(checker, unknown);
    Bound *bound = NEW(checker->arena, Bound);
    *bound = (Bound){type, *list};
    *list = bound;
    return true;
}

/* Whether the test holds for the two types' instances of each generic class that both inherit from. */
static bool all_shared_instances(Checker *checker, Type *first, Type *second, TypeComparison *test) {
    if (first->kind != TYPE_CLASS || second->kind != TYPE_CLASS) return true;
    FOR_EACH (ancestor, class_ancestry(first->symbol))
        if (ancestor->type_parameters.count && is_subclass(second->symbol, ancestor) &&
            !test(checker, as_supertype(checker, first, ancestor), as_supertype(checker, second, ancestor)))
            return false;
    return true;
}

/* Nothing can be both a List<A> and a Collection<B> unless A and B are the same. */
static bool equate_arguments(Checker *checker, Type *first, Type *second) {
    for (int index = 0; index < first->arguments.count && index < second->arguments.count; index++) {
        Type *one = first->arguments.items[index], *other = second->arguments.items[index];
        if (one->kind != TYPE_WILDCARD && other->kind != TYPE_WILDCARD && !is_same_type(checker, one, other))
            return false;
    }
    return true;
}

/* Resolution would fail on two unrelated classes. Finding that now lets it rule out an overload. */
static bool are_compatible_bounds(Checker *checker, Type *first, Type *second) {
    return !are_rival_classes(checker, first, second) &&
           all_shared_instances(checker, first, second, equate_arguments);
}

static bool add_upper(Checker *checker, Unknown *unknown, Type *type) {
    if (type_is_known(type, KNOWN_OBJECT) || !add_bound(checker, unknown, &unknown->upper, type)) return true;
    for (Bound *bound = unknown->upper->next; bound; bound = bound->next)
        if (!are_compatible_bounds(checker, type_pruned(type), type_pruned(bound->type))) return false;
    for (Bound *bound = unknown->lower; bound; bound = bound->next)
        if (!meets(checker, bound->type, type)) return false;
    return true;
}

static bool add_lower(Checker *checker, Unknown *unknown, Type *type) {
    if (!add_bound(checker, unknown, &unknown->lower, type)) return true;
    for (Bound *bound = unknown->upper; bound; bound = bound->next)
        if (!meets(checker, type, bound->type)) return false;
    return true;
}

bool inference_bound(Checker *checker, Type *type, Type *supertype) {
    if (supertype->kind == TYPE_NULL) return false;
    if (type->kind == TYPE_UNKNOWN && supertype->kind == TYPE_INTERSECTION) {
        FOR_EACH (part, supertype->arguments)
            if (!is_subtype(checker, type, part)) return false;
        return true;
    }
    if (type->kind == TYPE_UNKNOWN && !add_upper(checker, type->unknown, supertype)) return false;
    if (supertype->kind != TYPE_UNKNOWN) return true;
    return supertype->unknown->solution ? is_subtype(checker, type, supertype)
                                        : add_lower(checker, supertype->unknown, type);
}

/* ---- The result of a call (JLS 18.5.2.1) */

static bool may_be_same_instance(Checker *checker, Type *first, Type *second) {
    return type_is_raw(first) || type_is_raw(second) || is_identical(checker, first, second);
}

/* Whether the result will need a capture or an unchecked conversion, which no bound can express. */
static bool must_resolve_first(Checker *checker, const Unknown *unknown, Type *target) {
    TypeList lower = proper_bounds(checker, unknown->lower);
    FOR_EACH (bound, lower)
        if (converts_unchecked(checker, bound, target)) return true;
    if (type_has_wildcards(target)) return false;
    for (const Bound *bound = unknown->lower; bound; bound = bound->next)
        if (type_has_wildcards(type_pruned(bound->type))) return true;
    /* Only a parameterised target can be met by the capture of a lub and not by the lub itself. */
    for (int index = 1; index < lower.count && target->arguments.count; index++)
        if (!all_shared_instances(checker, lower.items[0], lower.items[index], may_be_same_instance))
            return true;
    return false;
}

bool inference_result_fits(Checker *checker, Type *unknown, Type *target) {
    if (!must_resolve_first(checker, unknown->unknown, target)) return is_subtype(checker, unknown, target);
    return resolve_unknowns(checker, unknown) &&
           is_unchecked_subtype(checker, type_capture(checker, type_without_solved(checker, unknown)),
                                target);
}

static Type *first_proper(const Bound *bounds) {
    for (; bounds; bounds = bounds->next)
        if (!type_has_unknowns(bounds->type)) return type_pruned(bounds->type);
    return NULL;
}

Type *inference_guess(Type *unknown) {
    Type *lower = first_proper(unknown->unknown->lower);
    return lower ? lower : first_proper(unknown->unknown->upper);
}

Primitive inference_boxed_primitive(Type *unknown) {
    Primitive found = PRIMITIVE_NONE;
    for (const Bound *bound = unknown->unknown->lower; bound; bound = bound->next) {
        if (type_pruned(bound->type)->kind == TYPE_UNKNOWN) continue;
        Primitive primitive = type_unboxed(bound->type);
        /* The lub of a wrapper and any other class is no wrapper. */
        if (primitive == PRIMITIVE_NONE || (found != PRIMITIVE_NONE && found != primitive))
            return PRIMITIVE_NONE;
        found = primitive;
    }
    for (const Bound *bound = unknown->unknown->upper; bound && found == PRIMITIVE_NONE; bound = bound->next)
        found = type_unboxed(bound->type);
    return found;
}
