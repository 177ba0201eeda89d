/* When two linked structures differ, a student needs to know where. This walks both together until it meets
 * parts that are not alike, and writes the path to them, such as `.next.next.value`. It goes breadth first,
 * so it finds the nearest difference, and a long list needs no stack. */
#include "harness/judge/grade/value.h"

enum { MOST_SPELT_REPEATS = 3 };

/* Two values that are reached by the same path: from `parent`, through a field or else an index. */
typedef struct {
    Value expected, found;
    int parent;
    Bytes field;
    uint32_t index;
} PairVisit;

typedef LIST(PairVisit) VisitList;

static bool have_same_parts(const Node *expected, const Node *found) {
    if (!expected || !found || expected->kind != found->kind || expected->count != found->count) return false;
    for (uint32_t index = 0; expected->kind == NODE_OBJECT && index < expected->count; index++)
        if (!bytes_equal(expected->field_names[index], found->field_names[index])) return false;
    return expected->kind == NODE_OBJECT || expected->kind == NODE_ARRAY || expected->kind == NODE_LIST;
}

static void add_parts(Arena *arena, VisitList *visits, int parent) {
    PairVisit whole = visits->items[parent];
    const Node *node = node_of(whole.expected);
    for (uint32_t index = 0; index < node->count; index++)
        PUSH(arena, *visits,
             ((PairVisit){element_of(whole.expected, index), element_of(whole.found, index), parent,
                          node->kind == NODE_OBJECT ? node->field_names[index] : (Bytes){0}, index}));
}

/* As `.next (× 500).value`. It is built from its end, and its start is left out once it is too long. */
static const char *render_path(Arena *arena, VisitList visits, int last) {
    const char *path = "";
    while (last > 0 && strlen(path) < LONGEST_RENDERING) {
        PairVisit visit = visits.items[last];
        int repeats = 0, before = last;
        for (; before > 0 && visit.field.size && bytes_equal(visits.items[before].field, visit.field);
             before = visits.items[before].parent)
            repeats++;
        if (repeats > MOST_SPELT_REPEATS)
            path = arena_format(arena, ".%.*s (× %d)%s", (int)visit.field.size, visit.field.bytes, repeats,
                                path);
        else if (repeats)
            path = arena_format(arena, ".%.*s%s", (int)visit.field.size, visit.field.bytes, path);
        else
            path = arena_format(arena, "[%u]%s", visit.index, path);
        last = repeats > MOST_SPELT_REPEATS ? before : visit.parent;
    }
    return last > 0 ? arena_format(arena, "...%s", path) : path;
}

const char *narrow_to_difference(const Comparer *comparer, Value *expected, Value *found) {
    Arena *arena = comparer->arena;
    Comparer aside = *comparer;
    bool *is_visited = NEW_ARRAY(arena, bool, expected->graph->node_count);
    VisitList visits = {0};
    PUSH(arena, visits, ((PairVisit){.expected = *expected, .found = *found}));
    for (int index = 0; index < visits.count; index++) {
        PairVisit visit = visits.items[index];
        if (have_same_parts(node_of(visit.expected), node_of(visit.found))) {
            if (!is_visited[visit.expected.cell.node]) add_parts(arena, &visits, index);
            is_visited[visit.expected.cell.node] = true;
        } else if (compare_values(&aside, visit.expected, visit.found) == LIKENESS_DIFFERENT) {
            *expected = visit.expected;
            *found = visit.found;
            return render_path(arena, visits, index);
        }
    }
    return "";
}
