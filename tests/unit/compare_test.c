#include "tests/unit/graphs.h"
#include "tests/unit/unit.h"

enum { MEMBER_COUNT = 40 };

static Likeness compare_graphs(Fixture *fixture, Buffer expected, Buffer found) {
    const Graph *first = graph_read(fixture->arena, (Bytes){expected.bytes, expected.size});
    const Graph *second = graph_read(fixture->arena, (Bytes){found.bytes, found.size});
    Comparer comparer = {.arena = fixture->arena, .suite = NEW(fixture->arena, SuitePlan)};
    return first && second ? compare_values(&comparer, root_of(first, 0), root_of(second, 0))
                           : LIKENESS_UNKNOWN;
}

static Buffer collection(Fixture *fixture, NodeKind kind, const int *members) {
    Buffer graph = graph_begin(fixture->arena, 1);
    graph_add_node(&graph, kind, "", MEMBER_COUNT);
    for (int index = 0; index < MEMBER_COUNT; index++) graph_add_cell(&graph, int_cell(members[index]));
    return graph;
}

static Likeness compare_as(Fixture *fixture, NodeKind kind, const int *expected, const int *found) {
    return compare_graphs(fixture, collection(fixture, kind, expected), collection(fixture, kind, found));
}

TEST(order_matters_in_a_list_and_only_content_in_a_set) {
    for (int round = 0; round < 100; round++) {
        int members[MEMBER_COUNT], turned[MEMBER_COUNT], turn = 1 + random_below(fixture, MEMBER_COUNT - 1);
        for (int index = 0; index < MEMBER_COUNT; index++)
            turned[(index + turn) % MEMBER_COUNT] = members[index] =
                random_below(fixture, 1000) * MEMBER_COUNT + index;
        CU_ASSERT_EQUAL(compare_as(fixture, NODE_LIST, members, members), LIKENESS_SAME);
        CU_ASSERT_EQUAL(compare_as(fixture, NODE_LIST, members, turned), LIKENESS_DIFFERENT);
        CU_ASSERT_EQUAL(compare_as(fixture, NODE_SET, members, turned), LIKENESS_SAME);
        turned[0] = turned[1];
        CU_ASSERT_EQUAL(compare_as(fixture, NODE_SET, members, turned), LIKENESS_DIFFERENT);
    }
}

static Buffer ring(Fixture *fixture, uint32_t length, int last_value) {
    Buffer graph = graph_begin(fixture->arena, length);
    for (uint32_t next = 1; next <= length; next++) {
        graph_add_node(&graph, NODE_LIST, "", 2);
        graph_add_cell(&graph, int_cell(next == length ? last_value : 0));
        graph_add_cell(&graph, node_cell(next % length));
    }
    return graph;
}

TEST(cycles_are_the_same_when_no_walk_tells_them_apart) {
    CU_ASSERT_EQUAL(compare_graphs(fixture, ring(fixture, 3, 0), ring(fixture, 5, 0)), LIKENESS_SAME);
    CU_ASSERT_EQUAL(compare_graphs(fixture, ring(fixture, 3, 1), ring(fixture, 5, 1)), LIKENESS_DIFFERENT);
    CU_ASSERT_EQUAL(compare_graphs(fixture, ring(fixture, 1, 0), ring(fixture, 100000, 1)),
                    LIKENESS_DIFFERENT);
}
