/* Whether the order of a collection counts depends on its declared type: a `SortedSet` promises one, and a
 * `Set` does not. A value's graph has no declared types, so the worker sends each as a short text of letters.
 * This walks the reference's values along those texts, and marks each collection for the comparison. */
#include "harness/judge/grade/value.h"

const View *find_view(const SuitePlan *suite, Bytes owner, Bytes name, bool is_field) {
    for (int index = 0; index < suite->views.count; index++) {
        const View *view = &suite->views.items[index];
        if (view->is_field == is_field && bytes_equal(name, bytes_of(view->name)) &&
            bytes_equal(owner, bytes_of(view->owner)))
            return view;
    }
    return NULL;
}

static int part_count(char letter) {
    return letter == ORDERING_NONE || !letter                      ? 0
           : letter == ORDERING_MAP || letter == ORDERING_KEPT_MAP ? 2
                                                                   : 1;
}

static Ordering after_ordering(Ordering ordering) {
    for (int left = 1; left && *ordering; ordering++) left += part_count(*ordering) - 1;
    return ordering;
}

/* The recursion is as deep as the declared type, not as the value. */
static void mark(const Graph *graph, Cell cell, Ordering ordering) {
    if (!ordering || !part_count(*ordering) || cell.tag != CELL_NODE) return;
    Node *node = &graph->nodes[cell.node];
    if (node->ordering || !node->cells || node->kind == NODE_OBJECT) return;
    node->ordering = *ordering;
    Ordering parts[] = {ordering + 1,
                        part_count(*ordering) == 2 ? after_ordering(ordering + 1) : ordering + 1};
    for (uint32_t index = 0; index < node->count; index++) mark(graph, node->cells[index], parts[index % 2]);
}

static void mark_members(const Graph *graph, const Node *object, const View *view) {
    if (!bytes_equal(object->name, bytes_of(view->owner))) return;
    for (uint32_t index = 0; index < object->count && view->is_field; index++)
        if (bytes_equal(object->field_names[index], bytes_of(view->name)))
            mark(graph, object->cells[index], view->ordering);
    for (uint32_t index = 0; index < object->answer_count && !view->is_field; index++)
        if (bytes_equal(object->answers[index].name, bytes_of(view->name)))
            mark(graph, object->answers[index].cell, view->ordering);
}

void mark_orderings(const SuitePlan *suite, const Graph *graph, const Ordering *roots) {
    for (uint32_t index = 0; index < graph->root_count; index++)
        mark(graph, graph->roots[index], roots[index]);
    FOR_EACH (view, suite->views)
        for (uint32_t index = 0; index < graph->node_count && view.ordering; index++)
            if (graph->nodes[index].kind == NODE_OBJECT) mark_members(graph, &graph->nodes[index], &view);
}
