/* The layered layout, by Graphviz's `dot`. It runs as a program of its own, since its library is large and
 * keeps global state. It is given only numbers and sizes, so it never sees a user's text or loads a font. */
#include "harness/judge/graph/drawing.h"

#include "grammar/support/text.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define PIXELS_AN_INCH 72.0
/* Graphviz makes a hidden node for each layer that an edge passes, and its time grows faster than their
 * number. The edges that would take it past MOST_PASSED are left out, and drawn directly. */
enum { MOST_PASSED = 2000, LARGEST_POLISHED = 150, MOST_SECONDS = 60 };

static int span_of(const FlowGraph *graph, const Edge *edge) {
    return abs(graph->vertices.items[edge->to].depth - graph->vertices.items[edge->from].depth);
}

static int longest_span(const FlowGraph *graph) {
    int longest = LAST(graph->vertices).depth;
    for (;; longest /= 2) {
        long passed = 0;
        FOR_EACH (edge, graph->edges)
            if (span_of(graph, &edge) <= longest) passed += span_of(graph, &edge) - 1;
        if (passed <= MOST_PASSED) return longest;
    }
}

/* A case's label needs room of its own, where a `T` or an `F` fits on its edge. */
static bool is_case(const FlowGraph *graph, const Edge *edge) {
    return edge->branch >= 0 && graph->vertices.items[edge->from].kind == VERTEX_SWITCH;
}

/* A heavy edge is kept short and straight. So a `return` stays by its condition, however far off the sink is.
 */
static int weight_of(const FlowGraph *graph, const Edge *edge) {
    if (edge->goes_back || edge->is_exception || edge->to == graph->vertices.count - 1) return 1;
    return edge->branch < 0 ? 3 : 2;
}

/* An edge's colour carries its number through Graphviz. One that goes back is given the other way round, so
 * that a loop's test stays above its body. */
static void describe_edge(Buffer *text, const FlowGraph *graph, int index, Box label) {
    const Edge *edge = &graph->edges.items[index];
    buffer_format(text, "%d->%d[color=\"#%06x\"", edge->goes_back ? edge->to : edge->from,
                  edge->goes_back ? edge->from : edge->to, (unsigned)index);
    if (edge->goes_back) buffer_add(text, ",dir=back");
    buffer_format(text, ",weight=%d", weight_of(graph, edge));
    if (is_case(graph, edge))
        buffer_format(
            text,
            ",label=<<table border=\"0\" cellspacing=\"0\" cellpadding=\"0\"><tr><td width=\"%.0f\" "
            "height=\"%.0f\"></td></tr></table>>",
            label.width, label.height);
    buffer_add(text, "]\n");
}

static Buffer describe_graph(Arena *arena, const FlowGraph *graph, const Drawing *drawing) {
    Buffer text = {.arena = arena};
    int longest = longest_span(graph), sink = graph->vertices.count - 1;
    buffer_format(&text, "digraph{nodesep=0.34;ranksep=0.54;%s node[shape=box,fixedsize=true,label=\"\"]\n",
                  sink > LARGEST_POLISHED ? "nslimit=2;mclimit=0.3;" : "");
    for (int index = 0; index <= sink; index++) {
        Box box = drawing->boxes[index];
        buffer_format(&text, "%d[width=%.3f,height=%.3f", index, box.width / PIXELS_AN_INCH,
                      box.height / PIXELS_AN_INCH);
        if (graph->vertices.items[index].branches.count) buffer_add(&text, ",shape=octagon");
        buffer_add(&text, index == 0 || index == sink ? ",shape=ellipse]\n" : "]\n");
    }
    buffer_format(&text, "{rank=sink;%d}\n", sink);
    for (int index = 0; index < graph->edges.count; index++)
        if (span_of(graph, &graph->edges.items[index]) <= longest)
            describe_edge(&text, graph, index, drawing->curves[index].label);
    buffer_add(&text, "}\n");
    return text;
}

/* Returns 0, or the number of the error. */
static int run_dot(int input, int output) {
    posix_spawn_file_actions_t actions;
    pid_t id = 0;
    int status = 0;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    int failure = posix_spawnp(&id, "dot", &actions, NULL, (char *[]){"dot", "-Tplain", NULL}, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure) return failure;
    prlimit(id, RLIMIT_CPU, &(struct rlimit){MOST_SECONDS, MOST_SECONDS}, NULL);
    while (waitpid(id, &status, 0) < 0 && errno == EINTR) continue;
    return 0;
}

/* NULL, with errno set, if it could not be run. Files in memory cannot fill up as pipes do. */
static char *ask_dot(Arena *arena, Buffer question) {
    int input = memfd_create("graph", MFD_CLOEXEC), output = memfd_create("layout", MFD_CLOEXEC);
    bool is_ready = output >= 0 && pwrite(input, question.bytes, question.size, 0) == (ssize_t)question.size;
    int failure = is_ready ? run_dot(input, output) : errno;
    struct stat file = {0};
    char *answer =
        !failure && fstat(output, &file) == 0 ? arena_allocate(arena, (size_t)file.st_size + 1) : NULL;
    if (answer && pread(output, answer, (size_t)file.st_size, 0) != file.st_size) *answer = '\0';
    close(input);
    close(output);
    errno = failure;
    return answer;
}

static Point read_point(char **text) {
    double x = strtod(*text, text);
    return (Point){x * PIXELS_AN_INCH, -strtod(*text, text) * PIXELS_AN_INCH};
}

/* `edge TAIL HEAD N X1 Y1 ... [LABEL X Y] STYLE COLOUR`, where the curve stops short of the arrowhead. */
static void read_edge(Arena *arena, const FlowGraph *graph, Drawing *drawing, char *rest) {
    const char *colour = strrchr(rest, '#');
    long index = colour ? strtol(colour + 1, NULL, 16) : -1, count = 0;
    for (int field = 0; field < 3; field++) count = strtol(rest, &rest, 10);
    if (index < 0 || index >= graph->edges.count || count < 4 || count > (long)strlen(rest)) return;
    Curve *curve = &drawing->curves[index];
    curve->points = (PointList){NEW_ARRAY(arena, Point, count), (int)count, (int)count};
    for (long point = 0; point < count; point++)
        curve->points.items[graph->edges.items[index].goes_back ? count - 1 - point : point] =
            read_point(&rest);
    Point end = LAST(curve->points), before = curve_point(curve, 1 - 0.01 / (double)count);
    curve->tip = between(end, before, -ARROW_LENGTH / fmax(distance(end, before), 1e-9));
    if (!(rest = strchr(rest, '>'))) return;
    rest += strcspn(rest, " ");
    curve->label.centre = read_point(&rest);
}

const char *lay_out_in_layers(Arena *arena, const FlowGraph *graph, Drawing *drawing) {
    *drawing = drawing_new(arena, graph);
    char *answer = ask_dot(arena, describe_graph(arena, graph, drawing));
    if (!answer) return arena_format(arena, "Graphviz's `dot` could not be started: %m");
    if (!strstr(answer, "\nstop")) return "Graphviz's `dot` gave no layout for this graph";
    for (char *line; (line = strsep(&answer, "\n"));) {
        if (starts_with(line, "edge ")) read_edge(arena, graph, drawing, line + strlen("edge "));
        if (!starts_with(line, "node ")) continue;
        long index = strtol(line + strlen("node "), &line, 10);
        if (index >= 0 && index < graph->vertices.count) drawing->boxes[index].centre = read_point(&line);
    }
    for (int index = 0; index < graph->edges.count; index++)
        if (!drawing->curves[index].points.count) route_directly(arena, graph, drawing, index);
    drawing_finish(graph, drawing);
    return NULL;
}
