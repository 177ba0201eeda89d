/* This chooses where to leave the tree of traced paths, and asks for inputs that do so. Each answer is run
 * and traced, which gives more openings. The order matters, since the budget seldom reaches to all of them.
 */
#include "harness/judge/explore/paths.h"

#include <math.h>

/* A query up to this weight is asked as soon as it comes up. */
enum { LIGHT_WEIGHT = 200 };
/* How often grading asks for one way of one instruction, once every branch is reached. */
enum { MOST_ASKINGS = 8, MOST_SOLVED_DIFFERENCES = 2 };

/* ---- Grading, which has a search for each submission and no use for a proof */

static bool has_unreached_branch(Search *search) {
    for (int side = 0; side < search->side_count; side++)
        for (int site = 1; site < tested_site_count(search, side); site++)
            if (!is_reached(search, side, site) &&
                run_site(&search->players[side].run, site).kind == SITE_BRANCH)
                return true;
    return false;
}

/* The library's branches have no sites, so they may not all have been reached. */
static bool may_part_programs(const Opening *opening) {
    return (opening->kind != OPENING_SHARED || opening->is_in_library) && *opening->asked < MOST_ASKINGS;
}

/* The solver costs more than all the rest of such a search, and each version of it has other answers. What a
 * guess cannot find is mostly not there, so it is kept for a branch that nothing has reached, and for the
 * first few results that are worked out otherwise. */
static bool deserves_solver(const Search *search, const Opening *opening) {
    bool decides_grades =
        search->question->graded_suite || (search->question->is_gentle && !search->question->attempt);
    return !decides_grades || !is_reached(search, opening->side, opening->site) ||
           (opening->kind == OPENING_DIFFERENCE && *opening->asked < MOST_SOLVED_DIFFERENCES);
}

/* ---- Any search */

/* First comes a place where the programs may part, then a branch that nothing has reached, then the
 * instructions that have been asked about least. A few heavy queries could use up the budget, so they wait.
 */
static Opening *best_opening(Search *search, bool is_covered) {
    Opening *best = NULL;
    double lowest = INFINITY;
    for (int index = 0; index < search->paths->openings.count; index++) {
        Opening *each = &search->paths->openings.items[index];
        bool is_shared = each->kind == OPENING_SHARED;
        if (*each->state != WAY_OPEN || (is_covered && !may_part_programs(each))) continue;
        double cost = (*each->asked + 1 + each->is_in_library) *
                      (is_reached(search, each->side, each->site) ? 1 : 0.125) * (1 + each->depth / 32.0) *
                      (1 + (double)each->weight / LIGHT_WEIGHT) * (is_shared || *each->asked ? 1 : 1.0 / 32);
        if (cost < lowest) best = each;
        if (cost < lowest) lowest = cost;
    }
    return best;
}

static NumberList claims_of(Search *search, const Opening *opening) {
    NumberList claims = {0};
    for (int index = 0; index < opening->depth; index++)
        PUSH(search->scratch, claims, opening->claims[index]);
    PUSH(search->scratch, claims, opening->claim);
    return claims;
}

static bool turns_out_heavy(Search *search, Opening *opening) {
    if (opening->weight) return false;
    opening->weight = weigh_claims(search, &search->paths->terms, claims_of(search, opening));
    return opening->weight > LIGHT_WEIGHT;
}

/* Returns an input that should take it, or NULL. */
static Datum *ask_about(Search *search, Opening *opening) {
    Datum *found = NULL;
    SolutionKind kind = solve_for(search, &search->paths->terms, claims_of(search, opening), opening->input,
                                  deserves_solver(search, opening), &found);
    *opening->state = WAY_ASKED;
    ++*opening->asked;
    if (kind == SOLUTION_IMPOSSIBLE) settle_way(search->paths, opening->state);
    return found;
}

/* Each answer is followed up before the next question. Returns false if no opening is left. */
static bool open_in_turn(Search *search, int most_queries) {
    for (; most_queries > 0 && paths_can_grow(search); most_queries--) {
        arena_reset(search->scratch);
        Opening *opening = best_opening(search, false);
        if (!opening) return false;
        if (turns_out_heavy(search, opening)) continue;
        int *asked = opening->asked;
        long features_found = search->features_found;
        Datum *found = ask_about(search, opening);
        ResultList results = consider_inputs(search, (DatumList){&found, found != NULL, 1});
        /* A loop that checks one element after another must be followed for as long as it pays. */
        if (search->features_found > features_found) *asked = 0;
        trace_together(search, results);
    }
    return true;
}

/* With every branch reached, what is left is where the two programs may part. The answers share their runs.
 */
static bool open_together(Search *search) {
    DatumList inputs = {0};
    Opening *opening = NULL;
    arena_reset(search->scratch);
    while (inputs.count < TRACES_AT_A_TIME && paths_can_grow(search) &&
           (opening = best_opening(search, true))) {
        Datum *found = ask_about(search, opening);
        if (found) PUSH(search->scratch, inputs, found);
    }
    trace_together(search, consider_inputs(search, inputs));
    return inputs.count > 0;
}

bool open_paths(Search *search, int most_queries) {
    if (!paths_can_grow(search)) return false;
    trace_corpus(search);
    bool is_covered = search->question->graded_suite && !has_unreached_branch(search);
    return (is_covered ? open_together(search) : open_in_turn(search, most_queries)) &&
           paths_can_grow(search);
}
