/* Type inference (JLS 18), by unification with bounds.
 *
 * A generic call makes unknowns, and relating types that hold them records bounds. A trail of those changes
 * lets overload resolution try a candidate and take it back. Lambdas wait until their parameter types are
 * known, so each body is checked exactly once. Nested calls share one stack, and solving takes all above a
 * mark. */
#include "translate/check/checker.h"

typedef struct Bound {
    Type *type;
    struct Bound *next;
} Bound;

typedef struct {
    Unknown *unknown;
    Unknown before;
} Change;

typedef struct {
    Checker checker;
    Expression *lambda;
    Type *target;
} Deferred;

typedef struct Inference {
    TypeList unknowns;
    LIST(Deferred *) deferred;
    LIST(Type **) slots;
    LIST(Change) trail;
    int failures;
} Inference;

static Inference *inference_of(Checker *checker) {
    if (!checker->inference) checker->inference = NEW(checker->arena, Inference);
    return checker->inference;
}

InferenceMark inference_mark(Checker *checker) {
    Inference *inference = inference_of(checker);
    return (InferenceMark){inference->unknowns.count, inference->deferred.count, inference->slots.count,
                           inference->trail.count};
}

static void remember(Checker *checker, Unknown *unknown) {
    PUSH(checker->arena, inference_of(checker)->trail, ((Change){unknown, *unknown}));
}

static void drop_above(Inference *inference, InferenceMark mark) {
    inference->unknowns.count = mark.unknowns;
    inference->deferred.count = mark.deferred;
    inference->slots.count = mark.slots;
}

void inference_undo(Checker *checker, InferenceMark mark) {
    Inference *inference = checker->inference;
    while (inference->trail.count > mark.trail) {
        Change *change = &inference->trail.items[--inference->trail.count];
        *change->unknown = change->before;
    }
    drop_above(inference, mark);
}

TypeList inference_start(Checker *checker, TypeList parameters, ClassSymbol *owner, Type *site) {
    TypeList unknowns = {0};
    FOR_EACH (parameter, parameters) {
        Type *type = type_new(checker, TYPE_UNKNOWN);
        type->unknown = NEW(checker->arena, Unknown);
        type->unknown->name = parameter->name;
        PUSH(checker->arena, unknowns, type);
        PUSH(checker->arena, inference_of(checker)->unknowns, type);
    }
    for (int index = 0; index < parameters.count; index++) {
        Type *bound = parameters.items[index]->upper;
        if (bound)
            is_subtype(
                checker, unknowns.items[index],
                type_as_member(checker, type_substitute(checker, bound, parameters, unknowns), owner, site));
    }
    return unknowns;
}

void inference_defer(Checker *checker, Expression *lambda, Type *target) {
    Inference *inference = inference_of(checker);
    Deferred *deferred = NEW(checker->arena, Deferred);
    *deferred = (Deferred){*checker, lambda, target};
    PUSH(checker->arena, inference->deferred, deferred);
}

void inference_watch(Checker *checker, Type **slot) {
    if (*slot && !is_primitive(*slot)) PUSH(checker->arena, inference_of(checker)->slots, slot);
}

/* ---- Bounds (JLS 18.3) */

static void collect_unknowns(Checker *checker, Type *type, TypeList *found) {
    effort_spend(checker, EFFORT_OF_VISIT);
    type = type_pruned(type);
    if (type->kind == TYPE_UNKNOWN) PUSH(checker->arena, *found, type);
    if (type->kind == TYPE_ARRAY) collect_unknowns(checker, type->element, found);
    if (type->kind == TYPE_WILDCARD && (type->upper || type->lower))
        collect_unknowns(checker, type->upper ? type->upper : type->lower, found);
    FOR_EACH (argument, type->arguments) collect_unknowns(checker, argument, found);
}

static bool mentions(Checker *checker, Type *type, const Type *unknown) {
    TypeList found = {0};
    collect_unknowns(checker, type, &found);
    FOR_EACH (each, found)
        if (each == unknown) return true;
    return false;
}

bool inference_equate(Checker *checker, Type *unknown, Type *type) {
    if (is_primitive(type) || type->kind == TYPE_WILDCARD || mentions(checker, type, unknown)) return false;
    Unknown *state = unknown->unknown;
    remember(checker, state);
    state->solution = type;
    for (Bound *bound = state->upper; bound; bound = bound->next)
        if (!is_unchecked_subtype(checker, type, bound->type)) return false;
    for (Bound *bound = state->lower; bound; bound = bound->next)
        if (!is_unchecked_subtype(checker, bound->type, type)) return false;
    return true;
}

static bool add_bound(Checker *checker, Unknown *unknown, Bound **list, Type *type) {
    for (Bound *bound = *list; bound; bound = bound->next)
        if (is_identical(checker, bound->type, type)) return false;
    remember(checker, unknown);
    Bound *bound = NEW(checker->arena, Bound);
    *bound = (Bound){type, *list};
    *list = bound;
    return true;
}

/* Nothing can be both a List<A> and a Collection<B> unless A and B are the same. */
static bool reconcile(Checker *checker, Type *first, Type *second) {
    if (first->kind != TYPE_CLASS || second->kind != TYPE_CLASS) return true;
    if (!is_subclass(first->symbol, second->symbol)) {
        if (is_subclass(second->symbol, first->symbol)) return reconcile(checker, second, first);
        return is_interface(first->symbol) || is_interface(second->symbol);
    }
    Type *instance = as_supertype(checker, first, second->symbol);
    for (int index = 0; index < instance->arguments.count && index < second->arguments.count; index++) {
        Type *one = instance->arguments.items[index], *other = second->arguments.items[index];
        if (one->kind != TYPE_WILDCARD && other->kind != TYPE_WILDCARD && !is_same_type(checker, one, other))
            return false;
    }
    return true;
}

static bool add_upper(Checker *checker, Unknown *unknown, Type *type) {
    if (type_is_known(type, KNOWN_OBJECT) || !add_bound(checker, unknown, &unknown->upper, type)) return true;
    for (Bound *bound = unknown->upper->next; bound; bound = bound->next)
        if (!reconcile(checker, type_pruned(type), type_pruned(bound->type))) return false;
    for (Bound *bound = unknown->lower; bound; bound = bound->next)
        if (!is_unchecked_subtype(checker, bound->type, type)) return false;
    return true;
}

static bool add_lower(Checker *checker, Unknown *unknown, Type *type) {
    if (!add_bound(checker, unknown, &unknown->lower, type)) return true;
    for (Bound *bound = unknown->upper; bound; bound = bound->next)
        if (!is_unchecked_subtype(checker, type, bound->type)) return false;
    return true;
}

bool inference_bound(Checker *checker, Type *type, Type *supertype) {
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

/* ---- Resolution (JLS 18.4) */

static TypeList proper_bounds(Checker *checker, const Bound *bounds) {
    TypeList proper = {0};
    if (bounds) proper = proper_bounds(checker, bounds->next);
    if (bounds && !type_has_unknowns(bounds->type))
        PUSH(checker->arena, proper, type_substitute(checker, bounds->type, (TypeList){0}, (TypeList){0}));
    return proper;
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
    const Bound *lists[] = {unknown->unknown->lower, unknown->unknown->upper};
    for (int index = 0; index < COUNT_OF(lists); index++)
        for (const Bound *bound = lists[index]; bound; bound = bound->next)
            if (type_unboxed(bound->type) != PRIMITIVE_NONE) return type_unboxed(bound->type);
    return PRIMITIVE_NONE;
}

static void solve_unknown(Checker *checker, Type *type);

/* A bound that is itself just an unknown has passed its own bounds on, so it need be solved first only if it
 * has a lower bound to be solved from. */
static void solve_dependencies(Checker *checker, const Bound *bounds, bool even_unbounded) {
    for (; bounds; bounds = bounds->next) {
        TypeList found = {0};
        collect_unknowns(checker, bounds->type, &found);
        bool is_bare = type_pruned(bounds->type)->kind == TYPE_UNKNOWN;
        FOR_EACH (other, found)
            if (first_proper(other->unknown->lower) || (even_unbounded && !is_bare))
                solve_unknown(checker, other);
    }
}

/* For bounds that mention the unknown itself, as in `T extends Comparable<T>`, a new variable has them all.
 */
static void solve_as_variable(Checker *checker, Unknown *unknown) {
    Type *variable = type_new(checker, TYPE_VARIABLE);
    TypeList bounds = {0};
    remember(checker, unknown);
    unknown->solution = variable;
    for (Bound *bound = unknown->upper; bound; bound = bound->next) {
        Type *type = type_pruned(bound->type);
        if (type->kind != TYPE_UNKNOWN && type != variable) PUSH(checker->arena, bounds, type);
    }
    variable->upper = greatest_lower_bound(checker, bounds);
}

static Type *candidate_for(Checker *checker, Unknown *unknown) {
    TypeList lower = proper_bounds(checker, unknown->lower);
    if (lower.count) return least_upper_bound(checker, lower);
    TypeList upper = proper_bounds(checker, unknown->upper);
    if (unknown->is_thrown) {
        Type *unchecked = known_type(checker, KNOWN_RUNTIME_EXCEPTION);
        if (is_subtype(checker, unchecked, greatest_lower_bound(checker, upper))) return unchecked;
    }
    return greatest_lower_bound(checker, upper);
}

static void solve_unknown(Checker *checker, Type *type) {
    type = type_pruned(type);
    if (type->kind != TYPE_UNKNOWN || type->unknown->is_being_solved) return;
    Unknown *unknown = type->unknown;
    unknown->is_being_solved = true;
    solve_dependencies(checker, unknown->lower, false);
    solve_dependencies(checker, unknown->lower, true);
    if (!first_proper(unknown->lower)) solve_dependencies(checker, unknown->upper, true);
    unknown->is_being_solved = false;
    if (unknown->solution) {
        inference_force(checker, type);
        return;
    }
    InferenceMark mark = inference_mark(checker);
    Type *candidate = candidate_for(checker, unknown);
    if (inference_equate(checker, type, candidate)) return;
    inference_undo(checker, mark);
    if (!first_proper(unknown->lower)) {
        solve_as_variable(checker, unknown);
        return;
    }
    remember(checker, unknown);
    unknown->solution = candidate;
    checker->inference->failures++;
}

Type *inference_force(Checker *checker, Type *type) {
    TypeList found = {0};
    collect_unknowns(checker, type, &found);
    FOR_EACH (unknown, found) solve_unknown(checker, unknown);
    return type_substitute(checker, type, (TypeList){0}, (TypeList){0});
}

/* 2 if its parameter types are known, 1 if something is known of each, else 0. */
static int readiness(Deferred *deferred) {
    Checker *checker = &deferred->checker;
    effort_spend(checker, EFFORT_OF_VISIT);
    TypeList found = {0};
    FOR_EACH (input, lambda_inputs(checker, deferred->lambda, deferred->target))
        collect_unknowns(checker, input, &found);
    FOR_EACH (unknown, found)
        if (!inference_guess(unknown)) return 0;
    return found.count ? 1 : 2;
}

static Deferred *take_readiest(Inference *inference, int first) {
    Deferred **items = inference->deferred.items;
    int best = first, best_readiness = -1;
    for (int index = first;
         index < inference->deferred.count && best_readiness < 2 && inference->deferred.count > first + 1;
         index++) {
        int ready = readiness(items[index]);
        if (ready <= best_readiness) continue;
        best = index;
        best_readiness = ready;
    }
    Deferred *taken = items[best];
    for (inference->deferred.count--; best < inference->deferred.count; best++) items[best] = items[best + 1];
    return taken;
}

void inference_solve(Checker *checker, InferenceMark mark, Span span) {
    Inference *inference = checker->inference;
    int failures = inference->failures;
    while (inference->deferred.count > mark.deferred) {
        Deferred *deferred = take_readiest(inference, mark.deferred);
        check_lambda(&deferred->checker, deferred->lambda, deferred->target);
    }
    for (int pass = 0; pass < 2; pass++)
        for (int index = mark.unknowns; index < inference->unknowns.count; index++) {
            Type *unknown = inference->unknowns.items[index];
            if (pass == 1 || first_proper(unknown->unknown->lower)) solve_unknown(checker, unknown);
        }
    for (int index = mark.slots; index < inference->slots.count; index++)
        *inference->slots.items[index] = inference_force(checker, *inference->slots.items[index]);
    if (inference->failures != failures)
        error_at(checker, span, "no choice of type arguments makes these types fit together");
    inference->failures = failures;
    drop_above(inference, mark);
}
