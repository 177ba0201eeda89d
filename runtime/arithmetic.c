/* The floating-point operations that C defines otherwise than Java does. */
#include "runtime/abi.h"

#include <math.h>
#include <stdint.h>

const double rt_infinity = INFINITY, rt_nan = NAN;

/* JLS 5.1.3: these saturate, and NaN gives 0. */
int rt_to_int(double value) {
    return isnan(value) ? 0 : value >= INT32_MAX ? INT32_MAX : value <= INT32_MIN ? INT32_MIN : (int)value;
}

long rt_to_long(double value) {
    return isnan(value) ? 0 : value >= 0x1p63 ? INT64_MAX : value <= -0x1p63 ? INT64_MIN : (long)value;
}

double rt_remainder(double dividend, double divisor) { return fmod(dividend, divisor); }
