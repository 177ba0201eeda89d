/* The sizes at which `@CheckComplexity` calls a method. */
#ifndef ASSAY_HARNESS_PROTOCOL_SIZES_H
#define ASSAY_HARNESS_PROTOCOL_SIZES_H

/* Close together at first, so that an exponential shows before it is stopped; then doubling, far enough for a
 * quadratic term to outgrow a much larger linear one. */
static const int series_sizes[] = {2,  3,  4,  5,   6,   7,   8,    10,   12,   16,   20,   24,
                                   32, 48, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384};

/* The reference's series ends at the first size that costs more than this, so that grading stays quick. */
enum { SERIES_STEPS = 400000, SMALL_SIZE_STEPS = 20000000, LARGEST_SERIES_VALUE = 1 << 20 };

#endif
