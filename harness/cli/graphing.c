/* `assay graph`. */
#include "harness/cli/cli.h"

#include "harness/graph/drawing.h"

static int command_graph(const Options *options) {
    Arena *arena = options->arena;
    Submission program =
        submission_at(options->paths[0], (ReadOptions){.arena = arena, .largest = LARGEST_SUBMISSION});
    FlowGraph graph = graph_of(arena, &program, options->grading.method, NULL);
    Page page = page_for(stderr, arena);
    write_problems(&page, &graph.failure);
    page_print(&page, stderr);
    if (graph.failure.status != STATUS_PASSED) return exit_status_for(graph.failure.status);
    if (own_option(options, "layout")) {
        Drawing drawing = lay_out_by_forces(arena, &graph, 1);
        add_svg(&page.text, &graph, &drawing, NULL, "");
        page_print(&page, stdout);
        return 0;
    }
    return fputs(graph_svg(arena, &graph, NULL), stdout) < 0;
}

const Command graph_command = {"graph",
                               "FILE",
                               "Draw a method's program graph and list its test paths",
                               "assay graph Zodiac.java",
                               "m",
                               1,
                               1,
                               command_graph,
                               (const OwnOption[]){{"layout", "NAME", "force"}, {0}}};
