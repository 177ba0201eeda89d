/* StrictMath.log, on which Random.nextGaussian's sequence depends. The specification fixes its result as that
 * of Sun's fdlibm, so the method, the coefficients and the order of operations are fdlibm's.
 *
 * With x = 2^k * (1 + f) and s = f / (2 + f), log(1 + f) is 2s plus an odd series in s. */
#include "runtime/native.h"

#include <math.h>

static const double LN2_HIGH = 0x1.62e42feep-1, LN2_LOW = 0x1.a39ef35793c76p-33;

/* Thresholds on the leading 20 bits of the fraction. */
enum {
    LEADING_RANGE = 1 << 20,
    ROOT_OF_TWO = 0x6a09c,
    FAR_FROM_ONE_START = 0x6147a,
    FAR_FROM_ONE_END = 0x6b851
};

static double series(double s) {
    double square = s * s, fourth = square * square;
    double even = 0x1.999999997fa04p-2 + fourth * (0x1.c71c51d8e78afp-3 + fourth * 0x1.39a09d078c69fp-3);
    double odd = 0x1.2492494229359p-2 + fourth * (0x1.7466496cb03dep-3 + fourth * 0x1.2f112df3e5244p-3);
    return square * (0x1.5555555555593p-1 + fourth * odd) + fourth * even;
}

/* f - log(1 + f) - low */
static double shortfall(double f, int leading, double low) {
    if (leading == 0 || leading >= LEADING_RANGE - 2) return f * f * (0.5 - f * (1.0 / 3)) - low;
    double s = f / (2 + f);
    if (leading < FAR_FROM_ONE_START || leading > FAR_FROM_ONE_END) return s * (f - series(s)) - low;
    double half_square = 0.5 * f * f;
    return half_square - (s * (half_square + series(s)) + low);
}

double native_StrictMath_log(Frame *frame, double value) {
    (void)frame;
    if (value <= 0 || !isfinite(value)) return log(value);
    int exponent;
    double significand = frexp(value, &exponent);
    int leading = (int)((2 * significand - 1) * LEADING_RANGE);
    if (leading < ROOT_OF_TWO) {
        significand *= 2;
        exponent--;
    }
    double f = significand - 1;
    return exponent * LN2_HIGH - (shortfall(f, leading, exponent * LN2_LOW) - f);
}
