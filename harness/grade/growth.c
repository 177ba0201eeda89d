/* Tells the order of growth from the steps at ever larger sizes.
 *
 * Take three sizes, and divide the rise in steps from the second to the third by the rise from the first to the second.
 * Neither a constant factor nor a fixed cost changes that ratio, so it is held against the ratio that each order would
 * give at those sizes. The largest sizes are used, since lower terms matter least there. */
#include "harness/grade/trial.h"

#include <math.h>

typedef enum { ORDER_CONSTANT, ORDER_LOG, ORDER_ROOT, ORDER_LINEAR, ORDER_LINEAR_LOG, ORDER_LINEAR_ROOT, ORDER_SQUARE, ORDER_CUBE, ORDER_FOURTH, ORDER_EXPONENTIAL } Order;

static const struct {
    const char *name;
    double power;
} orders[] = {{"1", 0}, {"log n", 0}, {"√n", 0.5}, {"n", 1}, {"n log n", 1}, {"n√n", 1.5}, {"n²", 2}, {"n³", 3}, {"n⁴", 4}, {"an exponential", 0}};

/* How far apart the three sizes lie: wide, to tell a logarithm's few steps from noise; and narrow otherwise. */
enum { WIDE_SPACING = 32, NARROW_SPACING = 4, SMALLEST_USEFUL_SIZE = 4, TOP_POINTS = 3, LAST_SMALL_SIZE = 16 };

/* A ratio must pass the linear one by this share of the way to n log n's, which lower terms pull towards it. */
#define LOG_FACTOR_SHARE 0.3
/* An order counts as higher only if its ratio is clearly higher too. */
#define CLEAR_MARGIN 1.03

typedef struct {
    const GrowthPoint *points;
    int count;
    bool of_reference;
} Series;

typedef struct {
    int low, middle, high;
} Triple;

static double steps_at(Series series, int index) { return (double)(series.of_reference ? series.points[index].expected : series.points[index].found); }

static int index_up_to(Series series, int size) {
    int index = 0;
    while (index + 1 < series.count && series.points[index + 1].size <= size) index++;
    return index;
}

static Triple choose_sizes(Series series, int spacing) {
    int top = series.points[series.count - 1].size;
    while (spacing > 2 && top / spacing / spacing < SMALLEST_USEFUL_SIZE * (spacing == NARROW_SPACING ? 4 : 1)) spacing /= 2;
    return (Triple){index_up_to(series, top / spacing / spacing), index_up_to(series, top / spacing), series.count - 1};
}

static double observed_ratio(Series series, Triple at) {
    return fmax(steps_at(series, at.high) - steps_at(series, at.middle), 0.5) / fmax(steps_at(series, at.middle) - steps_at(series, at.low), 0.5);
}

static double predicted_ratio(Series series, Triple at, Order order) {
    const int indexes[] = {at.low, at.middle, at.high};
    double values[COUNT_OF(indexes)];
    for (int index = 0; index < COUNT_OF(indexes); index++) {
        double size = series.points[indexes[index]].size;
        values[index] = pow(size, orders[order].power) * (order == ORDER_LOG || order == ORDER_LINEAR_LOG ? log2(size) : 1);
    }
    return (values[2] - values[1]) / (values[1] - values[0]);
}

/* Nearer, on a logarithmic scale, to the higher of two orders. */
static bool is_nearer_higher(Series series, Triple at, Order lower, Order higher) {
    return observed_ratio(series, at) > sqrt(predicted_ratio(series, at, lower) * predicted_ratio(series, at, higher));
}

/* Steps that only wobble, as with collisions in a hash table, are not above all the small sizes' at all the largest. */
static bool grows(Series series) {
    double least_late = INFINITY, most_early = 0;
    int last_early = index_up_to(series, LAST_SMALL_SIZE);
    for (int index = 0; index < series.count; index++) {
        if (index >= series.count - TOP_POINTS) least_late = fmin(least_late, steps_at(series, index));
        else if (index <= last_early) most_early = fmax(most_early, steps_at(series, index));
    }
    return least_late > most_early;
}

static Order order_of(Series series) {
    Triple wide = choose_sizes(series, WIDE_SPACING), narrow = choose_sizes(series, NARROW_SPACING);
    bool ends_high = steps_at(series, series.count - 1) > 2 * steps_at(series, wide.middle) + series.points[series.count - 1].size;
    if (!grows(series) && !ends_high) return ORDER_CONSTANT;
    if (!is_nearer_higher(series, wide, ORDER_LOG, ORDER_ROOT)) return ORDER_LOG;
    if (!is_nearer_higher(series, wide, ORDER_ROOT, ORDER_LINEAR) && !is_nearer_higher(series, narrow, ORDER_ROOT, ORDER_LINEAR)) return ORDER_ROOT;
    double ratio = observed_ratio(series, narrow), linear = predicted_ratio(series, narrow, ORDER_LINEAR);
    if (ratio <= linear + LOG_FACTOR_SHARE * (predicted_ratio(series, narrow, ORDER_LINEAR_LOG) - linear)) return ORDER_LINEAR;
    Order order = ORDER_LINEAR_LOG;
    while (order < ORDER_FOURTH && is_nearer_higher(series, narrow, order, order + 1)) order++;
    return ratio > 2 * predicted_ratio(series, narrow, ORDER_FOURTH) ? ORDER_EXPONENTIAL : order;
}

static void add_table(Arena *arena, Check *check, int found_count) {
    PUSH(arena, check->details, arena_format(arena, "%8s %12s %12s", "n", "reference", "yours"));
    for (int index = 0; index < check->points.count && index <= found_count; index++) {
        const GrowthPoint *point = &check->points.items[index];
        bool is_shown = !(point->size & (point->size - 1)) || index >= found_count - 1;
        if (is_shown) PUSH(arena, check->details, arena_format(arena, "%8d %12ld %12s", point->size, point->expected, index < found_count ? arena_format(arena, "%ld", point->found) : "stopped"));
    }
}

static void explain(Trial *trial, Check *check, int found_count) {
    Arena *arena = trial->run->arena;
    const Share *call = dominant_library_call(trial);
    add_locations(trial->run, count_shares(trial->run, trial->found, sites_behind(METRIC_COMPLEXITY), false), &check->locations);
    add_table(arena, check, found_count);
    if (call) check->note = arena_format(arena, "Most of the steps are taken inside %s.", quote_site(trial->run, call));
    check->message = arena_format(arena, "Your steps grow like %s, the reference's like %s.%s%s", check->found, check->expected, call ? " " : "", call ? check->note : "");
}

/* The two are compared at the sizes that both finished, so that neither is judged on better evidence. */
void check_growth(Trial *trial, Check *check) {
    Series whole = {check->points.items, check->points.count, true}, found = {whole.points, 0, false};
    while (found.count < whole.count && whole.points[found.count].found >= 0) found.count++;
    Series expected = {whole.points, found.count, true};
    Order reference_order = order_of(whole), order = found.count < FEWEST_GROWTH_POINTS ? ORDER_EXPONENTIAL : order_of(found);
    check->has_found = true;
    check->expected = orders[reference_order].name;
    check->found = orders[order].name;
    check->passed = found.count >= FEWEST_GROWTH_POINTS && (order <= reference_order || order <= order_of(expected));
    if (!check->passed && found.count >= FEWEST_GROWTH_POINTS && reference_order >= ORDER_LINEAR) {
        Triple at = choose_sizes(found, NARROW_SPACING);
        check->passed = observed_ratio(found, at) < CLEAR_MARGIN * observed_ratio(expected, at);
    }
    if (check->passed && order > reference_order) check->found = check->expected;
    if (!check->passed) explain(trial, check, found.count);
}
