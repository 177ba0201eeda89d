/* The force layout. Edges are springs, vertices repel one another, and gravity pulls on all but the source,
 * from which the graph then hangs. The sink is the heaviest. Steps shrink until nothing moves.
 *
 * Vertices are wider than they are high, so the forces act in a space of cells that each hold a typical one.
 */
#include "harness/judge/graph/drawing.h"

#include <stdlib.h>

#define STIFFNESS 0.22
#define REPULSION 0.035
#define COLLISION 0.3
#define GRAVITY 0.008
#define SINK_WEIGHT 0.09
#define STRETCHED_LAYER 1.5
#define INERTIA 0.8
#define COOLING 0.985
#define SOLID_REACH 0.08
#define AT_REST 0.002
enum { GAP = 22, MOST_MOMENTS = 60, MOST_STARTS = 6, PAIRS_FOR_STARTS = 6000 };
/* The top spring bears the whole weight, so in a graph of more vertices each weighs less. */
enum { FULL_WEIGHT_VERTICES = 14, SCATTERED_LAYERS = 4 };

typedef struct {
    const FlowGraph *graph;
    int count;
    Point cell;
    /* Each in cells. */
    Point *places, *sizes, *speeds;
    uint64_t random;
} Simulation;

/* From -1 to 1, by Knuth's linear congruential generator. */
static double next_random(Simulation *simulation) {
    simulation->random = simulation->random * 6364136223846793005U + 1442695040888963407U;
    return (double)(simulation->random >> 11) / (double)(1UL << 52) - 1;
}

static void push_apart(Simulation *simulation, int first, int second, Point force) {
    simulation->speeds[first].x += force.x;
    simulation->speeds[first].y += force.y;
    simulation->speeds[second].x -= force.x;
    simulation->speeds[second].y -= force.y;
}

/* Coulomb's law, and a firmer push between boxes that touch. Until they are solid, vertices can pass through
 * one another, which lets tangles out. */
static void repel(Simulation *simulation, bool are_solid) {
    const Point *places = simulation->places, *sizes = simulation->sizes;
    for (int first = 0; first < simulation->count; first++)
        for (int second = 0; second < first; second++) {
            Point apart = {places[first].x - places[second].x, places[first].y - places[second].y};
            double square = apart.x * apart.x + apart.y * apart.y + (are_solid ? 0.05 : 0.4);
            double strength = REPULSION / (square * sqrt(square));
            double across = (sizes[first].x + sizes[second].x) / 2 - fabs(apart.x),
                   down = (sizes[first].y + sizes[second].y) / 2 - fabs(apart.y);
            Point force = {apart.x * strength, apart.y * strength};
            bool touch = are_solid && across > 0 && down > 0;
            if (touch && across < down) force.x += copysign(across * COLLISION, apart.x);
            if (touch && across >= down) force.y += copysign(down * COLLISION, apart.y);
            push_apart(simulation, first, second, force);
        }
}

/* Hooke's law. A spring that passes other vertices is longer and softer, so that it does not fold them up. */
static void pull(Simulation *simulation) {
    const Vertex *vertices = simulation->graph->vertices.items;
    FOR_EACH (edge, simulation->graph->edges) {
        if (edge.from == edge.to) continue;
        Point from = simulation->places[edge.from], to = simulation->places[edge.to];
        double layers = abs(vertices[edge.to].depth - vertices[edge.from].depth),
               length = fmax(distance(from, to), 0.01),
               rest = (layers - 1) * STRETCHED_LAYER +
                      (simulation->sizes[edge.from].y + simulation->sizes[edge.to].y) / 2 + 0.3;
        double strength = STIFFNESS * (length - rest) / (length * layers * sqrt(layers));
        push_apart(simulation, edge.from, edge.to,
                   (Point){(to.x - from.x) * strength, (to.y - from.y) * strength});
    }
}

/* Returns the longest move, which is at most `reach`. */
static double step(Simulation *simulation, double reach) {
    double weight = GRAVITY * fmin(1, (double)FULL_WEIGHT_VERTICES / simulation->count), longest = 0;
    repel(simulation, reach < SOLID_REACH);
    pull(simulation);
    for (int index = 1; index < simulation->count; index++) {
        Point *speed = &simulation->speeds[index], *place = &simulation->places[index];
        speed->y += index == simulation->count - 1 ? SINK_WEIGHT : weight;
        double length = distance((Point){0}, *speed);
        if (length > reach) *speed = between((Point){0}, *speed, reach / length);
        *place = (Point){place->x + speed->x, place->y + speed->y};
        *speed = between((Point){0}, *speed, INERTIA);
        longest = fmax(longest, fmin(length, reach));
    }
    return longest;
}

static Point *centres_of(Arena *arena, const Simulation *simulation) {
    Point *centres = NEW_ARRAY(arena, Point, simulation->count);
    for (int index = 0; index < simulation->count; index++)
        centres[index] = (Point){simulation->places[index].x * simulation->cell.x,
                                 simulation->places[index].y * simulation->cell.y};
    return centres;
}

/* A long chain would take too long to fall from a heap, so each vertex starts within some layers of its own.
 */
static Simulation scatter(Arena *arena, const FlowGraph *graph, const Box *boxes, uint64_t seed) {
    int count = graph->vertices.count;
    Simulation simulation = {graph,
                             count,
                             {3 * GAP, 52},
                             NEW_ARRAY(arena, Point, count),
                             NEW_ARRAY(arena, Point, count),
                             NEW_ARRAY(arena, Point, count),
                             seed};
    for (int index = 0; index < count; index++) simulation.cell.x += boxes[index].width / count * 0.6;
    for (int index = 0; index < count; index++) {
        double across = next_random(&simulation), down = next_random(&simulation);
        simulation.sizes[index] = (Point){(boxes[index].width + 1.5 * GAP) / simulation.cell.x,
                                          (boxes[index].height + 1.5 * GAP) / simulation.cell.y};
        if (index)
            simulation.places[index] =
                (Point){2 * across,
                        fabs(graph->vertices.items[index].depth * STRETCHED_LAYER + down * SCATTERED_LAYERS)};
    }
    return simulation;
}

static int by_height(const void *first, const void *second) {
    const Box *boxes[] = {*(Box *const *)first, *(Box *const *)second};
    double lower = boxes[0]->centre.y - boxes[1]->centre.y;
    return lower ? (lower > 0 ? 1 : -1) : (int)(boxes[0] - boxes[1]);
}

static void drop_below(Box *box, const Box *above) {
    box->centre.y = fmax(box->centre.y, above->centre.y + (above->height + box->height) / 2 + GAP);
}

/* Forces alone promise nothing, so from the top down each box drops until it is clear of those above it. */
static void clear_overlaps(Arena *arena, Box *boxes, int count) {
    Box **order = NEW_ARRAY(arena, Box *, count);
    for (int index = 0; index < count; index++) order[index] = &boxes[index];
    qsort(order + 1, (size_t)count - 2, sizeof(Box *), by_height);
    for (int index = 1; index < count; index++)
        for (int above = 0; above < index; above++) {
            Box column = *order[above];
            column.centre.y = order[index]->centre.y;
            bool is_beside = !boxes_overlap(column, *order[index], GAP / 2.0);
            if (!is_beside || !above || index == count - 1) drop_below(order[index], order[above]);
        }
}

static Drawing settle(Arena *arena, const FlowGraph *graph, uint64_t seed) {
    Drawing drawing = drawing_new(arena, graph);
    Simulation simulation = scatter(arena, graph, drawing.boxes, seed);
    double reach = 0.5, moved = reach;
    /* Most happens early, so the moments that are kept lie ever further apart. */
    for (int steps = 0, next_moment = 0; moved > AT_REST || reach > SOLID_REACH / 2; steps++) {
        if (steps == next_moment && drawing.moments.count < MOST_MOMENTS) {
            PUSH(arena, drawing.moments, centres_of(arena, &simulation));
            next_moment += 1 + steps / 12;
        }
        moved = step(&simulation, reach);
        reach *= COOLING;
    }
    Point *centres = centres_of(arena, &simulation);
    for (int index = 0; index < simulation.count; index++) drawing.boxes[index].centre = centres[index];
    clear_overlaps(arena, drawing.boxes, simulation.count);
    for (int index = 0; index < simulation.count; index++) centres[index] = drawing.boxes[index].centre;
    PUSH(arena, drawing.moments, centres);
    return drawing;
}

static double side_of(Point from, Point to, Point point) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

/* Counts the edges that cross, and those that should point down but do not. */
static int untidiness(const FlowGraph *graph, const Box *boxes) {
    int count = 0;
    FOR_EACH (edge, graph->edges) {
        Point from = boxes[edge.from].centre, to = boxes[edge.to].centre;
        count += 4 * (!edge.goes_back && to.y < from.y);
        FOR_EACH (other, graph->edges) {
            Point start = boxes[other.from].centre, end = boxes[other.to].centre;
            count += side_of(from, to, start) * side_of(from, to, end) < 0 &&
                     side_of(start, end, from) * side_of(start, end, to) < 0;
        }
    }
    return count;
}

/* A small graph is quick to settle, so it gets several starts, and the tidiest result is kept. */
Drawing lay_out_by_forces(Arena *arena, const FlowGraph *graph, unsigned seed) {
    long pairs = (long)graph->vertices.count * graph->vertices.count / 2;
    Drawing best = settle(arena, graph, (uint64_t)seed * MOST_STARTS);
    for (int start = 1; start < MOST_STARTS && start * pairs < PAIRS_FOR_STARTS; start++) {
        Drawing other = settle(arena, graph, (uint64_t)seed * MOST_STARTS + (uint64_t)start);
        if (untidiness(graph, other.boxes) < untidiness(graph, best.boxes)) best = other;
    }
    for (int index = 0; index < graph->edges.count; index++) route_directly(arena, graph, &best, index);
    drawing_finish(graph, &best);
    return best;
}
