/* This runs the tests that a student lays over a graph. They are put in a comment before the method and
 * loaded as a suite, so their `@Expect`s are judged exactly as a reference's are. The explorer then runs the
 * same calls to record their paths. */
#include "harness/judge/graph/coverage.h"

#include "harness/judge/explore/grading.h"

typedef struct {
    Submission reference;
    /* Where each test's text starts in the method's file, and then where the last one ends. */
    NumberList starts;
} Annotated;

static void add_annotation(Buffer *text, const char *name, const char *inside) {
    buffer_format(text, "\n// @%s(", name);
    for (; *inside; inside++) {
        buffer_add_char(text, *inside);
        if (*inside == '\n') buffer_add(text, "//");
    }
    buffer_add(text, ")\n");
}

static Annotated annotate(Arena *arena, const Submission *program, const FlowGraph *graph) {
    Annotated annotated = {.reference = {.name = program->name}};
    Buffer text = {.arena = arena};
    int start = graph->flow.origin.span.start;
    buffer_add_bytes(&text, graph->source->text, (size_t)start);
    FOR_EACH (test, graph->flow.tests) {
        PUSH(arena, annotated.starts, (int)text.size);
        add_annotation(&text, "Test", test.arguments);
        if (test.expected) add_annotation(&text, "Expect", test.expected);
    }
    PUSH(arena, annotated.starts, (int)text.size);
    buffer_add_bytes(&text, graph->source->text + start, (size_t)(graph->source->size - start));
    FOR_EACH (file, program->files) PUSH(arena, annotated.reference.files, file);
    annotated.reference.files.items[graph->flow.origin.file].text = (Bytes){buffer_text(&text), text.size};
    return annotated;
}

/* The test that a problem is about, or -1. */
static int test_at(const Annotated *annotated, const FlowGraph *graph, Location location) {
    int test = annotated->starts.count - 1;
    if (!location.file || strcmp(location.file, graph->source->name) != 0) return -1;
    while (test >= 0 && annotated->starts.items[test] > location.span.start) test--;
    return test < graph->flow.tests.count ? test : -1;
}

/* Notes each wrong expectation in its call. Any other problem is reported at its test, and ends the job. */
static Report judge_expectations(Arena *arena, const Question *question, const Source *tests,
                                 Coverage *coverage) {
    const FlowGraph *graph = coverage->graph;
    Annotated annotated = annotate(arena, question->secret, graph);
    Process worker = {0};
    Report loading, failure = {0};
    suite_load(arena, &worker, &annotated.reference, question->method, &loading);
    process_stop(&worker);
    for (int index = 0, next_flaw = 0; index < loading.problems.count; index++) {
        Problem problem = loading.problems.items[index];
        bool is_flaw = next_flaw < loading.flaws.count && loading.flaws.items[next_flaw].problem == index;
        Flaw flaw = is_flaw ? loading.flaws.items[next_flaw++] : (Flaw){0};
        int test = test_at(&annotated, graph, problem.location);
        if (flaw.miss && test >= 0) coverage->calls.items[test].mistake = flaw.miss;
        if (flaw.miss) continue;
        if (test >= 0) problem.location = location_in_source(tests, graph->flow.tests.items[test].span);
        if (test >= 0 && flaw.ending) problem.message = arena_format(arena, "this call %s", flaw.ending);
        failure.status = loading.status;
        PUSH(arena, failure.problems, problem);
    }
    return failure;
}

Report run_given_tests(Arena *arena, Helpers *helpers, Question question, const SourceFile *tests,
                       Coverage *coverage) {
    const Source *source = source_new(arena, tests->name, tests->text.bytes, (int)tests->text.size);
    FOR_EACH (test, coverage->graph->flow.tests) {
        PUSH(arena, question.given, test.arguments);
        PUSH(arena, coverage->calls, ((TestCall){.line = source_place(source, test.span.start).line}));
    }
    Report failure = judge_expectations(arena, &question, source, coverage);
    if (failure.status != STATUS_PASSED) return failure;
    question.skips_search = true;
    coverage->exploration = explore(helpers, arena, &question);
    FOR_EACH (row, coverage->exploration.rows) {
        TestCall *call = &coverage->calls.items[coverage->given_count++];
        call->row = row;
        call->walk = graph_walk(arena, coverage->graph, row.secret.path);
    }
    return coverage->exploration.failure;
}
