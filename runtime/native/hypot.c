/* Math.hypot. The C library's gives other bits on arm64 than on x86-64. The JVM follows Sun's fdlibm, so this
 * uses the same method: the squares are summed in parts, of which the largest is exact. */
#include "runtime/nan.h"
#include "runtime/native.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

/* The leading 21 bits, so that a product of two is exact. */
static double head_of(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits &= ~(uint64_t)UINT32_MAX;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static double sum_of_squares(double large, double small) {
    double gap = large - small, head = head_of(large), tail = large - head;
    if (gap > small) return head * head + (small * small + tail * (large + head));
    /* Close together, they are summed as 2 * large * small + gap * gap. */
    double small_head = head_of(small);
    return 2 * head * small_head + (gap * gap + (2 * head * (small - small_head) + 2 * tail * small));
}

double native_Math_hypot(Frame *frame, double left, double right) {
    (void)frame;
    if (isinf(left) || isinf(right)) return INFINITY;
    if (isnan(left) || isnan(right)) return JAVA_NAN;
    double large = fabs(left) > fabs(right) ? fabs(left) : fabs(right);
    double small = fabs(left) > fabs(right) ? fabs(right) : fabs(left);
    if (small * 0x1p60 <= large) return large + small;
    double scale = large > 0x1p500 ? 0x1p-600 : small < 0x1p-500 ? 0x1p600 : 1;
    return sqrt(sum_of_squares(large * scale, small * scale)) / scale;
}
