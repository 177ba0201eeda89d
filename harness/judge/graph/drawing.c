/* Both layouts use the sizes and the geometry here. Text has a font of fixed width, so a box's size follows
 * from counting columns. An edge that a layout has not routed is drawn as one curve, bent a little more each
 * time until it passes clear of the other vertices, and its label goes at the first free place along it. */
#include "harness/judge/graph/drawing.h"

#include "harness/judge/report/quoting.h"

#include <stdio.h>
#include <utf8proc.h>

enum { LABEL_HEIGHT = 14, SAMPLES = 16, MOST_BENDS = 12, BEND = 26, LOOP_SIZE = 44, LARGEST_TIDIED = 400 };

int row_count(const Vertex *vertex) {
    return !vertex->captions.count              ? 1
           : vertex->captions.count < MOST_ROWS ? vertex->captions.count
                                                : MOST_ROWS;
}

Caption row_of(Arena *arena, const Vertex *vertex, int row) {
    int left_out = vertex->captions.count - MOST_ROWS + 1;
    if (!vertex->captions.count) return (Caption){.text = vertex->kind == VERTEX_SOURCE ? "source" : "sink"};
    if (left_out > 1 && row == MOST_ROWS - 2)
        return (Caption){.text = arena_format(arena, "(%d more)", left_out)};
    Caption caption = row == MOST_ROWS - 1 ? LAST(vertex->captions) : vertex->captions.items[row];
    caption.text = plain_line(arena, caption.text, SIZE_MAX);
    return caption;
}

double number_width(int number) { return 9 + SMALL_CHARACTER_WIDTH * snprintf(NULL, 0, "%d", number); }

const char *edge_label(const FlowGraph *graph, const Edge *edge) {
    if (edge->branch < 0) return "";
    const Vertex *vertex = &graph->vertices.items[edge->from];
    if (vertex->kind == VERTEX_SWITCH) return graph->branches.items[edge->branch].label;
    return edge->branch == vertex->branches.items[0] ? "T" : "F";
}

static double text_width(const char *plain) {
    int columns = 0;
    for (utf8proc_int32_t point = 0; *plain; columns += utf8proc_charwidth(point)) {
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)plain, -1, &point);
        plain += size > 0 ? size : 1;
    }
    return columns * CHARACTER_WIDTH;
}

static Box box_of(Arena *arena, const Vertex *vertex, int number) {
    Box box = {.height = row_count(vertex) * ROW_HEIGHT + 12};
    for (int row = 0; row < row_count(vertex); row++) {
        Caption caption = row_of(arena, vertex, row);
        int line_size = caption.line ? snprintf(NULL, 0, " L%d", caption.line) : 0;
        box.width = fmax(box.width, text_width(caption.text) + line_size * SMALL_CHARACTER_WIDTH);
    }
    box.width += number_width(number) + 3 * PADDING + (vertex->kind == VERTEX_STATEMENTS ? 2 : POINTED_END);
    return box;
}

Drawing drawing_new(Arena *arena, const FlowGraph *graph) {
    Drawing drawing = {.boxes = NEW_ARRAY(arena, Box, graph->vertices.count),
                       .curves = NEW_ARRAY(arena, Curve, graph->edges.count)};
    for (int index = 0; index < graph->vertices.count; index++)
        drawing.boxes[index] = box_of(arena, &graph->vertices.items[index], index);
    for (int index = 0; index < graph->edges.count; index++) {
        double width = text_width(plain_line(arena, edge_label(graph, &graph->edges.items[index]), SIZE_MAX));
        if (width) drawing.curves[index].label = (Box){.width = width + 8, .height = LABEL_HEIGHT};
    }
    return drawing;
}

bool boxes_overlap(Box first, Box second, double gap) {
    return fabs(first.centre.x - second.centre.x) < (first.width + second.width) / 2 + gap &&
           fabs(first.centre.y - second.centre.y) < (first.height + second.height) / 2 + gap;
}

bool covers_vertex(const FlowGraph *graph, const Drawing *drawing, Box box, double gap) {
    for (int vertex = 0; vertex < graph->vertices.count; vertex++)
        if (boxes_overlap(box, drawing->boxes[vertex], gap)) return true;
    return false;
}

Point curve_point(const Curve *curve, double share) {
    int segments = curve->points.count / 3, segment = (int)fmin(share * segments, segments - 1);
    const Point *points = curve->points.items + 3L * segment;
    double along = share * segments - segment;
    Point middle = between(points[1], points[2], along);
    return between(between(between(points[0], points[1], along), middle, along),
                   between(middle, between(points[2], points[3], along), along), along);
}

/* Where a line from the centre towards `target` leaves the box, less the corners that a shape may lack. */
static Point border_point(Box box, Point target) {
    double across = fabs(target.x - box.centre.x), down = fabs(target.y - box.centre.y);
    double share = fmax(fmax(across / (box.width / 2), down / (box.height / 2)),
                        (across + down / 2) / (box.width / 2 + 2));
    return share > 1 ? between(box.centre, target, 1 / share) : target;
}

static void set_curve(Curve *curve, Point start, Point first, Point second, Point tip) {
    Point *points = curve->points.items;
    curve->tip = tip;
    points[0] = start;
    points[1] = first;
    points[2] = second;
    points[3] = between(tip, second, fmin(1, ARROW_LENGTH / fmax(1, distance(tip, second))));
}

static void bend_curve(Curve *curve, Box from, Box to, double bend) {
    Point middle = between(from.centre, to.centre, 0.5);
    double scale = bend / fmax(1, distance(from.centre, to.centre));
    Point control = {middle.x + (to.centre.y - from.centre.y) * scale,
                     middle.y - (to.centre.x - from.centre.x) * scale};
    Point start = border_point(from, bend ? control : to.centre),
          tip = border_point(to, bend ? control : from.centre);
    if (!bend) control = between(start, tip, 0.5);
    set_curve(curve, start, between(start, control, 2.0 / 3), between(tip, control, 2.0 / 3), tip);
}

static int vertices_passed(const FlowGraph *graph, const Drawing *drawing, int index) {
    const Edge *edge = &graph->edges.items[index];
    const Curve *curve = &drawing->curves[index];
    int count = 0, samples = SAMPLES + (int)(distance(curve->points.items[0], curve->tip) / ROW_HEIGHT);
    for (int sample = 1; sample < samples; sample++) {
        Box spot = {.centre = curve_point(curve, (double)sample / samples)};
        for (int vertex = 0; vertex < graph->vertices.count; vertex++)
            count +=
                vertex != edge->from && vertex != edge->to && boxes_overlap(spot, drawing->boxes[vertex], 8);
    }
    return count;
}

/* Edges between the same two vertices bend to opposite sides. Returns 0 for one that has no such twin. */
static double least_bend(const FlowGraph *graph, int index) {
    const Edge *edge = &graph->edges.items[index];
    int twins = 0, place = 0;
    FOR_EACH (other, graph->vertices.items[edge->to].edges)
        if (graph->edges.items[other].to == edge->from) return BEND;
    FOR_EACH (other, graph->vertices.items[edge->from].edges) {
        if (other == index) place = twins;
        twins += graph->edges.items[other].to == edge->to;
    }
    return BEND * (2 * place + 1 - twins);
}

/* The label goes on the edge, at the first place from its start where it covers no vertex or earlier label.
 */
static void place_label(const FlowGraph *graph, Drawing *drawing, int index) {
    Curve *curve = &drawing->curves[index];
    double step = fmin(1.0 / SAMPLES, PADDING / fmax(1, distance(curve->points.items[0], curve->tip)));
    for (int sample = 2; sample < SAMPLES; sample++) {
        curve->label.centre = curve_point(curve, sample * step);
        bool is_free = !covers_vertex(graph, drawing, curve->label, 5);
        for (int other = 0; other < index; other++)
            is_free &= !drawing->curves[other].label.width ||
                       !boxes_overlap(curve->label, drawing->curves[other].label, 1);
        if (is_free) return;
    }
    curve->label.centre = curve_point(curve, step * SAMPLES / 2);
}

static void bend_clear(const FlowGraph *graph, Drawing *drawing, int index) {
    const Edge *edge = &graph->edges.items[index];
    Box from = drawing->boxes[edge->from], to = drawing->boxes[edge->to];
    double least = least_bend(graph, index), best = least;
    double step = fmax(BEND / 2.0, distance(from.centre, to.centre) * 0.7 / MOST_BENDS);
    int fewest = INT32_MAX;
    for (int turn = 1; turn <= 2 * MOST_BENDS && fewest && graph->vertices.count <= LARGEST_TIDIED; turn++) {
        int size = turn / 2;
        double bend = least + size * (turn % 2 ? step : -step);
        if (least && bend / least < 1) continue;
        bend_curve(&drawing->curves[index], from, to, bend);
        int passed = vertices_passed(graph, drawing, index);
        if (passed < fewest) best = bend, fewest = passed;
    }
    /* In a graph too large to tidy, a long edge swings out past the column of vertices. */
    if (graph->vertices.count > LARGEST_TIDIED && !least)
        best = fmin(fmax(0, distance(from.centre, to.centre) / 4 - 2 * BEND), 2 * MOST_BENDS * BEND);
    bend_curve(&drawing->curves[index], from, to, best);
}

void route_directly(Arena *arena, const FlowGraph *graph, Drawing *drawing, int index) {
    const Edge *edge = &graph->edges.items[index];
    Curve *curve = &drawing->curves[index];
    curve->points = (PointList){NEW_ARRAY(arena, Point, 4), 4, 4};
    if (edge->from == edge->to) {
        Box box = drawing->boxes[edge->from];
        Point below = {box.centre.x + box.width / 2 + LOOP_SIZE, box.centre.y + LOOP_SIZE},
              above = {below.x, box.centre.y - LOOP_SIZE};
        set_curve(curve, border_point(box, below), below, above, border_point(box, above));
    } else {
        bend_clear(graph, drawing, index);
    }
}

static void take_in(Point *least, Point *most, Box box) {
    *least =
        (Point){fmin(least->x, box.centre.x - box.width / 2), fmin(least->y, box.centre.y - box.height / 2)};
    *most =
        (Point){fmax(most->x, box.centre.x + box.width / 2), fmax(most->y, box.centre.y + box.height / 2)};
}

void drawing_finish(const FlowGraph *graph, Drawing *drawing) {
    Point least = drawing->boxes[0].centre, most = least;
    for (int index = 0; index < graph->vertices.count; index++) take_in(&least, &most, drawing->boxes[index]);
    for (int index = 0; index < graph->edges.count; index++) {
        const Curve *curve = &drawing->curves[index];
        int samples = curve->points.count * 4;
        if (curve->label.width && !curve->label.centre.y) place_label(graph, drawing, index);
        if (curve->label.width) take_in(&least, &most, curve->label);
        for (int sample = 0; sample < samples; sample++)
            take_in(&least, &most, (Box){.centre = curve_point(curve, (double)sample / samples)});
    }
    drawing->frame =
        (Box){between(least, most, 0.5), most.x - least.x + 2 * MARGIN, most.y - least.y + 2 * MARGIN};
}
