/* The terms of all of a search's traces, each held once, and the questions that are put to the solver. */
#ifndef ASSAY_HARNESS_JUDGE_EXPLORE_TERMS_H
#define ASSAY_HARNESS_JUDGE_EXPLORE_TERMS_H

#include "harness/judge/explore/search.h"

/* A number, length or choice of the input. It is the same in every input that has that part. */
typedef struct {
    uint64_t name;
    Datum model;
} Unknown;

typedef struct {
    Term term;
    /* One bit for each unknown in it, by its index modulo 64. */
    uint64_t unknowns;
    /* Whether it is made of sums and products alone. */
    bool is_polynomial;
    /* Scratch: the last pass that met it, and what that made of it; the last in which it was a turn of each
     * side. */
    int pass, image, turn_passes[SIDE_COUNT];
} HeldTerm;

/* Term 0 is none. An input's value is the index of its unknown. */
typedef struct {
    Arena *arena;
    LIST(HeldTerm) held;
    LIST(Unknown) unknowns;
    Table by_content, by_name, impossible;
    int pass;
} Terms;

/* One run of one program. Its terms are those of the store. */
typedef struct {
    LIST(Turn) turns;
    NumberList leaves;
    bool is_loose;
    /* In waypoints: how far it is exact if it is loose, and how far it matters. */
    int exact_waypoints, decisive_length;
    uint64_t patterns;
} Trace;

/* ---- terms.c */
void terms_start(Terms *terms, Arena *arena);
int term_of(Terms *terms, TermOperation operation, int first, int second);
int whole_term(Terms *terms, int kind, int64_t value);
int real_term(Terms *terms, int kind, double value);
/* The whole input has the name 0. */
uint64_t name_of_part(const Datum *whole, uint64_t name, int index);
/* The term of each of its `datum_nodes`. */
NumberList terms_of_input(Terms *terms, Arena *scratch, const Datum *input);
/* A trace that makes no sense is read as a loose and empty one. */
Trace read_trace(Terms *terms, Arena *scratch, Bytes section, Datum *input);

/* ---- solve.c */
/* How hard `solve_for` is likely to be: about 1 for each sum or comparison, and 60 for a division. */
long weigh_claims(Search *search, Terms *terms, NumberList claims);
/* As `solve_for` with no solver, and outside the budget. Returns NULL if it finds none. */
Datum *guess_for(Search *search, Terms *terms, NumberList claims, const Datum *input);
/* Looks for an input on which the last of the claims holds, and the others still do as they did on `input`.
 */
SolutionKind solve_for(Search *search, Terms *terms, NumberList claims, const Datum *input,
                       bool may_ask_solver, Datum **found);

#endif
