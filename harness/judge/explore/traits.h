/* What an exercise may take for granted of an argument: that a list is sorted, a tree full, a key new. */
#ifndef ASSAY_HARNESS_JUDGE_EXPLORE_TRAITS_H
#define ASSAY_HARNESS_JUDGE_EXPLORE_TRAITS_H

#include "harness/judge/explore/explore.h"
#include "harness/judge/explore/structure.h"

/* They are imposed in this order, in which none undoes an earlier one. */
typedef enum {
    TRAIT_FULL,
    TRAIT_COMPLETE,
    TRAIT_NOT_NEGATIVE,
    TRAIT_DIGITS,
    TRAIT_BITS,
    TRAIT_NOT_ZERO,
    TRAIT_DISTINCT,
    TRAIT_ASCENDING,
    TRAIT_DESCENDING,
    TRAIT_NO_ZERO_FIRST,
    TRAIT_NO_ZERO_LAST,
    TRAIT_SEARCH_TREE,
    TRAIT_EQUALS_RIGHT,
    TRAIT_EQUALS_LEFT,
    TRAIT_MIN_HEAP,
    TRAIT_MAX_HEAP,
    TRAIT_WRITTEN_NODES,
    TRAIT_UNDIRECTED,
    TRAIT_ACYCLIC,
    TRAIT_NEW_KEYS,
    TRAIT_FROM_ZERO,
    TRAIT_FROM_ONE,
    TRAIT_BELOW_SIZE,
    TRAIT_UP_TO_SIZE,
    TRAIT_NEW_KEY,
    TRAIT_KNOWN_KEY,
    TRAIT_RISING,
    TRAIT_FORM,
    TRAIT_CALENDAR,
    TRAIT_COUNT
} Trait;

#define TRAIT(name) ((Traits)1 << TRAIT_##name)

/* Those of a number that goes with a structure, and those of a text. */
#define NUMBER_TRAITS (TRAIT(FORM) - TRAIT(FROM_ZERO))
#define TEXT_TRAITS (TRAIT(FORM) | TRAIT(CALENDAR))

/* An input that is being changed to have some traits. */
typedef struct {
    Arena *arena;
    const Domain *domain;
    /* The inputs of the written tests. */
    DatumList examples;
    Datum *input;
    /* The argument whose turn it is, and all the traits that it is to have. */
    int argument;
    Traits traits;
} Fitting;

/* An argument that may be null is a choice, whose first way is the value. */
static inline Datum *argument_value(const Datum *input, int index) {
    Datum *argument = &input->parts[index];
    return argument->shape->kind == SHAPE_CHOICE && !argument->shape->role ? argument->parts : argument;
}

/* ---- traits.c */
/* An input that has the traits already stays as it is. */
void impose_traits(Fitting fitting, const InputTraits *traits);
/* Those that mean something for the argument, and that all the examples have. */
Traits shared_traits(Fitting fitting, const TestedMethod *method);
/* Whether one of them plainly inserts or adds one key twice. */
bool repeats_key(Arena *arena, TextList scenarios);
/* Whether it can be added to those that come before it. */
bool trait_goes_with(Trait trait, Traits earlier);
/* Makes its lists sorted, its binary trees search trees, and its graphs undirected. */
void impose_usual_traits(Fitting fitting, bool has_distinct_keys);
Traits usual_traits(const Datum *structure);

/* ---- structure_traits.c */
void impose_on_structure(const Fitting *fitting, Datum *structure, Trait trait);

/* ---- forms.c */
/* Whether the argument is a text that has numbers and something else in the examples. */
bool has_written_form(const Fitting *fitting);
void impose_form(const Fitting *fitting, Datum *text);

/* ---- examples.c */
/* The input that comes nearest to these arguments. A part that cannot be read is left the simplest. */
Datum *datum_of_arguments(Arena *arena, const Domain *domain, const Graph *arguments);

#endif
