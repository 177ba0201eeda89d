/* With n log n, the steps for each element rise by the same amount whenever the size doubles. With n, they do
 * not rise. So this file fits a straight line to them, by least squares against the logarithm of the size,
 * and asks how many standard errors its slope lies above zero. Since all the sizes count, a few lucky pivots
 * cannot hide quicksort's rise, nor a few unlucky ones give quickselect one.
 *
 * Linear code may still rise for a time, while a heap of fixed size fills or a hash table's load settles.
 * That shows as a slope over the last sizes that is well below the slope over all. */
#include "harness/judge/grade/trend.h"

#include "harness/protocol/sizes.h"

#include <math.h>

enum {
    SMALLEST_IN_SHORT = 4,
    SMALLEST_IN_LONG = 16,
    FEWEST_FITTED = 8,
    FEWEST_IN_TAIL = 4,
    MOST_IN_TAIL = 6
};

/* In standard errors. Quicksort's slope is seldom below 9, and quickselect's seldom above 6. The first is for
 * a short series. */
#define EXACT_SLOPE 15.0
#define CLEAR_SLOPE 8.0
#define POSSIBLE_SLOPE 6.0
/* As shares of the mean, for each doubling. The second is about a sort's. */
#define LEVEL_SLOPE 0.005
#define LEAST_NOISY_SLOPE 0.04
#define SORTS_SLOPE 0.1
/* Between what log n comes to at these sizes and √n; and a floor that keeps the logarithm finite. */
#define MOST_POWER 0.4
#define LEAST_STEPS 0.01
/* A power that lies so many standard errors above the first is beyond any logarithm. */
#define STEEP_POWER 0.45
#define STEEP_ERRORS 2.0
/* Noise of this share of the mean is chance. */
#define NOISY_NOISE 0.03
/* The last sizes' slope has levelled off if it lies so many standard errors below this share of the whole's.
 */
#define LEVELLED_SHARE 0.6
#define LIKELY_ERRORS 2.0
#define SURE_ERRORS 3.0
/* The same for the first sizes' slope. */
#define LATE_SHARE 0.25

typedef struct {
    double doublings[COUNT_OF(series_sizes)], steps[COUNT_OF(series_sizes)];
    int count;
} Scatter;

typedef struct {
    /* The slope's standard error is the noise over `spread`. */
    double slope, mean, spread, noise;
} FittedLine;

/* Taking off the smallest size's steps removes any fixed cost. */
static Scatter scatter_of(Series series, int smallest) {
    Scatter scatter = {0};
    for (int index = 1; index < series.count && index < COUNT_OF(series_sizes); index++) {
        int size = series.points[index].size;
        if (size < smallest) continue;
        scatter.doublings[scatter.count] = log2(size);
        scatter.steps[scatter.count++] =
            (steps_at(series, index) - steps_at(series, 0)) / (size - series.points[0].size);
    }
    return scatter;
}

static FittedLine fit_line(const Scatter *scatter, int first, int end) {
    int count = end - first;
    double centre = 0, mean = 0, across = 0, both = 0, up = 0;
    for (int index = first; index < end; index++) {
        centre += scatter->doublings[index] / count;
        mean += scatter->steps[index] / count;
    }
    for (int index = first; index < end; index++) {
        double right = scatter->doublings[index] - centre, above = scatter->steps[index] - mean;
        across += right * right;
        both += right * above;
        up += above * above;
    }
    return (FittedLine){both / across, mean, sqrt(across),
                        sqrt(fmax(up - both * both / across, 0) / (count - 2))};
}

/* How far a point typically lies from the line between its neighbours. Unlike the distance from one line
 * through all, a smooth bend adds little to this, and one jump nothing. */
static double roughness(const Scatter *scatter) {
    double gaps[COUNT_OF(series_sizes)] = {0};
    int count = 0;
    for (const double *at = scatter->doublings, *steps = scatter->steps; count + 2 < scatter->count;
         at++, steps++) {
        double gap = fabs(steps[1] - steps[0] - (steps[2] - steps[0]) * (at[1] - at[0]) / (at[2] - at[0]));
        int place = count++;
        for (; place && gaps[place - 1] > gap; place--) gaps[place] = gaps[place - 1];
        gaps[place] = gap;
    }
    return gaps[count / 2];
}

static bool levels_off(const Scatter *scatter, FittedLine whole, double errors) {
    for (int points = FEWEST_IN_TAIL; points <= MOST_IN_TAIL; points++) {
        FittedLine tail = fit_line(scatter, scatter->count - points, scatter->count);
        double noise = fmax(roughness(scatter), tail.noise);
        if (tail.slope + errors * noise / tail.spread < LEVELLED_SHARE * whole.slope) return true;
    }
    return false;
}

/* As when an array with much room to spare first has to grow. */
static bool rises_only_late(const Scatter *scatter, FittedLine whole) {
    FittedLine start = fit_line(scatter, 0, scatter->count * 2 / 3);
    return start.slope + LIKELY_ERRORS * start.noise / start.spread < LATE_SHARE * whole.slope;
}

/* A series that ends early, as when the reference's arithmetic would wrap, tells only without noise. */
static Trend trend_of_short(const Scatter *scatter, FittedLine line) {
    double share = line.slope / line.mean;
    if (fabs(share) < LEVEL_SLOPE) return TREND_LEVEL;
    return share > LEAST_NOISY_SLOPE && line.slope > EXACT_SLOPE * line.noise / line.spread &&
                   !levels_off(scatter, line, LIKELY_ERRORS)
               ? TREND_RISING
               : TREND_SILENT;
}

static Trend trend_of_long(const Scatter *scatter, FittedLine line) {
    double share = line.slope / line.mean, error = line.noise / line.spread;
    bool is_noisy = roughness(scatter) > NOISY_NOISE * line.mean;
    if (is_noisy && line.slope < POSSIBLE_SLOPE * error &&
        scatter->doublings[scatter->count - 1] < log2(SMALLEST_NOISY_TOP))
        return TREND_SILENT;
    if (share < LEAST_NOISY_SLOPE || line.slope < POSSIBLE_SLOPE * error)
        return is_noisy || (line.slope > 0 && levels_off(scatter, line, LIKELY_ERRORS)) ? TREND_LEVEL
                                                                                        : TREND_SILENT;
    if (levels_off(scatter, line, SURE_ERRORS)) return TREND_LEVEL;
    if (levels_off(scatter, line, LIKELY_ERRORS)) return TREND_UNCLEAR;
    if (rises_only_late(scatter, line)) return TREND_SILENT;
    return line.slope > CLEAR_SLOPE * error || share > SORTS_SLOPE ? TREND_RISING : TREND_UNCLEAR;
}

/* Its slope is the power of n with which the steps for each element grow. */
static FittedLine fit_power(Scatter scatter) {
    for (int index = 0; index < scatter.count; index++)
        scatter.steps[index] = log2(fmax(scatter.steps[index], LEAST_STEPS));
    return fit_line(&scatter, 0, scatter.count);
}

Trend trend_of(Series series) {
    bool is_short = is_short_series(series);
    Scatter scatter = scatter_of(series, is_short ? SMALLEST_IN_SHORT : SMALLEST_IN_LONG);
    if (scatter.count < FEWEST_FITTED) return TREND_SILENT;
    FittedLine line = fit_line(&scatter, 0, scatter.count);
    FittedLine power = fit_power(scatter);
    if (!is_short && power.slope - STEEP_ERRORS * power.noise / power.spread > STEEP_POWER &&
        !levels_off(&scatter, line, LIKELY_ERRORS))
        return TREND_STEEP;
    if (line.mean <= 0 || power.slope > MOST_POWER) return TREND_SILENT;
    return is_short ? trend_of_short(&scatter, line) : trend_of_long(&scatter, line);
}
