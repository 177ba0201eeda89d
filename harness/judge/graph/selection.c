/* This chooses a few calls that together meet a criterion's requirements. The smallest such set is NP-hard to
 * find, so it greedily takes the call that meets the most open requirements, preferring short calls that do
 * not crash, and then drops any that the rest make needless. A requirement that is still open is called
 * infeasible only if that is proved. */
#include "harness/judge/graph/coverage.h"

#include <stdlib.h>

enum { HANDY_ROUNDS = 3, RANK_HANDY = 0, RANK_COMPLETE, RANK_ANY };

typedef struct {
    Arena *arena;
    const Coverage *coverage;
    Plan *plan;
    /* For each fact, how many of the given and the chosen calls have it. */
    int *counts;
} Selection;

bool is_handy(const FlowGraph *graph, const Walk *walk) {
    return walk->is_complete && walk->route.count <= HANDY_ROUNDS * graph->vertices.count;
}

static int rank_of(const Coverage *coverage, int call) {
    const Walk *walk = &coverage->calls.items[call].walk;
    return is_handy(coverage->graph, walk) ? RANK_HANDY : walk->is_complete ? RANK_COMPLETE : RANK_ANY;
}

static int by_merit(const void *first, const void *second, void *state) {
    const Coverage *coverage = state;
    int left = *(const int *)first, right = *(const int *)second;
    int ranks = rank_of(coverage, left) - rank_of(coverage, right),
        lengths =
            coverage->calls.items[left].walk.route.count - coverage->calls.items[right].walk.route.count;
    return ranks ? ranks : lengths ? lengths : left - right;
}

NumberList candidates_in_order(Arena *arena, const Coverage *coverage) {
    NumberList calls = {0};
    for (int call = coverage->given_count; call < coverage->calls.count; call++) PUSH(arena, calls, call);
    if (calls.count) qsort_r(calls.items, (size_t)calls.count, sizeof(int), by_merit, (void *)coverage);
    return calls;
}

static void count_call(Selection *selection, int call, int change) {
    FOR_EACH (fact, selection->coverage->calls.items[call].walk.facts) selection->counts[fact] += change;
}

static int met_among(const Selection *selection, NumberList requirements) {
    int count = 0;
    FOR_EACH (index, requirements)
        count += evidence_within(&selection->plan->requirements.items[index], selection->counts) != NULL;
    return count;
}

static NumberList requirements_that(const Selection *selection, bool are_met) {
    NumberList found = {0};
    for (int index = 0; index < selection->plan->requirements.count; index++)
        if ((evidence_within(&selection->plan->requirements.items[index], selection->counts) != NULL) ==
            are_met)
            PUSH(selection->arena, found, index);
    return found;
}

/* The first of the calls that has the fact, or -1. */
static int call_with(const Coverage *coverage, NumberList calls, int fact) {
    FOR_EACH (call, calls)
        FOR_EACH (known, coverage->calls.items[call].walk.facts)
            if (known == fact) return call;
    return -1;
}

/* Where no call meets a requirement alone, the first half of a pair does the most. */
static int best_call(Selection *selection, NumberList candidates, const int *available) {
    NumberList open = requirements_that(selection, false);
    int best = -1, most = 0;
    FOR_EACH (call, candidates) {
        count_call(selection, call, 1);
        int gain = met_among(selection, open);
        count_call(selection, call, -1);
        if (gain > most) best = call, most = gain;
    }
    FOR_EACH (index, open) {
        const Evidence *pair =
            best < 0 ? evidence_within(&selection->plan->requirements.items[index], available) : NULL;
        if (pair) best = call_with(selection->coverage, candidates, pair->first);
    }
    return best;
}

/* A long or crashing call is taken only for what no better one gives. */
static void choose_calls(Selection *selection, NumberList all) {
    int *available = NEW_ARRAY(selection->arena, int, fact_count(selection->coverage->graph));
    NumberList candidates = {.items = all.items};
    for (int rank = RANK_HANDY; rank <= RANK_ANY; rank++) {
        for (; candidates.count < all.count &&
               rank_of(selection->coverage, all.items[candidates.count]) == rank;
             candidates.count++)
            FOR_EACH (fact, selection->coverage->calls.items[all.items[candidates.count]].walk.facts)
                available[fact] = 1;
        for (int call; (call = best_call(selection, candidates, available)) >= 0;) {
            PUSH(selection->arena, selection->plan->calls, call);
            count_call(selection, call, 1);
        }
    }
}

static void drop_needless(Selection *selection) {
    NumberList met = requirements_that(selection, true), *calls = &selection->plan->calls;
    int kept = 0;
    FOR_EACH (call, *calls) {
        count_call(selection, call, -1);
        if (met_among(selection, met) == met.count) continue;
        count_call(selection, call, 1);
        calls->items[kept++] = call;
    }
    calls->count = kept;
}

/* Gives that standing to each requirement that has none yet and is met by now. */
static void credit(Selection *selection, NumberList calls, Standing standing) {
    FOR_EACH (index, requirements_that(selection, true)) {
        Requirement *requirement = &selection->plan->requirements.items[index];
        if (requirement->calls.count) continue;
        const Evidence *evidence = evidence_within(requirement, selection->counts);
        int first = call_with(selection->coverage, calls, evidence->first),
            second = call_with(selection->coverage, calls, evidence->second);
        requirement->standing = standing;
        PUSH(selection->arena, requirement->calls, first);
        if (second != first) PUSH(selection->arena, requirement->calls, second);
    }
}

static int by_route(const void *first, const void *second, void *state) {
    const TestCall *calls = ((const Coverage *)state)->calls.items;
    NumberList left = calls[*(const int *)first].walk.route, right = calls[*(const int *)second].walk.route;
    for (int step = 0; step < left.count && step < right.count; step++)
        if (left.items[step] != right.items[step]) return left.items[step] - right.items[step];
    return left.count != right.count ? left.count - right.count : *(const int *)first - *(const int *)second;
}

void plan_cover(Arena *arena, const Coverage *coverage, Plan *plan) {
    Selection selection = {arena, coverage, plan, NEW_ARRAY(arena, int, fact_count(coverage->graph))};
    NumberList used = {0};
    for (int call = 0; call < coverage->given_count; call++) {
        PUSH(arena, used, call);
        count_call(&selection, call, 1);
    }
    credit(&selection, used, STANDING_COVERED);
    choose_calls(&selection, candidates_in_order(arena, coverage));
    drop_needless(&selection);
    if (plan->calls.count)
        qsort_r(plan->calls.items, (size_t)plan->calls.count, sizeof(int), by_route, (void *)coverage);
    FOR_EACH (call, plan->calls) PUSH(arena, used, call);
    credit(&selection, used, STANDING_MET);
    FOR_EACH (index, requirements_that(&selection, false)) {
        Requirement *requirement = &plan->requirements.items[index];
        bool is_proved =
            !requirement->is_partial && (coverage->is_exhaustive || !requirement->evidence.count);
        requirement->standing = is_proved ? STANDING_INFEASIBLE : STANDING_NOT_FOUND;
    }
}
