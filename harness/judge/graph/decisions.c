/* The graph has a vertex for each simple condition, and this gathers those into decisions, such as the whole
 * of `a && b`. It then lists each decision's evaluations, which are the sequences of branches that short
 * circuits allow. They are numbered so that adding up a number for each branch taken tells which evaluation a
 * run went through. */
#include "harness/judge/graph/graph.h"

static Branch *branch_of(const FlowGraph *graph, int vertex, int place) {
    return &graph->branches.items[graph->vertices.items[vertex].branches.items[place]];
}

/* A condition's branch leads straight to an outcome, or to the start of a later condition. */
static void follow_way(FlowGraph *graph, int way) {
    const FlowMark *marks = graph->flow.marks.items;
    Branch *branch = &graph->branches.items[graph->landmarks[way].branch];
    if (!marks[way].next.count) return;
    int next = marks[way].next.items[0];
    if (marks[next].kind == MARK_OUTCOME) {
        branch->outcome = marks[next].outcome;
        return;
    }
    FOR_EACH (vertex, graph->decisions.items[branch->decision].vertices)
        if (span_lies_within(marks[next].span, graph->vertices.items[vertex].captions.items[0].span))
            branch->next = vertex;
}

static void add_decision(Arena *arena, FlowGraph *graph, Caption caption, const int *vertices, int count) {
    Decision decision = {.caption = caption};
    for (int index = 0; index < count; index++) {
        PUSH(arena, decision.vertices, vertices[index]);
        FOR_EACH (branch, graph->vertices.items[vertices[index]].branches)
            graph->branches.items[branch].decision = graph->decisions.count;
    }
    if (count) PUSH(arena, graph->decisions, decision);
}

/* A switch, or the test of a for-each, is a decision of its own. */
static void add_lone_decision(Arena *arena, FlowGraph *graph, int index) {
    const Vertex *vertex = &graph->vertices.items[index];
    add_decision(arena, graph, vertex->captions.items[0], &index, 1);
    for (int place = 0; place < vertex->branches.count; place++)
        branch_of(graph, index, place)->outcome = place;
}

/* A decision's outcomes are marked after all its conditions, and after those of any decision inside it. */
static void gather_conditions(Arena *arena, FlowGraph *graph) {
    NumberList waiting = {0};
    for (int index = 0; index < graph->flow.marks.count; index++) {
        const FlowMark *mark = &graph->flow.marks.items[index];
        int vertex = graph->landmarks[index].vertex, first = waiting.count;
        if (vertex >= 0 && mark->kind == MARK_CONDITION) PUSH(arena, waiting, vertex);
        if (vertex >= 0 && (mark->kind == MARK_EACH || mark->kind == MARK_SWITCH))
            add_lone_decision(arena, graph, vertex);
        if (mark->kind != MARK_OUTCOME || !first) continue;
        while (first &&
               span_lies_within(graph->vertices.items[waiting.items[first - 1]].captions.items[0].span,
                                mark->span))
            first--;
        add_decision(arena, graph, caption_at(arena, graph, mark->span, NULL), waiting.items + first,
                     waiting.count - first);
        waiting.count = first;
    }
}

/* A decision stands for its statement, unless it lies inside code that is marked again after it. */
static void find_statement_heads(Arena *arena, FlowGraph *graph) {
    SpanList open = {0};
    for (int index = 0; index < graph->flow.marks.count; index++) {
        const FlowMark *mark = &graph->flow.marks.items[index];
        int number = graph->landmarks[index].vertex;
        if (mark->kind == MARK_START) PUSH(arena, open, mark->span);
        if (number < 0) continue;
        while (open.count &&
               (!span_lies_within(mark->span, LAST(open)) || span_lies_within(LAST(open), mark->span)))
            open.count--;
        Vertex *vertex = &graph->vertices.items[number];
        if (vertex->branches.count && !open.count)
            vertex->is_statement =
                graph->decisions.items[branch_of(graph, number, 0)->decision].vertices.items[0] == number;
    }
}

/* Ball and Larus's numbering of paths. `totals` holds the number of evaluations from each vertex on. */
static void number_evaluations(const FlowGraph *graph, Decision *decision, int *totals) {
    for (int index = decision->vertices.count - 1; index >= 0; index--) {
        int vertex = decision->vertices.items[index], total = 0;
        FOR_EACH (each, graph->vertices.items[vertex].branches) {
            Branch *branch = &graph->branches.items[each];
            branch->increment = total;
            total += branch->next >= 0 ? totals[branch->next] : branch->outcome >= 0;
        }
        bool is_bounded = decision->vertices.count > 1 && total > MOST_EVALUATIONS;
        decision->is_cut_short |= is_bounded;
        decision->evaluation_count = totals[vertex] = is_bounded ? MOST_EVALUATIONS : total;
    }
}

static NumberList evaluation_numbered(Arena *arena, const FlowGraph *graph, int vertex, int number) {
    NumberList taken = {0};
    while (vertex >= 0) {
        int place = graph->vertices.items[vertex].branches.count - 1;
        const Branch *branch = branch_of(graph, vertex, place);
        while (branch->increment > number || (branch->next < 0 && branch->outcome < 0))
            branch = branch_of(graph, vertex, --place);
        PUSH(arena, taken, (int)(branch - graph->branches.items));
        number -= branch->increment;
        vertex = branch->next;
    }
    return taken;
}

void find_decisions(Arena *arena, FlowGraph *graph) {
    int *totals = NEW_ARRAY(arena, int, graph->vertices.count);
    gather_conditions(arena, graph);
    find_statement_heads(arena, graph);
    for (int mark = 0; mark < graph->flow.marks.count; mark++) {
        int branch = graph->landmarks[mark].branch;
        if (branch >= 0 && graph->branches.items[branch].outcome < 0) follow_way(graph, mark);
    }
    for (int index = 0; index < graph->decisions.count; index++) {
        Decision *decision = &graph->decisions.items[index];
        number_evaluations(graph, decision, totals);
        decision->first_evaluation = graph->evaluations.count;
        for (int number = 0; number < decision->evaluation_count; number++)
            PUSH(arena, graph->evaluations,
                 evaluation_numbered(arena, graph, decision->vertices.items[0], number));
    }
}
