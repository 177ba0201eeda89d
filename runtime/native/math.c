/* These are the native methods of java.lang.Math, most of which just call libm. A few differ where C's
 * function would give another result than the JVM's: in a special case, or in how the last bit is rounded. */
#include "runtime/nan.h"
#include "runtime/native.h"

#include <float.h>
#include <math.h>
#include <stdbool.h>

#define UNARY(name, function)                               \
    double native_Math_##name(Frame *frame, double value) { \
        (void)frame;                                        \
        return function(value);                             \
    }

#define BINARY(name, function)                                           \
    double native_Math_##name(Frame *frame, double left, double right) { \
        (void)frame;                                                     \
        return function(left, right);                                    \
    }

/* C makes 1 of some of these, and of the others a NaN whose sign depends on the processor. */
static double java_pow(double base, double exponent) {
    if (isnan(exponent) || (isnan(base) && exponent != 0) || (isinf(exponent) && fabs(base) == 1))
        return JAVA_NAN;
    return pow(base, exponent);
}

/* The JVM's result carries the rounding of the quotient, so it is often an ulp away from glibc's. */
static double java_atan2(double y, double x) {
    static const double pi = 3.141592653589793, pi_remainder = 1.2246467991473532e-16;
    if (x == 0 || !isfinite(y / x)) return atan2(y, x);
    double angle = atan(fabs(y / x));
    return copysign(x > 0 ? angle : pi - (angle - pi_remainder), y);
}

UNARY(sin, sin)
UNARY(cos, cos)
UNARY(tan, tan)
UNARY(asin, asin)
UNARY(acos, acos)
UNARY(atan, atan)
UNARY(sinh, sinh)
UNARY(cosh, cosh)
UNARY(exp, exp)
UNARY(expm1, expm1)
UNARY(log, log)
UNARY(log1p, log1p)
UNARY(sqrt, sqrt)
UNARY(ceil, ceil)
UNARY(floor, floor)
UNARY(rint, rint)
BINARY(atan2, java_atan2)
BINARY(pow, java_pow)
BINARY(IEEEremainder, remainder)

/* The JVM nearly always rounds these correctly, which glibc's double versions often do not. A `long double`
 * has 113 bits on arm64, which is enough. On x86-64 it has 64, so a result that lies close to halfway between
 * two doubles is worked out again with 113. */
#if LDBL_MANT_DIG == 113
#define ROUNDED(name) \
    static double rounded_##name(double value) { return (double)name##l(value); }
#else
static bool is_near_halfway(long double result) {
    return (double)(result * (1 - 0x1p-61L)) != (double)(result * (1 + 0x1p-61L));
}

#define ROUNDED(name)                                                                \
    __float128 name##f128(__float128 value);                                         \
    static double rounded_##name(double value) {                                     \
        long double result = name##l(value);                                         \
        return is_near_halfway(result) ? (double)name##f128(value) : (double)result; \
    }
#endif

ROUNDED(cbrt)
ROUNDED(log10)
ROUNDED(tanh)

/* The NaN that a `long double` would give has other bits on each processor. */
static double java_log10(double value) { return value < 0 ? JAVA_NAN : rounded_log10(value); }

UNARY(cbrt, rounded_cbrt)
UNARY(log10, java_log10)
UNARY(tanh, rounded_tanh)

long native_Math_multiplyHigh(Frame *frame, long left, long right) {
    (void)frame;
    return (long)((__int128)left * right >> 64);
}

double native_Math_timesPowerOfTwo(Frame *frame, double value, int exponent) {
    (void)frame;
    return scalbn(value, exponent);
}

float native_Math_nextFloat(Frame *frame, float start, double direction) {
    (void)frame;
    return nexttowardf(start, direction);
}

double native_Math_nextDouble(Frame *frame, double start, double direction) {
    (void)frame;
    return nextafter(start, direction);
}

float native_Math_fusedFloat(Frame *frame, float left, float right, float addend) {
    (void)frame;
    return fmaf(left, right, addend);
}

double native_Math_fusedDouble(Frame *frame, double left, double right, double addend) {
    (void)frame;
    return fma(left, right, addend);
}
