/* Generated code calls these functions for the floating-point operations that C's operators do not do as Java
 * does. A cast to an integer that is out of range is undefined in C, whereas Java saturates, and C's `%`
 * takes no floating-point operands. */
#include "runtime/abi.h"
#include "runtime/nan.h"

#include <math.h>
#include <stdint.h>

const double rt_infinity = INFINITY, rt_nan = JAVA_NAN;

/* JLS 5.1.3: these saturate, and NaN gives 0. */
int rt_to_int(double value) {
    return isnan(value) ? 0 : value >= INT32_MAX ? INT32_MAX : value <= INT32_MIN ? INT32_MIN : (int)value;
}

long rt_to_long(double value) {
    return isnan(value) ? 0 : value >= 0x1p63 ? INT64_MAX : value <= -0x1p63 ? INT64_MIN : (long)value;
}

double rt_remainder(double dividend, double divisor) { return fmod(dividend, divisor); }
