/* A child's record is untrusted: whatever its bytes, the judge refuses it or reads it safely. */
#include "harness/judge/grade/run.h"
#include "tests/unit/graphs.h"
#include "tests/unit/unit.h"

#include <stdlib.h>

enum { TEST_COUNT = 3, ROUNDS = 5000 };

static Buffer sample_graph(Arena *arena) {
    const int32_t elements[] = {7, -8};
    Buffer graph = graph_begin(arena, 3);
    graph_add_node(&graph, NODE_LIST, "", 3);
    graph_add_cell(&graph, node_cell(1));
    graph_add_cell(&graph, node_cell(2));
    graph_add_cell(&graph, int_cell(9));
    graph_add_node(&graph, NODE_PRIMITIVE_ARRAY, "I", 2);
    buffer_add_bytes(&graph, elements, sizeof elements);
    graph_add_node(&graph, NODE_STRING, "C", 2);
    buffer_add_bytes(&graph, u"hi", 2 * sizeof(uint16_t));
    return graph;
}

TEST(a_graph_is_read_only_when_whole) {
    Buffer bytes = sample_graph(fixture->arena);
    for (size_t size = 0; size < bytes.size; size++)
        CU_ASSERT_PTR_NULL(graph_read(fixture->arena, (Bytes){bytes.bytes, size}));
    const Graph *graph = graph_read(fixture->arena, (Bytes){bytes.bytes, bytes.size});
    CU_ASSERT_STRING_EQUAL(graph ? render_roots(fixture->arena, graph) : "", "[[7, -8], \"hi\", 9]");
}

static bool has_sound_links(const Graph *graph) {
    for (uint32_t node = 0; node < graph->node_count; node++) {
        for (uint32_t index = 0; index < graph->nodes[node].count; index++) {
            Cell cell = element_of((Value){graph, node_cell(node)}, index).cell;
            if (cell.tag == CELL_NODE && cell.node >= graph->node_count) return false;
        }
    }
    return true;
}

TEST(a_damaged_graph_is_refused_or_can_be_walked) {
    Buffer bytes = sample_graph(fixture->arena);
    int refused = 0;
    for (int round = 0; round < ROUNDS; round++) {
        char *damaged = random_damage(fixture, bytes.bytes, bytes.size);
        const Graph *graph = graph_read(fixture->arena, (Bytes){damaged, bytes.size});
        if (graph)
            CU_ASSERT(has_sound_links(graph) &&
                      strlen(render_roots(fixture->arena, graph)) < 2UL * LONGEST_RENDERING);
        refused += !graph;
        free(damaged);
    }
    CU_ASSERT(refused > 0 && refused < ROUNDS);
}

static void add_section(Buffer *record, SectionKind kind, const void *bytes, size_t size) {
    SectionHeader header = {kind, (uint32_t)size};
    buffer_add_bytes(record, &header, sizeof header);
    buffer_add_bytes(record, bytes, size);
}

static Buffer sample_record(Arena *arena) {
    Buffer record = {.arena = arena};
    for (int test = 0; test < TEST_COUNT; test++) {
        TestEnd end = {.test = test, .steps = 100 + test};
        add_section(&record, SECTION_OUTPUT, "text", strlen("text"));
        add_section(&record, SECTION_END, &end, sizeof end);
    }
    return record;
}

static Run opened(Arena *arena, const char *bytes, size_t size) {
    Outcome outcome = {.record = {bytes, size}};
    for (int test = 0; test < TEST_COUNT; test++) PUSH(arena, outcome.bindings, (Binding){0});
    Run run;
    run_open(&run, arena, (SourceFileList){0}, outcome, TEST_COUNT);
    return run;
}

TEST(a_record_is_read_only_when_whole) {
    Buffer record = sample_record(fixture->arena);
    for (size_t size = 0; size < record.size; size++)
        CU_ASSERT(opened(fixture->arena, record.bytes, size).is_damaged);
    Run run = opened(fixture->arena, record.bytes, record.size);
    CU_ASSERT_FALSE(run.is_damaged);
    CU_ASSERT_EQUAL(run.observations[2].end.steps, 102);
    CU_ASSERT(bytes_equal(run.observations[2].sections[SECTION_OUTPUT], bytes_of("text")));
}

static bool is_sound(const Observation *observation, const char *record_end) {
    for (int kind = 0; kind < SECTION_KIND_COUNT; kind++) {
        Bytes section = observation->sections[kind];
        if (section.bytes && section.bytes + section.size > record_end) return false;
    }
    return observation->is_present && observation->end.steps >= 0 &&
           (unsigned)observation->end.ending < ENDING_COUNT;
}

TEST(a_damaged_record_is_marked_or_has_a_sound_end_for_every_test) {
    Buffer record = sample_record(fixture->arena);
    for (int round = 0; round < ROUNDS; round++) {
        char *damaged = random_damage(fixture, record.bytes, record.size);
        Run run = opened(fixture->arena, damaged, record.size);
        for (int test = 0; test < TEST_COUNT && !run.is_damaged; test++)
            CU_ASSERT(is_sound(&run.observations[test], damaged + record.size));
        free(damaged);
    }
}

TEST(a_record_with_more_steps_than_can_be_taken_is_damaged) {
    for (long excess = 0; excess < 2; excess++) {
        Buffer record = sample_record(fixture->arena);
        add_section(&record, SECTION_END, &(TestEnd){.steps = LARGEST_COUNT + excess}, sizeof(TestEnd));
        CU_ASSERT_EQUAL(opened(fixture->arena, record.bytes, record.size).is_damaged, excess);
    }
}
