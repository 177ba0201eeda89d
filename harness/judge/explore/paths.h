/* The tree of a search's traced paths. */
#ifndef ASSAY_HARNESS_JUDGE_EXPLORE_PATHS_H
#define ASSAY_HARNESS_JUDGE_EXPLORE_PATHS_H

#include "harness/judge/explore/terms.h"

enum { TRACES_AT_A_TIME = 12, DEEPEST_TURN = 300 };

typedef enum { WAY_OPEN, WAY_ASKED, WAY_SETTLED } WayState;

typedef enum {
    /* Both programs take this turn, or there is only one program. */
    OPENING_SHARED,
    /* Only one of them takes it, so beyond it they may part. */
    OPENING_OWN,
    /* The results differ. Two polynomials that agree on some inputs at random hardly ever do. */
    OPENING_DIFFERENCE,
    OPENING_POLYNOMIAL_DIFFERENCE
} OpeningKind;

/* A way that leaves a traced path: its first `depth` claims, and then `claim`. */
typedef struct {
    const Datum *input;
    const int *claims;
    int depth, claim, side, site;
    WayState *state;
    /* How often the solver has been asked for this way of this instruction, on any path. */
    int *asked;
    bool is_in_library;
    OpeningKind kind;
    /* That of its query, or 0 until it first comes up. */
    long weight;
} Opening;

typedef struct Paths {
    Player tracers[SIDE_COUNT];
    Terms terms;
    Table ways, instructions;
    LIST(Opening) openings;
    int unsettled, traced;
    bool is_loose, has_answer, has_given_up;
    /* If there is one, the tree is only of the inputs within it. */
    Bound bound;
    /* The regular expressions that the generator has examples of, as in a TraceHeader. */
    uint64_t patterns[SIDE_COUNT];
} Paths;

/* Whether the search is still on, and has the budget and the room for more. */
bool paths_can_grow(const Search *search);
/* Adds the paths of some inputs that the search has kept. It starts the tree if there is none. */
void trace_corpus(Search *search);
Run run_tracer(Search *search, Side side, Arena *arena, Round round);
void trace_together(Search *search, ResultList results);
/* Runs one input in a tracer, and adds nothing to the tree. Returns its SECTION_TRACE. */
Bytes trace_one(Search *search, Side side, Try each);
/* Starts a new tree, from the simplest input. */
void restart_paths(Search *search, Bound bound);
/* An Integer or a String stands in for an object of any class, so nothing is proved of such a method. */
bool has_open_parameter(const TestedMethod *method);
/* No two arguments are made the same array. A trace is itself loose wherever it meets other objects. */
bool may_share_array(const TestedMethod *method);
/* For a way that has been taken, or shown impossible. */
void settle_way(Paths *paths, WayState *state);

#endif
