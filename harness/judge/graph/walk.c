/* This replays a call's recorded path on the graph, to find how often it took each edge and which vertices,
 * branches and evaluations it covered. Each waypoint has its call depth, so a stack keeps recursive calls
 * apart. The path came from a sandboxed child, so any of its numbers may be wrong, and a site that is out of
 * range is passed over. */
#include "harness/judge/graph/graph.h"

/* Where one call of the method stands. `branch` is the one that it has taken out of `vertex`, or -1. */
typedef struct {
    int depth, vertex, branch;
} Activation;

/* A decision that has been started but has no outcome yet. */
typedef struct {
    int depth, decision, number;
} OpenDecision;

typedef struct {
    Arena *arena;
    const FlowGraph *graph;
    Walk walk;
    bool *is_known;
    LIST(Activation) calls;
    LIST(OpenDecision) open;
} Walker;

static void learn(Walker *walker, int fact) {
    if (!walker->is_known[fact]) PUSH(walker->arena, walker->walk.facts, fact);
    walker->is_known[fact] = true;
}

static void evaluate(Walker *walker, int depth, const Branch *branch) {
    const Decision *decision = &walker->graph->decisions.items[branch->decision];
    if (branch->vertex == decision->vertices.items[0])
        PUSH(walker->arena, walker->open, ((OpenDecision){depth, branch->decision, 0}));
    /* An exception may have left others open since. */
    while (walker->open.count &&
           (LAST(walker->open).depth != depth || LAST(walker->open).decision != branch->decision))
        walker->open.count--;
    if (!walker->open.count) return;
    int *number = &LAST(walker->open).number;
    if (*number < decision->evaluation_count) *number += branch->increment;
    if (branch->next >= 0) return;
    if (*number < decision->evaluation_count)
        learn(walker, evaluation_fact(walker->graph, decision->first_evaluation + *number));
    walker->open.count--;
}

static void take_branch(Walker *walker, Activation *call, int index) {
    const Branch *branch = &walker->graph->branches.items[index];
    call->branch = index;
    learn(walker, branch_fact(walker->graph, index));
    evaluate(walker, call->depth, branch);
}

/* -1 for an exception that the graph does not show. One may share the plain edge to a `finally`. */
static int edge_towards(const FlowGraph *graph, const Activation *call, int to) {
    int found = -1;
    FOR_EACH (index, graph->vertices.items[call->vertex].edges) {
        const Edge *edge = &graph->edges.items[index];
        if (edge->to != to) continue;
        if (edge->branch == call->branch) return index;
        if (edge->is_exception) found = index;
    }
    return found;
}

static void move_to(Walker *walker, Activation *call, int vertex) {
    Walk *walk = &walker->walk;
    int edge = edge_towards(walker->graph, call, vertex);
    if (edge >= 0) walk->edge_counts[edge]++;
    int reached = walk->route.count ? walker->graph->edges.items[LAST(walk->route)].to : 0;
    if (walker->calls.count == 1 && edge >= 0 && reached == call->vertex) {
        PUSH(walker->arena, walk->route, edge);
        walk->is_complete = vertex == walker->graph->vertices.count - 1;
    }
    *call = (Activation){call->depth, vertex, -1};
}

static void pass(Walker *walker, Waypoint waypoint) {
    Landmark landmark = walker->graph->landmarks[waypoint.site];
    bool enters = landmark.vertex == 0;
    while (walker->calls.count && (LAST(walker->calls).depth > waypoint.depth ||
                                   (enters && LAST(walker->calls).depth == waypoint.depth)))
        walker->calls.count--;
    if (enters) PUSH(walker->arena, walker->calls, ((Activation){waypoint.depth, 0, -1}));
    if (!walker->calls.count) return;
    Activation *call = &LAST(walker->calls);
    if (landmark.branch >= 0) take_branch(walker, call, landmark.branch);
    if (landmark.starts && !enters) move_to(walker, call, landmark.vertex);
    if (landmark.ends) learn(walker, landmark.vertex);
}

Walk graph_walk(Arena *arena, const FlowGraph *graph, Path path) {
    Walker walker = {.arena = arena,
                     .graph = graph,
                     .walk = {.edge_counts = NEW_ARRAY(arena, long, graph->edges.count),
                              .is_cut_short = path.count >= LONGEST_PATH},
                     .is_known = NEW_ARRAY(arena, bool, fact_count(graph))};
    for (int place = 0; place < path.count; place++) {
        int site = path.items[place].site;
        if (site <= 0 || site >= graph->flow.marks.count) continue;
        pass(&walker, path.items[place]);
        MarkKind kind = graph->flow.marks.items[site].kind;
        if (kind == MARK_WAY || kind == MARK_CASE) walker.walk.last_choice = place;
    }
    return walker.walk;
}
